// What a finished separation offers beside its tracks: a saved model, and masks.
#include <filesystem>
#include <fstream>
#include <random>

#include "core/layouts.hpp"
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

Array<float, 3> ratio_masks(AudioView sources, View<float, 1> background, Index window,
                            const Execution& execution) {
  return runtime::call(execution, [&] {
    require(background.shape[0] == sources.cols(), "the background must be as long as the sources");
    require_window(static_cast<int>(window), 4096);
    const Framing framing = Framing::of(window);
    const Index n = sources.rows(), frames = framing.frames(sources.cols());
    Array<float, 3> masks({n, framing.bins(), frames});
    Array<float> total({framing.bins(), frames}, 1e-37f);
    for (Index s = 0; s <= n; ++s) {
      const AudioView one =
          s < n ? AudioView{&sources(s, 0), {1, sources.cols()}, sources.strides}
                : AudioView{background.data, 1, sources.cols(), 0, background.strides[0]};
      const Array<std::complex<float>, 3> spectra = from_tiles(analyse(one, framing));
      runtime::parallel_ranges(total.size(), 16384, [&](Index start, Index stop) {
        for (Index k = start; k < stop; ++k) {
          const float power = std::norm(spectra.data()[k]);
          total.data()[k] += power;
          if (s < n) masks.data()[s * total.size() + k] = power;
        }
      });
    }
    runtime::parallel_for(n, [&](Index s) {
      Eigen::ArrayXf::Map(&masks(s, 0, 0), total.size()) /=
          Eigen::ArrayXf::Map(total.data(), total.size());
    });
    return masks;
  });
}

}  // namespace unbraid
