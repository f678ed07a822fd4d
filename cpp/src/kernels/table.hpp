// The one door into kernels/: function pointers over plain memory.
//
// kernels/ is compiled once for each instruction set. Nothing in it may use a container or a
// static initialiser, or the linker could hand a wide copy of shared code to the baseline path.
// Each function works on one tile (see core/views.hpp) unless it says otherwise.
#pragma once

#include <cstddef>

namespace unbraid::kernels {

using Index = std::ptrdiff_t;

inline constexpr Index max_channels = 64;

/// One weight for each frame and source: a number that all bins share, or one in every lane.
template <class T>
struct Weights {
  const T* values = nullptr;
  bool per_bin = false;
  /// The second derivative of the contrast, shared by all bins. Null means zero.
  const T* curvature = nullptr;
};

/// Enough scratch, in lanes, for any kernel on matrices of this size.
constexpr Index matrix_scratch(Index size) { return (size + 10) * (size + 2) * size; }

/// Where |y|^2 goes: it is added to `total`, or replaces it if `first`.
template <class T>
struct Tally {
  T* total;
  bool first = true;
  const T* active = nullptr;  ///< 1 or 0 for each bin; null counts all
};

/// Replaces y by step * y, gives the step and tallies the new y, whose total may be the weights.
/// `round` rotates the pairs of ip2.
template <class T>
using Rule = void (*)(T* y, Index sources, Index frames, Weights<T>, Tally<T>, Index round, T* step,
                      T* scratch);

/// Candidate solutions of mixing * s = x, each with `size` non-zeros.
template <class T>
struct Subsets {
  Index count, size, channels, sources;
  const int* members;  ///< [subset][size]
  const T* inverses;   ///< [subset][size][channel]
  /// [subset][channel]. If set, the nearest plane wins; if not, the smallest l1 norm.
  const T* normals;
  /// A sample is near a plane within this distance, or this share of its own l1 norm.
  T distance, angle;
};

/// A plan for the real FFT.
template <class T>
struct Fft {
  Index size = 0;
  const void* plan = nullptr;  ///< pocketfft's, for a complex transform of points()
  const T* turns = nullptr;    ///< the cosine and sine of 2 pi k / size, for a quarter turn

  constexpr Index points() const { return size % 2 ? size : size / 2; }
  /// Only a size with a large prime factor needs more than a third of them.
  constexpr Index work_lanes() const { return 12 * points() + 128; }
};

/// Where the spectra of a batch of `count` frames lie, in numbers from the first. A step of bins is
/// from one tile to the next, or from one row of complex pairs to the next.
struct Placement {
  Index bins, count, bin_step, frame_step;
};

/// A plain real matrix.
template <class T>
struct Dense {
  const T* data;
  Index rows, cols, row_step, col_step;
};

template <class T>
struct Kernels {
  Index lanes;

  /// c = a * b, column by column. The columns of a are contiguous, and at least a lane long.
  void (*product)(Dense<T> a, Dense<T> b, T* c);
  /// Adds a^T * b to `sums`. The columns of both are contiguous, and whole lanes long.
  void (*inner_products)(Dense<T> a, Dense<T> b, double* sums);
  /// The derivative of sqrt(knee + y^2), for whole lanes. It adds that function, its second
  /// derivative and the square of its first to three `sums`.
  void (*score)(const T* y, Index count, T knee, T* scores, double* sums);

  // A batch has one frame in each lane: as samples, or as complex bins.
  void (*cut_frames)(const T* signal, Index hop, Index count, const T* window, Index size,
                     T* frames);
  void (*overlap_add)(const T* frames, const T* window, Index size, Index hop, Index count,
                      T* signal);
  void (*forward)(const Fft<T>&, T* work);
  void (*backward)(const Fft<T>&, T* work);
  void (*to_tiles)(const T* spectra, Placement, T* first);
  void (*from_tiles)(const T* first, Placement, T* spectra);
  /// from_tiles for one row of outputs x inputs matrices times all the channels.
  void (*filter_tiles)(const T* row, Index outputs, Index inputs, const T* first, Placement,
                       T* spectra);
  void (*to_rows)(const T* spectra, Placement, T* first);
  void (*from_rows)(const T* first, Placement, T* spectra);

  /// y = matrix * x. They may be the same memory if the matrix is square.
  void (*transform)(const T* matrix, Index outputs, Index inputs, const T* x, Index frames, T* y);
  /// The same for one frame of any number of inputs.
  void (*transform_wide)(const T* matrix, Index outputs, Index inputs, const T* x, T* y);
  /// The means of weight * x * x^H for `count` sets of weights, or of x * x^H without any.
  /// A Hermitian matrix is size^2 reals: re(i, j) at i * size + j and im(i, j) at j * size + i,
  /// for i >= j.
  void (*covariances)(const T* x, Index channels, Index frames, Weights<T>, Index count, T* result);
  /// All eigenvalues, largest first, and the matrix of the first `keep` vectors.
  void (*eigen)(const T* hermitian, Index size, Index keep, T* values, T* vectors, T* scratch);
  /// A whitening matrix onto the `keep` strongest directions, and its inverse. Returns false if
  /// some were too weak to resolve; those are left weak, or dropped if `drop_weak`.
  bool (*whitening)(const T* covariance, Index size, Index keep, bool drop_weak, T* forward,
                    T* backward, T* scratch);
  /// log |det|^2, and the inverse unless that is null.
  void (*invert)(const T* matrix, Index size, T* log_det, T* inverse, T* scratch);

  /// Of `count` complex lanes.
  void (*tally)(const T* y, Index count, Tally<T>);
  /// The largest magnitude in `count` lanes, or -1 if any is not finite.
  T (*peak)(const T* values, Index count);
  /// The mean over the frames of each of `rows` lanes.
  void (*mean_frame)(const T* values, Index frames, Index rows, T* result);
  void (*sum_lanes)(const T* lanes, Index count, T* sums);

  Rule<T> newton, decoupled, ip, ip2, iss;
  // For online IVA.
  /// Makes `count` running covariances `kept` times themselves plus `fresh`. That is replaced by
  /// them at unit trace, with a share added to their diagonals.
  void (*track_covariances)(T kept, Index size, Index count, T loading, T* running, T* fresh);
  /// Improves `demixing` by ip2, given each source's weighted covariance of the input. Any rows
  /// past the sources are a background, and share the next covariance.
  void (*project_sources)(const T* covariances, Index size, Index sources, Index round, T* demixing,
                          T* scratch);
  /// The first rows of `demixing`, each scaled to how the reference channel hears its output.
  void (*project_rows_back)(const T* demixing, Index size, Index rows, Index reference, T* result,
                            T* scratch);

  // Itakura-Saito NMF of power [frame][source]: patterns are [source][component] lanes and gains
  // are [frame][source][component] numbers. An update multiplies them by the root of a ratio, which
  // never raises the cost, or if `bold` by the ratio itself, which gets there in half the rounds.
  /// Adds `floor` times each source's mean over the frames to its values.
  void (*lift)(T* values, Index sources, Index frames, T floor);
  /// Scratch: 2 * frames lanes.
  void (*nmf_basis)(const T* power, Index sources, Index frames, Index components, const T* gains,
                    bool bold, T* patterns, T* scratch);
  /// Both sides of the gains' ratio in frames `start` to `stop`, summed over several tiles.
  /// Scratch: twice those frames' gains, in lanes.
  void (*nmf_activation_sums)(const T* power, Index tiles, Index sources, Index frames,
                              Index components, const T* patterns, const T* active, Index start,
                              Index stop, const T* gains, T* rises, T* falls, T* scratch);
  /// Replaces power by 1 / variance, and sets any `cost` to the sum of power / variance + log
  /// variance.
  void (*nmf_weights)(T* power, Index sources, Index frames, Index components, const T* patterns,
                      const T* gains, T* cost);

  /// Solves `frames` lanes of samples, which are real (parts 1) or complex (parts 2).
  /// At the first that is near no plane it returns false, unless told to `keep` what `s` holds.
  bool (*solve_subsets)(const Subsets<T>&, const T* x, Index parts, Index frames, T* s, bool keep);
  /// The signed minors of size - 1 real columns at unit length, or zeros if the columns are
  /// dependent. It overwrites them.
  void (*normal)(T* columns, Index size, T* result);
  /// For one direction v and each of `count_levels` falling limits, counts the unit points x with
  /// (v . x)^2 below it, or 1 - (v . x)^2 for a line. Points are [frame][channel] lanes.
  void (*count_near)(const T* direction, bool line, const T* points, Index channels, Index frames,
                     const T* limits, T* counts);
};

inline constexpr Index count_levels = 7;

inline constexpr Index max_spatial_channels = 16;

/// Spatial models of audio, which is always single precision. Each source has a covariance, which
/// is a Hermitian matrix, in each bin. Fields such as masks and variances are [frame][source]
/// lanes.
struct SpatialKernels {
  /// Who sounds when. The frames are cut into stretches, in each of which every row of a field
  /// belongs to one covariance or to none, and some row is held. So the work follows the overlap,
  /// not the head count.
  struct Schedule {
    Index stretches = 0, covariances = 0;
    const Index* bounds = nullptr;   ///< the first frame of each stretch, and then the end
    const Index* holders = nullptr;  ///< [stretch][row]: a covariance, or -1
  };

  struct Mixture {
    const float* x;
    Index channels, frames, sources;
    /// For `fit` and `filter`. Without any stretches, covariance s holds row s throughout.
    Schedule schedule{};

    /// Enough, in lanes, for any of these kernels.
    constexpr Index scratch() const {
      return (frames + 64) * sources +
             (4 * sources + 2 * schedule.covariances + 32) * channels * channels;
    }
  };

  /// Covariances that count for as much as some frames of sound.
  struct Prior {
    const float* covariances = nullptr;
    float frames = 0;
  };

  /// The covariances of an angular Gaussian mixture that the masks suggest.
  void (*covariances_from_masks)(Mixture, const float* masks, float* covariances, float* scratch);
  /// Rounds of EM on that mixture, from `covariances`. `priors` is [frame][source] numbers; without
  /// it each bin fits its own constant ones. Any `weights` say how much each point counts.
  void (*cacgmm)(Mixture, const float* priors, const float* weights, Index rounds,
                 float* covariances, float* masks, float* scratch);
  /// The masks of that mixture if all sources were equally likely.
  void (*likelihoods)(Mixture, const float* covariances, float* masks, float* scratch);
  /// The masks that those likelihoods give under `priors`, times `weights` and summed over several
  /// tiles, for frames `start` to `stop`. Priors and sums are [frame][source] numbers.
  void (*mask_sums)(const float* likelihoods, const float* weights, Index tiles, Index frames,
                    Index sources, Index start, Index stop, const float* priors, float* sums);
  /// For each source, the power of its Wiener estimate and the share of the mixture's dimensions
  /// that the model gives it. Their ratio is the variance that the data call for. Without
  /// `denominators`, the power is the expected one: that of the estimate plus the doubt about it,
  /// and then half as far again from the variance, in ratio. With `learn` it takes one step in the
  /// covariances. Any `cost` takes the negative log likelihood.
  void (*fit)(Mixture, const float* variances, bool learn, Prior, float* covariances, float* powers,
              float* denominators, float* cost, float* scratch);
  /// The Wiener estimates of the first `outputs` rows, heard through `reference_row`, which is a
  /// 1 x channels matrix.
  void (*filter)(Mixture, const float* covariances, const float* variances,
                 const float* reference_row, Index outputs, float* estimates, float* scratch);
  /// The Cholesky factor of one covariance, as a square matrix.
  void (*root)(const float* covariance, Index channels, float* root);
  /// Scales one covariance to a mean diagonal of one, with a share spread over all directions.
  void (*normalise)(float* covariance, Index channels, float diagonal_loading);

  /// Predicting each frame of x from `taps` frames of `past`, which start at the same index.
  struct Prediction {
    const float *x, *past;
    Index channels, inputs, frames, taps;
    /// Whether to give each input's part of the prediction of a lone channel.
    bool apart = false;

    /// In lanes.
    constexpr Index scratch() const {
      return 2 * taps * inputs * (taps * inputs + 3 * channels) + 512;
    }
  };
  /// The prediction with the least weighted squared error over every `step`th frame.
  void (*predict)(Prediction, const float* weights, Index step, float* predicted, float* scratch);
  /// In inverse proportion to the power that a prediction leaves, plus `floor` times its mean.
  void (*prediction_weights)(Prediction, const float* predicted, float floor, float* weights);

  /// The mean power of the channels, times each source's mask plus `floor`. Without `masks` all
  /// sources get the whole. The result may be the masks.
  void (*share_level)(Mixture, const float* masks, float floor, float* result);
  /// Each channel's share of the power.
  void (*masks)(const float* y, Index channels, Index frames, float* result);
  /// How each mask rises and falls in every `step`th frame, centred and of unit length times the
  /// bin's vote.
  void (*activity)(Mixture, const float* masks, Index step, const float* active, float* result);

  /// The weights of a value's neighbours, next to 1 for itself.
  struct Blur {
    float next_bin, second_bin, next_frame;
  };
  /// `below` and `above` are the neighbouring tiles, or null. With `divide`, what `result` holds
  /// is divided by the blurred field instead of replaced.
  void (*blur)(const float* field, const float* below, const float* above, Index frames, Index rows,
               Blur, bool divide, float* result);
  /// Smooths a field of one row over `reach` frames to each side, and gives the value with `share`
  /// of the others below it. Frames under `silence` do not count.
  void (*noise_floor)(const float* level, Index frames, Index reach, float share, float silence,
                      float* smoothed, float* floor, float* scratch);
  /// Adds to each frame's sum its value in the last row of a field, times `weights`, over the
  /// lanes.
  void (*add_last_row)(const float* field, Index frames, Index rows, const float* weights,
                       float* sums);
  /// Replaces each variance by its geometric mean with 1 / precision.
  void (*blend)(const float* precisions, Index count, float* variances);

  /// Sequences of numbers over the frames, which all bins share.
  struct Patterns {
    const float* values;
    Index count, step, frame_step;
  };
  /// The [pattern][row] lanes of products, summed over the frames. With `affinity` they are the
  /// squares of those that are positive.
  void (*correlate)(Patterns, const float* field, Index frames, Index rows, bool affinity,
                    float* result);
  /// `values` is [group][source][row] lanes, and source s gets what source order[s] held.
  void (*reorder)(const float* order, Index groups, Index sources, Index rows, float* values);
};

struct Table {
  SpatialKernels spatial;
  Kernels<float> single;
  Kernels<double> twice;
};

namespace baseline {
Table make_table();
}
namespace avx2 {
Table make_table();
}
namespace avx512 {
Table make_table();
}

}  // namespace unbraid::kernels
