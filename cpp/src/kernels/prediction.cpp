// Weighted linear prediction of each frame from earlier ones.
#include "kernels/matrix.hpp"
#include "kernels/products.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

using L = Lane<float>;
using C = Complex<float>;
using Prediction = SpatialKernels::Prediction;

// The share of the mean diagonal that is added to it, which keeps the solution stable in float32.
constexpr float diagonal_loading = 3e-6f;

// Adds the weighted products of two complex signals with the first `columns` of `past`, over some
// frames: result(j, first + k) += weight * past(j) * conj(signal(k)).
template <class Group>
UNBRAID_INLINE void correlate(Grid<const L> past, Index columns, Grid<const L> signals, Group group,
                              Grid<const L> weights, Index frames, Matrix<float> result,
                              Index first, L* weighted) {
  constexpr Index rows = 2 * Group::capacity;
  for (Index t = 0; t < frames; ++t)
    for (Index r = 0; r < rows; ++r) weighted[t * rows + r] = signals(t, r) * weights(t, 0);
  multiply(Grid{weighted, 1, rows}, past, 2 * group, frames, 2 * columns,
           [&](Index row, Index col, L sum) {
             C& entry = result(col / 2, first + row / 2);
             if (row % 2 == col % 2)
               entry.re += sum;
             else
               entry.im += row % 2 ? -sum : sum;
           });
}

UNBRAID_FLATTEN void add_statistics(Prediction p, const L* weights, Index step,
                                    Matrix<float> covariance, Matrix<float> cross,
                                    Arena<float> arena) {
  const Index size = covariance.rows, chunk = smaller(128, cached_frames<float>(p.inputs) + 8);
  L* weighted = arena.lanes(4 * chunk);
  for (Index start = 0; start < p.frames; start += chunk * step) {
    const Index count = smaller(chunk, 1 + (p.frames - start - 1) / step);
    // The taps of a frame lie side by side, so these rows overlap in memory.
    const Grid past{as_lanes(p.past) + 2 * start * p.inputs, 2 * step * p.inputs};
    const Grid now{as_lanes(p.x) + 2 * start * p.channels, 2 * step * p.channels};
    in_groups<2>(size, [&](Index first, auto group) {
      correlate(past, first + group, {past.data + 2 * first, past.row_step}, group,
                {weights + start, step}, count, covariance, first, weighted);
    });
    in_groups<2>(p.channels, [&](Index first, auto group) {
      correlate(past, size, {now.data + 2 * first, now.row_step}, group, {weights + start, step},
                count, cross, first, weighted);
    });
  }
}

UNBRAID_FLATTEN void apply(Prediction p, Matrix<float> filter, L* predicted, Arena<float> arena) {
  // conj(filter) as a real matrix.
  const Grid real{arena.lanes(4 * filter.rows * filter.cols), 2 * filter.cols};
  for (Index j = 0; j < filter.rows; ++j)
    for (Index c = 0; c < filter.cols; ++c) {
      real(2 * j, 2 * c) = real(2 * j + 1, 2 * c + 1) = filter(j, c).re;
      real(2 * j + 1, 2 * c) = filter(j, c).im, real(2 * j, 2 * c + 1) = -filter(j, c).im;
    }
  constexpr Index chunk = 16;
  for (Index start = 0; start < p.frames; start += chunk)
    multiply(
        Grid{as_lanes(p.past) + 2 * start * p.inputs, 2 * p.inputs}, real,
        smaller(chunk, p.frames - start), 2 * filter.rows, 2 * p.channels,
        [&](Index t, Index r, L value) { predicted[(start + t) * 2 * p.channels + r] = value; });
}

UNBRAID_FLATTEN void apply_apart(Prediction p, Matrix<float> filter, C* parts) {
  for (Index k = 0; k < p.frames * p.inputs; ++k) {
    const Index input = k % p.inputs;
    C sum = C::real(0.f);
    for (Index j = 0; j < filter.rows; j += p.inputs)
      sum.add_conj(as_complex(p.past)[k + j], filter(j + input, 0));
    parts[k] = sum;
  }
}

void predict(Prediction p, const float* weights, Index step, float* predicted, float* scratch) {
  Arena<float> arena{scratch};
  const Index size = p.taps * p.inputs;
  const Matrix<float> covariance = arena.matrix(size, size),
                      filter = arena.matrix(size, p.channels);
  for (Index k = 0; k < size * (size + p.channels); ++k) covariance.data[k] = C::real(0.f);
  add_statistics(p, as_lanes(weights), step, covariance, filter, arena);

  L trace = 1e-20f;
  for (Index j = 0; j < size; ++j) trace += covariance(j, j).re;
  const L unit = static_cast<float>(size) / trace;
  for (Index j = 0; j < size; ++j) {
    for (Index i = 0; i < j; ++i)
      covariance(j, i) = conj(covariance(i, j) = covariance(i, j) * unit);
    covariance(j, j) = C::real(covariance(j, j).re * unit + diagonal_loading);
    for (Index c = 0; c < p.channels; ++c) filter(j, c) = filter(j, c) * unit;
  }
  solve(covariance, filter);
  if (p.apart)
    apply_apart(p, filter, as_complex(predicted));
  else
    apply(p, filter, as_lanes(predicted), arena);
}

void prediction_weights(Prediction p, const float* predicted, float floor, float* weights) {
  L* power = as_lanes(weights);
  L mean = 0.f;
  for (Index t = 0; t < p.frames; ++t) {
    L heard = 0.f, rest = 0.f;
    for (Index k = t * p.channels; k < (t + 1) * p.channels; ++k) {
      const C value = as_complex(p.x)[k];
      heard += norm(value), rest += norm(value - as_complex(predicted)[k]);
    }
    // Digital silence would be the best predicted of all, and teaches nothing.
    power[t] = select(heard > 1e-20f, rest, -1.f);
    mean += rest;
  }
  const L least = mean * (floor / static_cast<float>(p.frames)) + 1e-20f;
  for (Index t = 0; t < p.frames; ++t)
    power[t] = select(power[t] < 0.f, 0.f, least / (power[t] + least));
}

}  // namespace

void add_prediction(SpatialKernels& table) {
  table.predict = predict;
  table.prediction_weights = prediction_weights;
}

}  // namespace unbraid::kernels::UNBRAID_LEVEL
