// The IVA iteration on tiles, shared by unbraid::iva and the pipeline.
#pragma once

#include "iva/whitening.hpp"
#include "unbraid/iva.hpp"

namespace unbraid {

struct Descent {
  std::vector<double> cost;
  bool converged = false;

  /// Adds an iteration's cost. `terms` is the number of bins times sources.
  void record(double latest, double tolerance, double terms) {
    converged = tolerance > 0 && cost.back() - latest < tolerance * terms;
    cost.push_back(latest);
  }
};

/// Turns `y` into independent sources under Model::multivariate, and gives the matrices used.
template <class T>
Descent descend_multivariate(Tiles<T>& y, Tiles<T>& demixing, const IvaOptions& options);

template <class T>
struct Demixed {
  Tiles<T> sources;   ///< of arbitrary scale in each bin, until restore_scale
  Tiles<T> demixing;  ///< sources x channels
  Tiles<T> mixing;    ///< channels x sources
  Descent descent;
};

/// Runs IVA from `start`, letting only the lowest `voters.back()` occupied bins shape the model.
/// Each earlier entry of `voters` gets a few iterations first. Widening the vote by steps makes
/// each new band join the sources that are there already, so fewer end up swapped.
template <class T>
Demixed<T> demix(Whitened<T> start, const IvaOptions& options, const std::vector<Index>& voters);

/// Scales every source to how channel `reference` hears it.
template <class T>
void restore_scale(Demixed<T>& fit, Index reference);

void require_valid(const IvaOptions& options);

}  // namespace unbraid
