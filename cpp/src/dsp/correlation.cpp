#include "dsp/correlation.hpp"

#include <pocketfft/pocketfft_hdronly.h>

namespace unbraid {

Eigen::ArrayXcf spectrum_of(const Eigen::ArrayXf& signal, Index size) {
  Eigen::ArrayXf padded = Eigen::ArrayXf::Zero(size);
  padded.head(signal.size()) = signal;
  Eigen::ArrayXcf spectrum(size / 2 + 1);
  pocketfft::r2c({static_cast<std::size_t>(size)}, {sizeof(float)}, {2 * sizeof(float)}, 0, true,
                 padded.data(), spectrum.data(), 1.f);
  return spectrum;
}

Eigen::ArrayXf signal_of(const Eigen::ArrayXcf& spectrum, Index size) {
  Eigen::ArrayXcf padded = Eigen::ArrayXcf::Zero(size / 2 + 1);
  padded.head(spectrum.size()) = spectrum;
  Eigen::ArrayXf signal(size);
  pocketfft::c2r({static_cast<std::size_t>(size)}, {2 * sizeof(float)}, {sizeof(float)}, 0, false,
                 padded.data(), signal.data(), 1 / static_cast<float>(size));
  return signal;
}

Eigen::ArrayXf sine_window(Index size) {
  return Eigen::ArrayXf::LinSpaced(size, 0, static_cast<float>(EIGEN_PI)).sin();
}

Index quick_size(Index size) {
  return static_cast<Index>(
      pocketfft::detail::util::good_size_real(static_cast<std::size_t>(size)));
}

}  // namespace unbraid
