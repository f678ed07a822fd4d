// The planes as a statistical model: each sample is m - 1 Gaussian sources, plus noise. Its
// likelihood tells a right matrix from a wrong one, where single planes are too blurred to.
#pragma once

#include <optional>

#include "sca/geometry.hpp"

namespace unbraid::sparse {

/// Unit columns that explain the samples. The search begins at `start`, which may have any number.
/// Data that are not sparse enough fit no such model. They keep `start` if nothing does clearly
/// better, and otherwise get no columns.
MatrixXd fit_noisy_planes(View<double> x, const MatrixXd& start, std::optional<int> sources);

}  // namespace unbraid::sparse
