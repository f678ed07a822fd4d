#include "core/archive.hpp"

#include <cstring>

#include "runtime/require.hpp"

namespace unbraid {
namespace {

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Saved models are little-endian."
#endif

constexpr std::string_view signature = "unbraid model\r\n\x1a";
constexpr std::uint32_t version = 1;

// FNV-1a.
std::uint64_t checksum_of(std::string_view bytes) {
  std::uint64_t sum = 0xcbf29ce484222325;
  for (unsigned char byte : bytes) sum = (sum ^ byte) * 0x100000001b3;
  return sum;
}

template <class T>
void append(std::string& bytes, T value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class T>
T value_at(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

}  // namespace

bool is_archive(std::string_view start) { return start.substr(0, signature.size()) == signature; }

ArchiveWriter::ArchiveWriter() : bytes_(signature) { append(bytes_, version); }

std::string ArchiveWriter::finish() && {
  append(bytes_, checksum_of(bytes_));
  return std::move(bytes_);
}

void ArchiveWriter::write(double value) { append(bytes_, value); }

void ArchiveWriter::write(const std::string& text) {
  write(text.size());
  bytes_ += text;
}

void ArchiveWriter::write(const MatrixXd& matrix) {
  write(matrix.rows()), write(matrix.cols());
  for (double value : matrix.reshaped()) write(value);
}

// Bin by bin, since the width of a tile depends on the processor.
void ArchiveWriter::write(const Tiles<float>& tiles) {
  write(tiles.bins()), write(tiles.groups()), write(tiles.rows());
  for (Index bin = 0; bin < tiles.bins(); ++bin)
    for (Index group = 0; group < tiles.groups(); ++group)
      for (Index row = 0; row < tiles.rows(); ++row) append(bytes_, tiles.at(bin, group, row));
}

ArchiveReader::ArchiveReader(std::string_view bytes) : rest_(bytes) {
  require(is_archive(bytes), "this is not a saved model: use a file that unbraid's save wrote");
  take(signature.size());
  const auto found = value_at<std::uint32_t>(take(sizeof version).data());
  require(found <= version, "the model has format version ", found,
          ", and this release reads up to ", version, ": upgrade unbraid");
  constexpr std::size_t tail = sizeof(std::uint64_t);
  expect(rest_.size() >= tail);
  rest_.remove_suffix(tail), bytes.remove_suffix(tail);
  expect(checksum_of(bytes) == value_at<std::uint64_t>(bytes.data() + bytes.size()));
}

void ArchiveReader::expect(bool condition) const {
  require(condition, "the model is damaged or cut short: copy or save it again");
}

std::string_view ArchiveReader::take(Index count) {
  expect(count <= static_cast<Index>(rest_.size()));
  return std::exchange(rest_, rest_.substr(count)).substr(0, count);
}

double ArchiveReader::real(double lowest, double highest) {
  const auto value = value_at<double>(take(sizeof(double)).data());
  expect(lowest <= value && value <= highest);
  return value;
}

Index ArchiveReader::whole(Index lowest, Index highest) {
  return static_cast<Index>(real(static_cast<double>(lowest), static_cast<double>(highest)));
}

std::vector<Index> ArchiveReader::wholes(Index lowest, Index highest) {
  std::vector<Index> values(whole(0, limits::channels));
  for (Index& value : values) value = whole(lowest, highest);
  return values;
}

std::string ArchiveReader::text() { return std::string(take(whole(0, 1000))); }

Index ArchiveReader::size(Index expected, Index step) {
  return (expected < 0 ? whole(step, step * limits::channels)
                       : whole(step * expected, step * expected)) /
         step;
}

MatrixXd ArchiveReader::matrix(Index rows, Index cols) {
  rows = size(rows);
  MatrixXd result(rows, size(cols));
  for (double& value : result.reshaped()) value = real();
  return result;
}

Matrices<float> ArchiveReader::matrices(Index bins, Index outputs, Index inputs) {
  size(bins), inputs = size(inputs), outputs = size(outputs, 2);
  expect(8 * bins * inputs * outputs <= static_cast<Index>(rest_.size()));
  Matrices<float> result(bins, outputs, inputs);
  fill(result);
  return result;
}

PerBin<float> ArchiveReader::per_bin(Index bins) {
  size(bins), size(1), size(1);
  PerBin<float> result(bins);
  fill(result);
  return result;
}

void ArchiveReader::fill(Tiles<float>& tiles) {
  for (Index bin = 0; bin < tiles.bins(); ++bin)
    for (Index group = 0; group < tiles.groups(); ++group)
      for (Index row = 0; row < tiles.rows(); ++row)
        expect(std::isfinite(tiles.at(bin, group, row) = value_at<float>(take(4).data())));
}

}  // namespace unbraid
