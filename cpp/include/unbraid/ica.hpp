// Independent component analysis of instantaneous mixtures that need not be sound.
#pragma once

#include <optional>
#include <vector>

#include "unbraid/array.hpp"
#include "unbraid/execution.hpp"

namespace unbraid {

struct IcaOptions : Execution {
  /// As many as the data have dimensions by default. Fewer keeps the principal components.
  std::optional<int> sources;
  int iterations = 500;
  /// Stop once no entry of the relative gradient is larger.
  double tolerance = 1e-4;
};

/// The data are mixing * sources + mean, less any dimensions that were dropped.
template <class T>
struct IcaFit {
  Array<T> sources;        ///< (sources, samples), of unit variance, the strongest first
  Array<double> demixing;  ///< (sources, channels)
  Array<double> mixing;    ///< (channels, sources); the largest entry of each column is positive
  std::vector<double> mean;
  int iterations = 0;
  bool converged = false;
};

/// `data` is (channels, samples), and T is float or double. Sources may be peaky or flat, but at
/// most one may be Gaussian.
template <class T>
UNBRAID_API IcaFit<T> ica(View<T> data, const IcaOptions& options = {});

}  // namespace unbraid
