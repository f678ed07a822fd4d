// Full-rank spatial models: clustering, fitting and Wiener filtering. docs/rooms.md has the maths.
#include "kernels/hermitian.hpp"
#include "kernels/matrix.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

using L = Lane<float>;
using C = Complex<float>;
using Mixture = SpatialKernels::Mixture;

// No source is taken to be fainter than this share of all, so float32 can invert their sum.
constexpr float least_share = 1e-5f;
constexpr float least_variance = 1e-12f;
// The share of a shape that is spread over all directions.
constexpr float cluster_spread = 1e-4f, model_spread = 5e-4f;

float* plain(L* lanes) { return reinterpret_cast<float*>(lanes); }

// Scales a shape to a mean diagonal of one, and keeps it invertible.
void normalise(L* shape, Index m, float spread) {
  L trace = 0.f;
  for (Index i = 0; i < m; ++i) trace += shape[i * m + i];
  const L usable = (trace > 1e-20f) & (trace < 1e20f);
  const L unit = (1 - spread) * static_cast<float>(m) / trace;
  for (Index i = 0; i < m; ++i)
    for (Index j = 0; j < m; ++j) {
      const float identity = i == j;
      shape[i * m + j] = select(usable, shape[i * m + j] * unit + identity * spread, identity);
    }
}

void shapes_from_weights(Mixture mix, L* weights, float* shapes) {
  const Index m = mix.channels;
  covariances(mix.x, m, mix.frames, {plain(weights), true}, mix.sources, shapes);
  for (Index s = 0; s < mix.sources; ++s)
    normalise(as_lanes(shapes) + s * m * m, m, cluster_spread);
}

void shapes_from_masks(Mixture mix, const float* masks, float* shapes, float* scratch) {
  L* weights = as_lanes(scratch);
  for (Index t = 0; t < mix.frames; ++t) {
    L power = 1e-9f;
    for (Index c = 0; c < mix.channels; ++c) power += norm(as_complex(mix.x)[t * mix.channels + c]);
    const L unit = 1.f / power;
    for (Index k = t * mix.sources; k < (t + 1) * mix.sources; ++k)
      weights[k] = as_lanes(masks)[k] * unit;
  }
  shapes_from_weights(mix, weights, shapes);
}

template <class Size>
void cluster_round(Mixture mix, Size m, const float* priors, L* shares, L* shapes, L* masks,
                   Arena<float> arena) {
  const Index n = mix.sources, entries = m * m;
  L *precisions = arena.lanes(n * entries), *totals = arena.lanes(n);
  L* weights = arena.lanes(mix.frames * n);
  for (Index s = 0; s < n; ++s) {
    // At unit determinant, a likelihood is just the quadratic form to the power of -m.
    Hermitian shape(m, shapes + s * entries);
    const L root = exp(log(max(shape.invert(), 1e-36f)) * (1.f / static_cast<float>(m)));
    shape.each([&](Index k, bool) { precisions[s * entries + k] = shape.a[k] * root; });
    totals[s] = 1.f;
  }
  for (Index t = 0; t < mix.frames; ++t) {
    Hermitian outer(m);
    outer.assign_outer(as_complex(mix.x) + t * m);
    L *mask = masks + t * n, *weight = weights + t * n, nearest = largest<float>,
      total = nothing<float>;
    for (Index s = 0; s < n; ++s) {
      const L distance = max(outer.trace_with(precisions + s * entries), 1e-9f);
      weight[s] = 1.f / distance;
      nearest = min(nearest, distance);
    }
    for (Index s = 0; s < n; ++s) {
      L likelihood = priors ? L(priors[t * n + s]) : shares[s];
      const L closeness = weight[s] * nearest;
      UNBRAID_EACH(c, m) likelihood *= closeness;
      total += mask[s] = likelihood;
    }
    total = 1.f / total;
    for (Index s = 0; s < n; ++s) {
      const L posterior = mask[s] = mask[s] * total;
      weight[s] *= posterior;
      totals[s] += posterior;
    }
  }
  for (Index s = 0; s < n; ++s) shares[s] = totals[s];
  shapes_from_weights(mix, weights, plain(shapes));
}

void cluster(Mixture mix, const float* priors, Index rounds, float* shapes, float* masks,
             float* scratch) {
  Arena<float> arena{scratch};
  L* shares = arena.lanes(mix.sources);
  for (Index s = 0; s < mix.sources; ++s) shares[s] = 1.f;
  with_size<2, 8>(mix.channels, [&](auto m) {
    for (Index round = 0; round < rounds; ++round)
      cluster_round(mix, m, priors, shares, as_lanes(shapes), as_lanes(masks), arena);
  });
}

// One frame's covariance, in units of its total variance.
template <class Size>
struct Frame {
  Hermitian<Size> precision;
  L total = least_variance, unit, determinant;

  UNBRAID_INLINE Frame(Size m, const L* shapes, const L* variances, Index n, L* shares)
      : precision(m) {
    for (Index s = 0; s < n; ++s) total += variances[s];
    unit = 1.f / total;
    precision.each([&](Index k, bool) { precision.a[k] = 0.f; });
    for (Index s = 0; s < n; ++s, shapes += m * m) {
      const L share = shares[s] = variances[s] * unit + least_share;
      precision.each([&](Index k, bool) { precision.a[k] += shapes[k] * share; });
    }
    determinant = precision.invert();
  }
};

// result = vectors * diag(gains) * vectors^H.
void compose(Matrix<float> vectors, const L* gains, Matrix<float> result) {
  for (Index j = 0; j < result.cols; ++j)
    for (Index i = 0; i < result.rows; ++i) {
      C total = C::real(0.f);
      for (Index k = 0; k < vectors.cols; ++k)
        total.add_conj(vectors(i, k) * gains[k], vectors(j, k));
      result(i, j) = total;
    }
}

// packed = outer * packed * outer, for a Hermitian `outer`.
void sandwich(Matrix<float> outer, L* packed, Arena<float> arena) {
  const Index m = outer.rows;
  const Matrix<float> inner = arena.matrix(m, m), product = arena.matrix(m, m);
  inner.assign_hermitian(packed);
  transform(inner.memory(), m, m, outer.memory(), m, product.memory());
  transform(outer.memory(), m, m, product.memory(), m, product.memory());
  product.pack_hermitian(packed);
}

// The new shape R solves R * expected * R = old * observed * old, which cannot lower the
// likelihood.
void step_shape(L* shape, L* observed, const L* expected, Index m, Arena<float> arena) {
  const Matrix<float> full = arena.matrix(m, m), vectors = arena.matrix(m, m),
                      root = arena.matrix(m, m);
  L* roots = arena.lanes(m);
  const auto decompose = [&](const L* packed) {
    eigen(reinterpret_cast<const float*>(packed), m, plain(roots), vectors.memory(), arena.next);
    const L floor = roots[0] * 1e-7f + nothing<float>;
    for (Index k = 0; k < m; ++k) roots[k] = sqrt(max(roots[k], floor));
  };
  full.assign_hermitian(shape);
  sandwich(full, observed, arena);
  decompose(expected);
  compose(vectors, roots, root);
  sandwich(root, observed, arena);
  for (Index k = 0; k < m; ++k) roots[k] = 1.f / roots[k];
  compose(vectors, roots, root);
  decompose(observed);
  compose(vectors, roots, full);
  full.pack_hermitian(shape);
  sandwich(root, shape, arena);
  normalise(shape, m, model_spread);
}

template <class Size>
L fit_sized(Mixture mix, Size m, const L* variances, bool learn, L* shapes, L* powers, L* claims,
            Arena<float> arena) {
  const Index n = mix.sources, entries = m * m;
  L *shares = arena.lanes(n), *observed = arena.lanes(n * entries),
    *expected = arena.lanes(n * entries);
  for (Index k = 0; k < n * entries; ++k) observed[k] = expected[k] = 0.f;
  L cost = 0.f;
  for (Index t = 0; t < mix.frames; ++t) {
    const Frame frame(m, shapes, variances + t * n, n, shares);
    C z[frame.precision.most];
    frame.precision.multiply(as_complex(mix.x) + t * m, z);
    Hermitian outer(m);
    outer.assign_outer(z);
    // The cost is only for people to watch, so a quarter of the frames will do.
    const bool costed = t % 4 == 0;
    if (costed)
      cost += log(max(frame.determinant, 1e-36f)) + log(frame.total) * static_cast<float>(m);
    for (Index s = 0; s < n; ++s) {
      const L share = shares[s], pull = max(outer.trace_with(shapes + s * entries), 0.f) * share;
      powers[t * n + s] = pull * share;
      claims[t * n + s] = max(frame.precision.trace_with(shapes + s * entries), 1e-3f) * share;
      if (costed) cost += pull * frame.unit;
      if (!learn) continue;
      outer.add_to(observed + s * entries, share * frame.unit);
      frame.precision.add_to(expected + s * entries, share);
    }
  }
  for (Index s = 0; learn && s < n; ++s)
    step_shape(shapes + s * entries, observed + s * entries, expected + s * entries, m, arena);
  return cost / static_cast<float>((mix.frames + 3) / 4);
}

void fit(Mixture mix, const float* variances, bool learn, float* shapes, float* powers,
         float* claims, float* cost, float* scratch) {
  with_size<2, 8>(mix.channels, [&](auto m) {
    *as_lanes(cost) = fit_sized(mix, m, as_lanes(variances), learn, as_lanes(shapes),
                                as_lanes(powers), as_lanes(claims), {scratch});
  });
}

void filter(Mixture mix, const float* shapes, const float* variances, const float* ear,
            float* estimates, float* scratch) {
  with_size<2, 8>(mix.channels, [&](auto m) {
    const Index n = mix.sources;
    Arena<float> arena{scratch};
    L* shares = arena.lanes(n);
    // Column s is the conjugate of ear * shape(s).
    const Matrix<float> heard = arena.matrix(m, n);
    C z[Hermitian<decltype(m)>::most];
    for (Index c = 0; c < m; ++c) z[c] = conj(as_complex(ear)[c]);
    for (Index s = 0; s < n; ++s)
      Hermitian(m, as_lanes(shapes) + s * m * m).multiply(z, &heard(0, s));
    for (Index t = 0; t < mix.frames; ++t) {
      const Frame frame(m, as_lanes(shapes), as_lanes(variances) + t * n, n, shares);
      frame.precision.multiply(as_complex(mix.x) + t * m, z);
      for (Index s = 0; s < n; ++s) {
        C total = C::real(0.f);
        UNBRAID_EACH(c, m) total.add_conj(z[c], heard(c, s));
        as_complex(estimates)[t * n + s] = total * shares[s];
      }
    }
  });
}

}  // namespace

void add_spatial(SpatialKernels& table) {
  table.shapes_from_masks = shapes_from_masks;
  table.cluster = cluster;
  table.fit = fit;
  table.filter = filter;
}

}  // namespace unbraid::kernels::UNBRAID_LEVEL
