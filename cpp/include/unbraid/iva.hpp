// Independent vector analysis on a spectrogram, or on any stack of related data sets.
#pragma once

#include <optional>
#include <vector>

#include "unbraid/stft.hpp"

namespace unbraid {

/// How weights become a step.
enum class Update {
  newton,     ///< relative Newton on the coupled 2x2 blocks of the Hessian
  decoupled,  ///< relative Newton row by row on its diagonal, as in the 2018 paper
  ip,         ///< iterative projection
  ip2,        ///< iterative projection, two rows at a time
  iss,        ///< iterative source steering
};

/// How estimates become weights.
enum class Model {
  gauss,         ///< one variance a frame
  laplace,       ///< spherical Laplace
  nmf,           ///< a low-rank spectrogram, which makes ILRMA
  multivariate,  ///< a full covariance across a few long data sets; Newton rules only
};

struct IvaOptions : Execution {
  Update update = Update::newton;
  Model model = Model::gauss;
  int iterations = 50;
  /// Stop once an iteration lowers the cost by less than this for each bin and source.
  /// Zero runs every iteration.
  double tolerance = 1e-4;
  /// As many as channels by default. Fewer keeps each bin's principal components.
  std::optional<int> sources;
  /// The channel that the sources are scaled to.
  int reference = 0;
  /// Spectral patterns a source, for Model::nmf.
  int components = 2;
};

template <class T>
struct IvaFit {
  Spectra<T> sources;                  ///< (sources, bins, frames): demixing times the input
  Array<std::complex<T>, 3> demixing;  ///< (bins, sources, channels)
  Array<std::complex<T>, 3> mixing;    ///< (bins, channels, sources)
  std::vector<double> cost;            ///< at the start, then after each iteration
  bool converged = false;
};

/// `start` is (bins, sources, channels). Without it, iteration starts from whitened data.
template <class T>
UNBRAID_API IvaFit<T> iva(SpectraView<T> spectra, const IvaOptions& options = {},
                          const std::optional<SpectraView<T>>& start = std::nullopt);

}  // namespace unbraid
