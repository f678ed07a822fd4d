// The bytes of a saved model: a signature, a version, values in a fixed order, and a checksum.
// docs/formats.md describes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/linear.hpp"

namespace unbraid {

/// Whether a file that starts with these bytes claims to be a model.
bool is_archive(std::string_view start);

class ArchiveWriter {
 public:
  ArchiveWriter();

  template <class... Values>
  void operator()(const Values&... values) {
    (write(values), ...);
  }
  std::string finish() &&;

 private:
  void write(double value);
  void write(const std::string& text);
  void write(const MatrixXd& matrix);
  void write(const Tiles<float>& tiles);
  template <class Number, std::enable_if_t<std::is_integral_v<Number>, int> = 0>
  void write(Number value) {
    write(static_cast<double>(value));
  }
  template <class Value>
  void write(const std::vector<Value>& values) {
    write(values.size());
    for (const Value& value : values) write(value);
  }

  std::string bytes_;
};

/// Each call gives the next value, or refuses the file if that is not as described.
class ArchiveReader {
 public:
  explicit ArchiveReader(std::string_view bytes);

  double real(double lowest = -1e300, double highest = 1e300);
  Index whole(Index lowest, Index highest);
  bool flag() { return whole(0, 1) == 1; }
  std::vector<Index> wholes(Index lowest, Index highest);
  std::string text();
  /// A size of -1 may be any up to limits::channels.
  MatrixXd matrix(Index rows, Index cols);
  Matrices<float> matrices(Index bins, Index outputs, Index inputs);
  PerBin<float> per_bin(Index bins);

  void expect(bool condition) const;
  bool at_end() const { return rest_.empty(); }

 private:
  std::string_view take(Index count);
  Index size(Index expected, Index step = 1);
  void fill(Tiles<float>& tiles);

  std::string_view rest_;
};

}  // namespace unbraid
