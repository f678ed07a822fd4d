// What a fit tells of itself, and its file.
#include <filesystem>
#include <fstream>
#include <random>

#include "engine/separator.hpp"
#include "runtime/require.hpp"

namespace unbraid {

Index Fit::channels() const { return separator_->channels().recorded(); }

double Fit::rate() const { return separator_->rate(); }

Array<std::complex<float>, 3> Fit::mixing() const { return separator_->mixing(); }

Array<std::complex<float>, 3> Fit::demixing() const { return separator_->demixing(); }

std::string Fit::bytes() const {
  ArchiveWriter out;
  separator_->save(out);
  return std::move(out).finish();
}

Fit Fit::from_bytes(std::string_view bytes) {
  return runtime::call({}, [&] {
    ArchiveReader in(bytes);
    return Fit(std::make_shared<Separator>(in));
  });
}

void require_model_path(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path folder = fs::absolute(path, error).parent_path();
  require(fs::is_directory(folder, error), "cannot write ", path, ": its folder does not exist");
  if (!fs::exists(path, error)) return;
  std::string start(32, 0);
  if (fs::is_regular_file(path, error))
    std::ifstream(path, std::ios::binary).read(start.data(), 32);
  require(is_archive(start) || fs::file_size(path, error) == 0, path,
          " exists and is not a saved model: choose another name");
}

void Fit::save(const std::string& path) const {
  require_model_path(path);
  namespace fs = std::filesystem;
  const fs::path partial = text(path, ".", std::random_device()(), ".partial");
  std::ofstream file(partial, std::ios::binary);
  file << bytes();
  file.close();
  std::error_code error(file ? 0 : errno, std::generic_category()), ignored;
  if (file) fs::rename(partial, path, error);
  fs::remove(partial, ignored);
  require(file && !error, "cannot write ", path, ": ", error.message());
}

Fit load(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  require(!error, "cannot read ", path, ": ", error.message());
  require(size <= limits::model_bytes, path, " is too large to be a saved model");
  std::string bytes(size, 0);
  std::ifstream file(path, std::ios::binary);
  file.read(bytes.data(), static_cast<std::streamsize>(size));
  require(!file.fail(), "cannot read ", path, ": ", std::generic_category().message(errno));
  try {
    return Fit::from_bytes(bytes);
  } catch (const std::invalid_argument& fault) {
    refuse(path, ": ", fault.what());
  }
}

}  // namespace unbraid
