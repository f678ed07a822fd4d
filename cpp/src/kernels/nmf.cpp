// Multiplicative updates for Itakura-Saito NMF, in the square-root form that never raises the cost.
#include "kernels/lane.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

// Keeps 1 / variance^2 finite in float32, in bins that hold nothing.
template <class T>
constexpr T least_variance = T(1e-15);

// The variances of `group` frames, whose gains are `step` apart.
template <class T, class Group>
UNBRAID_INLINE void variances(const Lane<T>* patterns, const T* gains, Index components, Index step,
                              Group group, Lane<T>* result) {
  for (Index f = 0; f < group; ++f) result[f] = least_variance<T>;
  for (Index c = 0; c < components; ++c)
    for (Index f = 0; f < group; ++f) result[f] += patterns[c] * gains[f * step + c];
}

template <class T>
void lift(T* memory, Index sources, Index frames, T floor) {
  for (Index n = 0; n < sources; ++n) {
    Lane<T>* values = as_lanes(memory) + n;
    Lane<T> total = T(0);
    for (Index t = 0; t < frames; ++t) total += values[t * sources];
    total *= floor / static_cast<T>(frames);
    for (Index t = 0; t < frames; ++t) values[t * sources] += total;
  }
}

template <class T>
void nmf_patterns(const T* power, Index sources, Index frames, Index components, const T* all_gains,
                  T* all_patterns, T* scratch) {
  Lane<T>*above = as_lanes(scratch), *below = above + frames;
  const Index step = sources * components;
  for (Index n = 0; n < sources; ++n) {
    Lane<T>* patterns = as_lanes(all_patterns) + n * components;
    const T* gains = all_gains + n * components;
    in_groups<4>(frames, [&](Index t, auto group) {
      Lane<T> variance[group.capacity];
      variances(patterns, gains + t * step, components, step, group, variance);
      for (Index f = 0; f < group; ++f) {
        const Lane<T> inverse = below[t + f] = T(1) / variance[f];
        above[t + f] = as_lanes(power)[(t + f) * sources + n] * inverse * inverse;
      }
    });
    in_groups<2>(components, [&](Index c, auto group) {
      Lane<T> up[group.capacity], down[group.capacity];
      for (Index k = 0; k < group; ++k) up[k] = down[k] = T(0);
      for (Index t = 0; t < frames; ++t)
        for (Index k = 0; k < group; ++k) {
          const Lane<T> gain = gains[t * step + c + k];
          up[k] += above[t] * gain, down[k] += below[t] * gain;
        }
      for (Index k = 0; k < group; ++k) patterns[c + k] *= sqrt(up[k] * inverse_or(down[k], T(0)));
    });
  }
}

template <class T>
void nmf_gains(const T* power, Index tiles, Index sources, Index frames, Index components,
               const T* all_patterns, const T* votes, Index start, Index stop, T* all_gains,
               T* scratch) {
  const Index step = sources * components, totals = (stop - start) * step;
  Lane<T>*up = as_lanes(scratch), *down = up + totals;
  for (Index i = 0; i < 2 * totals; ++i) up[i] = T(0);
  T* gains = all_gains + start * step;
  for (Index tile = 0; tile < tiles; ++tile) {
    const Lane<T>* powers = as_lanes(power) + (tile * frames + start) * sources;
    const Lane<T> vote = as_lanes(votes)[tile];
    for (Index n = 0; n < sources; ++n) {
      const Lane<T>* patterns = as_lanes(all_patterns) + tile * step + n * components;
      in_groups<4>(stop - start, [&](Index t, auto group) {
        const Index place = t * step + n * components;
        Lane<T> above[group.capacity], below[group.capacity];
        variances(patterns, gains + place, components, step, group, below);
        for (Index f = 0; f < group; ++f) {
          below[f] = vote / below[f];
          above[f] = powers[(t + f) * sources + n] * below[f] * below[f];
        }
        for (Index c = 0; c < components; ++c) {
          const Lane<T> pattern = patterns[c];
          for (Index f = 0; f < group; ++f) {
            up[place + f * step + c] += above[f] * pattern;
            down[place + f * step + c] += below[f] * pattern;
          }
        }
      });
    }
  }
  for (Index i = 0; i < totals; ++i) {
    const Lane<T> factor = sqrt(sum(up[i]) * inverse_or<T>(sum(down[i]), T(0)));
    gains[i] *= simd::pfirst(factor.v);
  }
}

template <class T>
void nmf_weights(T* memory, Index sources, Index frames, Index components, const T* patterns,
                 const T* gains, T* cost) {
  Lane<T> total = T(0);
  const Index step = sources * components;
  for (Index n = 0; n < sources; ++n)
    in_groups<2>(frames, [&](Index t, auto group) {
      Lane<T> variance[group.capacity], product = T(1), fit = T(0);
      variances(as_lanes(patterns) + n * components, gains + t * step + n * components, components,
                step, group, variance);
      for (Index f = 0; f < group; ++f) {
        Lane<T>& value = as_lanes(memory)[(t + f) * sources + n];
        const Lane<T> weight = T(1) / variance[f];
        fit += value * weight;
        product *= variance[f];
        value = weight;
      }
      total += fit + log(product);
    });
  *as_lanes(cost) = total;
}

}  // namespace

template <class T>
void add_nmf(Kernels<T>& table) {
  table.lift = lift<T>;
  table.nmf_patterns = nmf_patterns<T>;
  table.nmf_gains = nmf_gains<T>;
  table.nmf_weights = nmf_weights<T>;
}

template void add_nmf(Kernels<float>&);
template void add_nmf(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
