// The auxiliary-function rules, which never raise the cost: ip, ip2 and iss.
#include "kernels/matrix.hpp"

namespace unbraid::kernels::UNBRAID_LEVEL {
namespace {

// For the rows that `result` has columns for, solves (demixing * covariance) w = e_row.
template <class T>
void free_directions(const T* covariance, Matrix<T> demixing, const Index* rows, Matrix<T> result,
                     Arena<T> arena) {
  const Index size = demixing.rows;
  const Matrix<T> system = arena.matrix(size, size);
  system.assign_hermitian(as_lanes(covariance));
  // An empty channel gets unit power, which leaves it alone.
  for (Index i = 0; i < size; ++i)
    system(i, i).re = select(system(i, i).re > nothing<T>, system(i, i).re, T(1));
  transform(demixing.memory(), size, size, system.memory(), size, system.memory());
  for (Index k = 0; k < result.cols; ++k)
    for (Index i = 0; i < size; ++i) result(i, k) = Complex<T>::real(T(i == rows[k]));
  solve(system, result);
}

// Entry (k, l) of directions^H * covariance * directions.
template <class T>
Complex<T> weighted_product(const T* covariance, Matrix<T> directions, Index k, Index l) {
  const Lane<T>* c = as_lanes(covariance);
  const Index size = directions.rows;
  Complex<T> total = Complex<T>::real(T(0));
  for (Index i = 0; i < size; ++i) {
    const Lane<T> diagonal = c[i * size + i];
    Complex<T> entry = directions(i, l) * select(diagonal > nothing<T>, diagonal, T(1));
    for (Index j = 0; j < i; ++j) entry.add({c[i * size + j], c[j * size + i]}, directions(j, l));
    for (Index j = i + 1; j < size; ++j)
      entry.add_conj(directions(j, l), {c[j * size + i], c[i * size + j]});
    total.add_conj(entry, directions(i, k));
  }
  return total;
}

// Where a column of `w` has a usable weighted power, scales that to one. Returns where it did.
template <class T>
Lane<T> normalise(const T* covariance, Matrix<T> w) {
  const Lane<T> power = weighted_product(covariance, w, 0, 0).re;
  const Lane<T> scale = sqrt(inverse_or(power, T(0)));
  for (Index i = 0; i < w.rows; ++i) w(i, 0) = w(i, 0) * scale;
  return (power > nothing<T>)&(power < largest<T>);
}

template <class T>
void set_row(Matrix<T> demixing, Index row, Matrix<T> w, Lane<T> where) {
  for (Index i = 0; i < w.rows; ++i)
    demixing(row, i) = select(where, conj(w(i, 0)), demixing(row, i));
}

template <class T>
const T* covariance_of(const T* all, Index size, Index row) {
  return all + row * size * size * Lane<T>::width;
}

template <class T>
void project_row(const T* all, Matrix<T> demixing, Index row, Arena<T> arena) {
  const T* covariance = covariance_of(all, demixing.rows, row);
  const Matrix<T> w = arena.matrix(demixing.rows, 1);
  free_directions(covariance, demixing, &row, w, arena);
  set_row(demixing, row, w, normalise(covariance, w));
}

template <class T>
struct Hermitian2 {
  Lane<T> top, bottom;
  Complex<T> corner;  // row 0, column 1
};

// Two rows at their joint optimum, which is a 2x2 generalised eigenproblem. Rows past `last`
// share its covariance.
template <class T>
void project_pair(const T* all, Matrix<T> demixing, const Index* rows, Arena<T> arena,
                  Index last = max_channels) {
  const Index size = demixing.rows;
  const Matrix<T> directions[2] = {arena.matrix(size, 2), arena.matrix(size, 2)};
  const T* covariance[2];
  Hermitian2<T> z[2];
  for (Index k = 0; k < 2; ++k) {
    covariance[k] = covariance_of(all, size, smaller(rows[k], last));
    free_directions(covariance[k], demixing, rows, directions[k], arena);
    const auto entry = [&](Index i, Index j) {
      return weighted_product(covariance[k], directions[k], i, j);
    };
    const Lane<T> top = entry(0, 0).re, bottom = entry(1, 1).re;
    const Lane<T> unit = inverse_or(top + bottom, T(0));
    z[k] = {top * unit, bottom * unit, entry(0, 1) * unit};
  }
  // The eigenvectors of adjugate(z1) * z0.
  const Complex<T> upper = z[0].corner * z[1].bottom - z[1].corner * z[0].bottom;
  const Complex<T> lower = conj(z[0].corner * z[1].top - z[1].corner * z[0].top);
  const Complex<T> gap = {(z[1].bottom * z[0].top - z[1].top * z[0].bottom) * T(0.5),
                          -times_conj(z[1].corner, z[0].corner).im};
  const Lane<T> root = sqrt(max((gap * gap + upper * lower).re, T(0)));
  // Equal eigenvalues leave the vectors to rounding, and any rotation is then as good as none.
  Lane<T> usable = root > (z[1].bottom * z[0].top + z[1].top * z[0].bottom) * (100 * epsilon<T>);
  for (Index k = 0; k < 2; ++k) {
    const Complex<T> shift = Complex<T>::real(k == 0 ? root : -root);
    const Lane<T> first = norm(shift + gap) + norm(lower) > norm(upper) + norm(shift - gap);
    const Complex<T> h0 = select(first, shift + gap, upper), h1 = select(first, lower, shift - gap);
    const Lane<T> unit = sqrt(inverse_or(norm(h0) + norm(h1), T(0)));
    const Matrix<T> w = directions[k];
    for (Index i = 0; i < size; ++i) w(i, 0) = (w(i, 0) * h0 + w(i, 1) * h1) * unit;
    usable = usable & normalise(covariance[k], w);
  }
  for (Index k = 0; k < 2; ++k) set_row(demixing, rows[k], directions[k], usable);
}

template <class T>
void project_rows(const T* covariances, Index size, Index, T* demixing, T* scratch) {
  for (Index row = 0; row < size; ++row)
    project_row(covariances, {demixing, size, size}, row, Arena<T>{scratch});
}

template <class T>
void project_pairs(const T* covariances, Index size, Index round, T* demixing, T* scratch) {
  const Index offset = size == 2 ? 0 : round;
  for (Index k = 0; k < size; k += 2) {
    const Index rows[2] = {(offset + k) % size, (offset + k + 1) % size};
    if (k + 1 < size)
      project_pair(covariances, {demixing, size, size}, rows, Arena<T>{scratch});
    else
      project_row(covariances, {demixing, size, size}, rows[0], Arena<T>{scratch});
  }
}

// Takes from each row of the background its share of the sources, and gives it unit power.
template <class T>
void decorrelate(const T* covariance, Index sources, Matrix<T> demixing, Arena<T> arena) {
  const Index size = demixing.rows;
  const Matrix<T> c = arena.matrix(size, size), rows = arena.matrix(size, size),
                  images = arena.matrix(size, size);
  c.assign_hermitian(as_lanes(covariance));
  for (Index j = 0; j < size; ++j)
    for (Index i = 0; i < size; ++i) rows(i, j) = conj(demixing(j, i));
  // Gram-Schmidt, with the covariance as the inner product.
  for (Index j = 0; j < size; ++j) {
    for (Index k = 0; k < j; ++k) {
      Complex<T> share = Complex<T>::real(T(0));
      for (Index i = 0; i < size; ++i) share.add_conj(rows(i, j), images(i, k));
      for (Index i = 0; i < size; ++i) rows(i, j).subtract(share, rows(i, k));
    }
    transform(c.memory(), size, size, reinterpret_cast<T*>(&rows(0, j)), 1,
              reinterpret_cast<T*>(&images(0, j)));
    Lane<T> power = T(0);
    for (Index i = 0; i < size; ++i) power += times_conj(rows(i, j), images(i, j)).re;
    const Lane<T> unit = sqrt(inverse_or(power, T(0)));
    for (Index i = 0; i < size; ++i)
      rows(i, j) = rows(i, j) * unit, images(i, j) = images(i, j) * unit;
    if (j < sources) continue;
    for (Index i = 0; i < size; ++i)
      demixing(j, i) = select(power > nothing<T>, conj(rows(i, j)), demixing(j, i));
  }
}

template <class T>
void project_sources(const T* covariances, Index size, Index sources, Index round, T* memory,
                     T* scratch) {
  if (sources == size) return project_pairs(covariances, size, round, memory, scratch);
  const Matrix<T> demixing(memory, size, size);
  const Arena<T> arena{scratch};
  for (Index k = 0; k < sources; k += 2) {
    // The odd one out is paired with the background.
    const Index rows[2] = {(round + k) % sources, k + 1 < sources
                                                      ? (round + k + 1) % sources
                                                      : sources + round % (size - sources)};
    project_pair(covariances, demixing, rows, arena, sources);
    decorrelate(covariance_of(covariances, size, sources), sources, demixing, arena);
  }
}

template <class T>
void track_covariances(T kept, Index size, Index count, T loading, T* running_memory,
                       T* fresh_memory) {
  Lane<T>*running = as_lanes(running_memory), *fresh = as_lanes(fresh_memory);
  for (; count > 0; --count, running += size * size, fresh += size * size) {
    Lane<T> trace = T(1e-35);
    for (Index k = 0; k < size * size; ++k) running[k] = running[k] * kept + fresh[k];
    for (Index c = 0; c < size; ++c) trace += running[c * size + c];
    const Lane<T> unit = T(1) / trace;
    for (Index k = 0; k < size * size; ++k) fresh[k] = running[k] * unit;
    for (Index c = 0; c < size; ++c)
      fresh[c * size + c] = fresh[c * size + c] * (1 + loading) + T(1e-7);
  }
}

template <class T>
void project_rows_back(const T* demixing, Index size, Index rows, Index reference, T* result,
                       T* scratch) {
  Arena<T> arena{scratch};
  const Matrix<T> transposed = arena.matrix(size, size), gains = arena.matrix(size, 1);
  const Complex<T>* entries = as_complex(demixing);
  for (Index j = 0; j < size; ++j) {
    gains(j, 0) = Complex<T>::real(T(j == reference));
    for (Index i = 0; i < size; ++i) transposed(j, i) = entries[j * size + i];
  }
  solve(transposed, gains);
  for (Index j = 0; j < size; ++j)
    for (Index i = 0; i < rows; ++i)
      as_complex(result)[j * rows + i] = gains(i, 0) * entries[j * size + i];
}

// The covariances are those of the current estimates, which keeps them well conditioned.
template <class T, auto project>
void projection_rule(T* y, Index size, Index frames, Weights<T> weights, Tally<T> where,
                     Index round, T* step, T* scratch) {
  covariances(y, size, frames, weights, size, scratch);
  Matrix<T>(step, size, size).set_identity();
  project(scratch, size, round, step, scratch + size * size * size * Lane<T>::width);
  transform(step, size, size, y, frames, y);
  tally(y, size * frames, where);
}

// Takes from every estimate its share of estimate k.
template <class T, class Weight>
void steer(Complex<T>* y, Index size, Index frames, const Weight* weights, Index k, Matrix<T> step,
           Complex<T>* shares) {
  in_groups<2>(size, [&](Index first, auto group) {
    Complex<T> cross[group.capacity];
    Lane<T> power[group.capacity];
    for (Index n = 0; n < group; ++n) cross[n] = Complex<T>::real(T(0)), power[n] = T(0);
    for (Index t = 0; t < frames * size; t += size)
      for (Index n = 0; n < group; ++n) {
        const Lane<T> weight = weights[t + first + n];
        cross[n].add(times_conj(y[t + first + n], y[t + k]), weight);
        power[n] += norm(y[t + k]) * weight;
      }
    for (Index n = 0; n < group; ++n)
      shares[first + n] =
          first + n == k
              ? Complex<T>::real(T(1) - sqrt(inverse_or(power[n] / static_cast<T>(frames), T(1))))
              : cross[n] * inverse_or(power[n], T(0));
  });
  const auto apply = [&](Complex<T>* frame, Index count) {
    for (; count > 0; --count, frame += size) {
      const Complex<T> source = frame[k];
      for (Index n = 0; n < size; ++n) frame[n].subtract(shares[n], source);
    }
  };
  apply(y, frames);
  apply(step.data, size);
}

template <class T>
void iss(T* y, Index size, Index frames, Weights<T> weights, Tally<T> where, Index, T* step_memory,
         T* scratch) {
  const Matrix<T> step(step_memory, size, size);
  step.set_identity();
  with_weights(weights, [&](const auto* w) {
    for (Index k = 0; k < size; ++k)
      steer(as_complex(y), size, frames, w, k, step, as_complex(scratch));
  });
  tally(y, size * frames, where);
}

}  // namespace

template <class T>
void add_auxiliary(Kernels<T>& table) {
  table.ip = projection_rule<T, project_rows<T>>;
  table.ip2 = projection_rule<T, project_pairs<T>>;
  table.iss = iss<T>;
  table.track_covariances = track_covariances<T>;
  table.project_sources = project_sources<T>;
  table.project_rows_back = project_rows_back<T>;
}

template void add_auxiliary(Kernels<float>&);
template void add_auxiliary(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
