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
void project_row(const T* all, Matrix<T> demixing, Index row, Arena<T> arena) {
  const T* covariance = all + row * demixing.rows * demixing.rows * Lane<T>::width;
  const Matrix<T> w = arena.matrix(demixing.rows, 1);
  free_directions(covariance, demixing, &row, w, arena);
  set_row(demixing, row, w, normalise(covariance, w));
}

template <class T>
struct Hermitian2 {
  Lane<T> top, bottom;
  Complex<T> corner;  // row 0, column 1
};

// Two rows at their joint optimum, which is a 2x2 generalised eigenproblem.
template <class T>
void project_pair(const T* all, Matrix<T> demixing, const Index* rows, Arena<T> arena) {
  const Index size = demixing.rows;
  const Matrix<T> directions[2] = {arena.matrix(size, 2), arena.matrix(size, 2)};
  const T* covariance[2];
  Hermitian2<T> z[2];
  for (Index k = 0; k < 2; ++k) {
    covariance[k] = all + rows[k] * size * size * Lane<T>::width;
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
  table.project_pairs = project_pairs<T>;
}

template void add_auxiliary(Kernels<float>&);
template void add_auxiliary(Kernels<double>&);

}  // namespace unbraid::kernels::UNBRAID_LEVEL
