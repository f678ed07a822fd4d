// IVA one frame at a time, on running weighted covariances. With fewer sources than channels, the
// other outputs are a steady background.
//
// Taniguchi, Ono, Kawamura and Sagayama, "An auxiliary-function approach to online independent
// vector analysis for real-time blind source separation", HSCMA 2014. Scheibler and Ono,
// "Independent vector analysis with more microphones than sources", WASPAA 2019.
#pragma once

#include "core/linear.hpp"

namespace unbraid {

/// It allocates only when it is made.
class OnlineIva {
 public:
  struct Settings {
    Index bins, channels, sources;
    Index active_count;  ///< only so many of the lowest bins shape the source model
    double memory;       ///< in frames
    Index period;        ///< each tile takes a step once in so many frames
  };
  explicit OnlineIva(const Settings& settings);

  /// Starts again, with the first sources at the first of these channels.
  void reset(const Index* channels);
  /// `frame` has a level near 1. `presence` is from 0, which learns nothing, to 1.
  void learn(const Spectrogram<float>& frame, double presence, Index reference);
  /// sources x channels: the sources as the reference channel hears them.
  const Matrices<float>& filters() const { return filters_; }

 private:
  void weigh(const Spectrogram<float>& frame, float rate, float* weights);
  void step(Index tile, float kept);
  void project_back(Index tile, Index reference);

  const kernels::Kernels<float>& kernels_ = kernels_for<float>();
  Settings settings_;
  Index models_;  // the sources, and any background
  double heard_ = 0;
  Index frames_ = 0;
  Covariances covariances_;
  Matrices<float> demixing_, filters_;
  PerBin<float> bin_levels_;
  /// The last `period` frames, with their (models, frames) weights and forgetting factors.
  Spectrogram<float> recent_;
  Eigen::ArrayXXf weights_;
  Eigen::ArrayXf rates_;
  Array<float, 1> scratch_;
};

}  // namespace unbraid
