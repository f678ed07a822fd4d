// EM on an angular Gaussian mixture of the directions in each bin.
#include "kernels/hermitian.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

using L = Lane<float>;
using Mixture = SpatialKernels::Mixture;

// The share of a covariance that is spread over all directions.
constexpr float diagonal_loading = 1e-4f;

void covariances_from_masks(Mixture mix, const float* masks, float* covariances, float* scratch) {
  const Index m = mix.channels;
  for (Index t = 0; t < mix.frames; ++t) {
    L power = 1e-9f;
    for (Index c = 0; c < m; ++c) power += norm(as_complex(mix.x)[t * m + c]);
    const L unit = 1.f / power;
    for (Index k = t * mix.sources; k < (t + 1) * mix.sources; ++k)
      as_lanes(scratch)[k] = as_lanes(masks)[k] * unit;
  }
  UNBRAID_LEVEL::covariances(mix.x, m, mix.frames, {scratch, true}, mix.sources, covariances);
  for (Index s = 0; s < mix.sources; ++s)
    Hermitian{Free{m}, as_lanes(covariances) + s * m * m}.normalise(diagonal_loading);
}

// Makes the masks, and adds the sums for the next covariances to `sums` unless that is null.
template <class Size, class Count>
UNBRAID_FLATTEN void cacgmm_round(Mixture mix, Size m, Count n, const float* priors,
                                  const L* counts, L* shares, const L* covariances, L* sums,
                                  L* masks, Arena<float> arena) {
  const Index entries = m * m;
  const Grid precisions{arena.lanes(n * entries), entries};
  const Grid outers{arena.lanes(block_frames * entries), entries};
  const Grid weights{arena.lanes(block_frames * n), n};
  L* totals = arena.lanes(n);
  for (Index s = 0; s < n; ++s) {
    for (Index k = 0; k < entries; ++k) precisions(s, k) = covariances[s * entries + k];
    // At unit determinant, a likelihood is just the quadratic form to the power of -m.
    const L determinant = max(Hermitian{Free{m}, precisions.row(s)}.invert(), 1e-36f);
    Hermitian{m, precisions.row(s)}.assign_for_traces(
        precisions.row(s), exp(log(determinant) * (1.f / static_cast<float>(m))));
    totals[s] = 1.f;
  }
  for (Index k = 0; sums && k < n * entries; ++k) sums[k] = 0.f;

  for (Index start = 0; start < mix.frames; start += block_frames) {
    const Index count = smaller(block_frames, mix.frames - start);
    for (Index t = 0; t < block_frames; ++t)
      Hermitian{m, outers.row(t)}.assign_outer(as_complex(mix.x) +
                                               (start + smaller(t, count - 1)) * m);
    multiply(outers, precisions.transposed(), block_frames, entries, n,
             [&](Index t, Index s, L distance) { weights(t, s) = 1.f / max(distance, 1e-9f); });
    for (Index t = 0; t < count; ++t) {
      L *mask = masks + (start + t) * n, heaviest = weights(t, 0), total = nothing<float>;
      for (Index s = 1; s < n; ++s) heaviest = max(heaviest, weights(t, s));
      const L nearest = 1.f / heaviest;
      L likelihoods[Count::capacity];
      for (Index s = 0; s < n; ++s) {
        L likelihood = priors ? L(priors[(start + t) * n + s]) : shares[s];
        const L closeness = weights(t, s) * nearest;
        each(m, m, [&](Index) { likelihood *= closeness; });
        total += likelihoods[s] = likelihood;
      }
      total = 1.f / total;
      for (Index s = 0; s < n; ++s) {
        const L posterior = mask[s] = likelihoods[s] * total;
        weights(t, s) *= counts ? posterior * counts[start + t] : posterior;
        totals[s] += posterior;
      }
    }
    if (sums)
      multiply(weights.transposed(), outers, n, count, entries,
               [&](Index s, Index k, L sum) { sums[s * entries + k] += sum; });
  }
  for (Index s = 0; sums && s < n; ++s) {
    shares[s] = totals[s];
    Hermitian{m, sums + s * entries}.normalise(diagonal_loading);
  }
}

void run_rounds(Mixture mix, const float* priors, const L* counts, Index rounds,
                const L* covariances, L* sums, L* masks, Arena<float> arena) {
  L* shares = arena.lanes(mix.sources);
  for (Index s = 0; s < mix.sources; ++s) shares[s] = 1.f;
  with_sizes(mix, [&](auto m, auto n) {
    for (Index round = 0; round < rounds; ++round)
      cacgmm_round(mix, m, n, priors, counts, shares, covariances, sums, masks, arena);
  });
}

void cacgmm(Mixture mix, const float* priors, const float* weights, Index rounds,
            float* covariances, float* masks, float* scratch) {
  run_rounds(mix, priors, as_lanes(weights), rounds, as_lanes(covariances), as_lanes(covariances),
             as_lanes(masks), {scratch});
}

void likelihoods(Mixture mix, const float* covariances, float* masks, float* scratch) {
  run_rounds(mix, nullptr, nullptr, 1, as_lanes(covariances), nullptr, as_lanes(masks), {scratch});
}

template <class Count>
void sum_masks(const float* likelihoods, const float* weights, Index tiles, Index frames, Count n,
               Index start, Index stop, const float* priors, float* sums) {
  for (Index t = start; t < stop; ++t) {
    const float* prior = priors + t * n;
    L totals[Count::capacity];
    for (Index s = 0; s < n; ++s) totals[s] = 0.f;
    for (Index i = 0; i < tiles; ++i) {
      const L* own = as_lanes(likelihoods) + (i * frames + t) * n;
      prefetch(own + 2 * n, n);
      L total = nothing<float>;
      for (Index s = 0; s < n; ++s) total += own[s] * prior[s];
      const L weight = as_lanes(weights)[i * frames + t] / total;
      for (Index s = 0; s < n; ++s) totals[s] += own[s] * weight;
    }
    for (Index s = 0; s < n; ++s) sums[t * n + s] = sum(totals[s]) * prior[s];
  }
}

void mask_sums(const float* likelihoods, const float* weights, Index tiles, Index frames,
               Index sources, Index start, Index stop, const float* priors, float* sums) {
  with_size<2, 9>(sources, [&](auto n) {
    sum_masks(likelihoods, weights, tiles, frames, n, start, stop, priors, sums);
  });
}

void root(const float* covariance, Index m, float* result) {
  const Matrix<float> a(result, m, m);
  a.assign_hermitian(as_lanes(covariance));
  for (Index j = 0; j < m; ++j) {
    // A pivot that rounding has eaten stands for no sound at all.
    const L pivot = a(j, j).re, usable = pivot > as_lanes(covariance)[j * m + j] * 1e-6f + 1e-30f;
    const L unit = select(usable, 1.f / sqrt(max(pivot, 1e-30f)), 0.f);
    for (Index i = 0; i < m; ++i) a(i, j) = i < j ? Complex<float>::real(0.f) : a(i, j) * unit;
    for (Index k = j + 1; k < m; ++k)
      for (Index i = k; i < m; ++i) a(i, k).subtract_conj(a(i, j), a(k, j));
  }
}

void normalise(float* covariance, Index m, float loading) {
  Hermitian{Free{m}, as_lanes(covariance)}.normalise(loading);
}

}  // namespace

void add_cacgmm(SpatialKernels& table) {
  table.covariances_from_masks = covariances_from_masks;
  table.cacgmm = cacgmm;
  table.likelihoods = likelihoods;
  table.mask_sums = mask_sums;
  table.root = root;
  table.normalise = normalise;
}

}  // namespace unbraid::kernels::UNBRAID_LEVEL
