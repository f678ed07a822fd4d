// The relative Newton method for real data with one bin, where samples fill the lanes.
//
// Its 2x2 blocks of the Hessian are exact only for independent sources. For real data, recent steps
// correct them, as in Ablin, Cardoso and Gramfort, "Faster independent component analysis by
// preconditioning with Hessian approximations", IEEE TSP 66(15), 2018.
#pragma once

#include "core/linear.hpp"
#include "unbraid/ica.hpp"

namespace unbraid {

/// Samples are worked this many at a time.
inline constexpr Index ica_chunk = 256;

struct Unmixing {
  MatrixXd rows;  ///< of unit length
  int iterations = 0;
  bool converged = false;
};

/// `white` is (chunks, sources, ica_chunk): `samples` whitened samples, and then zeros.
Unmixing independent_rows(const Array<float, 3>& white, Index samples, const IcaOptions& options);

}  // namespace unbraid
