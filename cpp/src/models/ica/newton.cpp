#include "models/ica/newton.hpp"

#include <Eigen/LU>
#include <deque>

#include "core/product.hpp"
#include "core/random.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXd;

// The contrast is sqrt(knee + y^2), which is near log cosh and needs no exponential.
constexpr double knee = 0.5;
constexpr double least_curvature = 0.01;
// The cost is summed in single precision.
constexpr double rounding = 3e-7;
constexpr std::size_t remembered_steps = 7;

// Means over the samples of y = rows * x, its contrast, and the contrast's derivative, the score.
struct Moments {
  MatrixXd rows;
  MatrixXd scores;  // (i, j): score(y_i) * y_j
  ArrayXd contrast, slope, score_power;
  double log_det;

  // Zero for a Gaussian, positive for a peaky source and negative for a flat one.
  ArrayXd peakiness() const { return slope - scores.diagonal().array(); }

  // The weight of each contrast that gives the least error. Its sign suits the kind of source.
  ArrayXd best_weights() const {
    const ArrayXd best = peakiness() / (score_power - scores.diagonal().array().square());
    return (best < 0).select(best.max(-30).min(-1), best.max(1).min(30));
  }

  double cost(const ArrayXd& weights) const { return (weights * contrast).sum() - log_det; }

  // For the step rows += step * rows, after which each row is brought back to unit length.
  MatrixXd gradient(const ArrayXd& weights) const {
    const VectorXd slack = 1 - weights * scores.diagonal().array();
    MatrixXd result =
        weights.matrix().asDiagonal() * scores + slack.asDiagonal() * (rows * rows.transpose());
    result.diagonal().setZero();
    return result;
  }

  // Entries (i, j) and (j, i) share the block [[a_i, 1], [1, a_j]] of the Hessian.
  MatrixXd newton(const MatrixXd& gradient, const ArrayXd& weights) const {
    const ArrayXd a = 1 + (weights * peakiness()).max(least_curvature);
    return MatrixXd::NullaryExpr(a.size(), a.size(), [&](Index i, Index j) {
      return (a(j) * gradient(i, j) - gradient(j, i)) / (a(i) * a(j) - 1);
    });
  }
};

Moments moments_of(const Array<float, 3>& white, Index samples, MatrixXd rows) {
  const Index n = rows.rows(), chunks = white.rows();
  rows.rowwise().normalize();
  const Eigen::MatrixXf columns = rows.transpose().cast<float>();
  const auto& kernels = kernels_for<float>();
  const auto sums_of = [&](Index start, Index stop) {
    MatrixXd sums = MatrixXd::Zero(n, n + 3);
    float *y = runtime::scratch<float>(2 * n * ica_chunk), *scores = y + n * ica_chunk;
    const auto chunk = [&](const float* x) {
      return kernels::Dense<float>{x, ica_chunk, n, 1, ica_chunk};
    };
    for (Index k = start; k < stop; ++k) {
      kernels.product(chunk(&white(k, 0, 0)), dense(columns), y);
      for (Index s = 0; s < n; ++s) {
        double own[3] = {};
        kernels.score(y + s * ica_chunk, ica_chunk, knee, scores + s * ica_chunk, own);
        sums.row(s).tail<3>() += Eigen::RowVector3d::Map(own);
      }
      kernels.inner_products(chunk(scores), chunk(y), sums.data());
    }
    return sums;
  };
  const Index run = std::max(128 / n, runtime::ceil_div(chunks, 64));
  const auto count = static_cast<double>(samples);
  const MatrixXd means =
      runtime::parallel_sum<MatrixXd>(chunks, run, MatrixXd::Zero(n, n + 3), sums_of) / count;
  const double padding = static_cast<double>(chunks * ica_chunk) / count - 1;
  const double log_det = rows.partialPivLu().matrixLU().diagonal().array().abs().log().sum();
  return {std::move(rows),          means.leftCols(n),
          means.col(n).array(),     means.col(n + 1).array() - padding / std::sqrt(knee),
          means.col(n + 2).array(), log_det};
}

// Limited-memory BFGS, with the Newton blocks as its first guess.
class Memory {
 public:
  void add(MatrixXd step, MatrixXd change) {
    if (const double curvature = dot(step, change); curvature > 0)
      steps_.push_front({std::move(step), std::move(change), curvature});
    if (steps_.size() > remembered_steps) steps_.pop_back();
  }
  void clear() { steps_.clear(); }
  bool empty() const { return steps_.empty(); }

  MatrixXd direction(MatrixXd gradient, const Moments& at, const ArrayXd& weights) const {
    std::vector<double> shares;
    for (const Step& old : steps_)
      gradient -= shares.emplace_back(dot(old.step, gradient) / old.curvature) * old.change;
    MatrixXd result = at.newton(gradient, weights);
    for (std::size_t k = steps_.size(); k-- > 0;)
      result += (shares[k] - dot(steps_[k].change, result) / steps_[k].curvature) * steps_[k].step;
    return -result;
  }

 private:
  struct Step {
    MatrixXd step, change;
    double curvature;
  };
  static double dot(const MatrixXd& a, const MatrixXd& b) { return a.cwiseProduct(b).sum(); }

  std::deque<Step> steps_;
};

// A symmetric mixture can leave the principal axes on a saddle, so the start is turned off them.
MatrixXd arbitrary_rotation(Index size) {
  Random random;
  MatrixXd entries(size, size);
  for (double& entry : entries.reshaped()) entry = random.uniform() - 0.5;
  return symmetric_eigen(entries + entries.transpose()).vectors;
}

}  // namespace

Unmixing independent_rows(const Array<float, 3>& white, Index samples, const IcaOptions& options) {
  Moments now = moments_of(white, samples, arbitrary_rotation(white.cols()));
  ArrayXd weights = now.best_weights();
  Memory memory;
  Unmixing result;
  while (true) {
    // New weights are a new cost, so they wait until they differ by much.
    if (const ArrayXd best = now.best_weights(); ((best / weights - 1).abs() > 0.3).any())
      weights = best, memory.clear();
    const MatrixXd gradient = now.gradient(weights);
    result.converged = gradient.cwiseAbs().maxCoeff() <= options.tolerance;
    if (result.converged || result.iterations == options.iterations) break;
    const auto stage = runtime::Stage::step(result.iterations++, options.iterations);

    MatrixXd step = memory.direction(gradient, now, weights);
    step /= std::max(1.0, step.rowwise().norm().maxCoeff());
    const double bar = now.cost(weights) + rounding * weights.abs().sum();
    Moments next = moments_of(white, samples, now.rows + step * now.rows);
    for (int tries = 0; tries < 8 && !(next.cost(weights) <= bar); ++tries)
      step /= 2, next = moments_of(white, samples, now.rows + step * now.rows);
    if (next.cost(weights) <= bar) {
      memory.add(step, next.gradient(weights) - gradient);
      now = std::move(next);
    } else if (memory.empty()) {
      break;
    } else {
      memory.clear();
    }
  }
  result.rows = std::move(now.rows);
  return result;
}

}  // namespace unbraid
