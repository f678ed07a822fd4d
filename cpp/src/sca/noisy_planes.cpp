#include "sca/noisy_planes.hpp"

#include <Eigen/Cholesky>

#include "core/random.hpp"
#include "sca/cloud.hpp"

namespace unbraid::sparse {
namespace {

using Eigen::placeholders::all;

constexpr double most_planes = 130;
constexpr Index searched = 3000, polished = 20'000, starts_a_round = 4, most_rounds = 8;
// A fit explains the data if few samples lie off its planes, and it beats one Gaussian by this many
// nats a sample.
constexpr double most_strays = 0.03, least_gain = 0.05;
// With more noise than this, dense sources would pass for sparse ones.
constexpr double most_noise = 0.03;
// Noise of this variance is wide enough to hide a column.
constexpr double wide_noise = 5e-3;
// A column is idle if its planes hold under this share of what the others' do, or if it lies within
// this angle of another.
constexpr double least_use = 0.3, least_angle = 0.04;

struct Model {
  MatrixXd mixing;  // each column is as long as its source is strong
  double noise = 0.1, strays = 0.01, likelihood = -HUGE_VAL;
  bool confirmed = true;
  VectorXd use{};  // the share of the samples in which each source is active
};

// The outer products of some samples, at unit mean power.
class Samples {
 public:
  Samples(View<double> x, Index most) : m_(x.rows()) {
    const Cloud cloud = cloud_of(x, most);
    points_ =
        cloud.points *
        (cloud.weights / cloud.weights.mean() * static_cast<double>(m_)).cwiseSqrt().asDiagonal();
    products_.resize(cloud.size(), m_ * m_);
    for (Index k = 0; k < m_ * m_; ++k)
      products_.col(k) = points_.row(k / m_).cwiseProduct(points_.row(k % m_));
    broad_ = log_densities(products_.colwise().mean().reshaped(m_, m_));
  }

  VectorXd any(Random& random) const {
    return points_.col(random.below(points_.cols())).normalized();
  }

  // EM. The noise may fall only so fast, which smooths out the lesser maxima.
  void fit(Model& model, int rounds, double cooling) const {
    const Index n = model.mixing.cols();
    const auto subsets = planes_of(model.mixing).members;
    const auto count = static_cast<Index>(subsets.size());
    const auto size = static_cast<double>(points_.cols());
    Eigen::ArrayXXd shares(points_.cols(), count + 1);
    Eigen::ArrayXd priors = Eigen::ArrayXd::Constant(count + 1, 1 / static_cast<double>(count));
    priors(count) = model.strays;
    for (int round = 0; round < rounds && count > 0; ++round) {
      runtime::checkpoint();
      for (Index q = 0; q < count; ++q)
        shares.col(q) = log_densities(covariance_of(model, subsets[q])) + std::log(priors(q));
      shares.col(count) = broad_ + std::log(priors(count));
      const Eigen::ArrayXd top = shares.rowwise().maxCoeff();
      shares = (shares.colwise() - top).max(-40).cast<float>().exp().cast<double>();
      const Eigen::ArrayXd sums = shares.rowwise().sum();
      shares.colwise() /= sums;
      const double last = std::exchange(model.likelihood, (top + sums.log() - broad_).mean());
      const Eigen::ArrayXd held = shares.colwise().sum();
      model.use = VectorXd::Zero(n);
      for (Index q = 0; q < count; ++q) model.use(subsets[q]).array() += held(q) / size;
      if (std::abs(model.likelihood - last) < 2e-5) break;
      // While the noise is wide, strays would take the samples that the planes must grow into.
      if (round >= rounds / 2 || cooling == 0) {
        priors = (held + 1) / size;
        model.strays = priors(count);
      }
      const MatrixXd scatters = products_.transpose() * shares.matrix();
      const double least = std::max(1e-9, cooling * model.noise);
      for (int step = 0; step < 6; ++step) update(model, subsets, scatters, held, least);
    }
  }

 private:
  using Subsets = decltype(Planes::members);

  MatrixXd covariance_of(const Model& model, const Subsets::value_type& subset) const {
    const MatrixXd columns = model.mixing(all, subset);
    return columns * columns.transpose() + model.noise * MatrixXd::Identity(m_, m_);
  }

  Eigen::ArrayXd log_densities(const MatrixXd& covariance) const {
    const Eigen::LLT<MatrixXd> root(covariance);
    const MatrixXd inverse = root.solve(MatrixXd::Identity(m_, m_));
    return -0.5 * (products_ * inverse.reshaped()).array() -
           root.matrixLLT().diagonal().array().log().sum();
  }

  // A step of Fisher scoring on the columns. EM's own step would shrink with the noise.
  void update(Model& model, const Subsets& subsets, const MatrixXd& scatters,
              const Eigen::ArrayXd& held, double least_noise) const {
    const Index size = model.mixing.size();
    MatrixXd fisher = MatrixXd::Identity(size, size),
             gradient = MatrixXd::Zero(m_, model.mixing.cols());
    double across = 0, due = 0;
    for (std::size_t q = 0; q < subsets.size(); ++q) {
      const auto& members = subsets[q];
      const MatrixXd inverse =
          covariance_of(model, members).llt().solve(MatrixXd::Identity(m_, m_));
      const MatrixXd scatter = scatters.col(q).reshaped(m_, m_),
                     columns = model.mixing(all, members);
      const MatrixXd weighted = inverse * columns, inner = columns.transpose() * weighted;
      gradient(all, members) += inverse * scatter * weighted - held(q) * weighted;
      for (Index j = 0; j < m_ - 1; ++j)
        for (Index k = 0; k < m_ - 1; ++k)
          fisher.block(members[j] * m_, members[k] * m_, m_, m_) +=
              held(q) * (inner(j, k) * inverse + weighted.col(k) * weighted.col(j).transpose());
      across += (inverse * scatter * inverse).trace(), due += held(q) * inverse.trace();
    }
    const VectorXd step = fisher.llt().solve(gradient.reshaped());
    model.mixing.reshaped() += step / std::max(1.0, 3 * step.norm());
    model.noise = std::max(least_noise, model.noise * across / (due + 1e-300));
  }

  Index m_;
  MatrixXd points_, products_;
  Eigen::ArrayXd broad_;
};

std::optional<Index> idle_column(const Model& model) {
  Index least = 0;
  if (model.use.minCoeff(&least) < least_use * model.use.mean()) return least;
  const MatrixXd units = model.mixing.colwise().normalized();
  const MatrixXd cosines = (units.transpose() * units).triangularView<Eigen::StrictlyUpper>();
  Index first = 0, second = 0;
  if (cosines.cwiseAbs().maxCoeff(&first, &second) > std::cos(least_angle))
    return model.use(first) < model.use(second) ? first : second;
  return std::nullopt;
}

bool explains(const Model& model) {
  return model.confirmed && model.likelihood > least_gain && model.noise < most_noise &&
         model.strays < most_strays && !idle_column(model);
}

// A wrong matrix can hide its misfit in a wider noise, so the best must be reached twice.
Model search(const Samples& samples, Model best, Index n) {
  const Index m = best.mixing.rows();
  int reached = 0;
  Random random;
  best.confirmed = true;
  if (best.mixing.cols() != n) best.likelihood = -HUGE_VAL;
  for (Index round = 0; round < most_rounds && (reached < 2 || !explains(best)); ++round) {
    std::vector<Model> models(starts_a_round);
    for (Index k = 0; k < starts_a_round; ++k) {
      MatrixXd& mixing = models[k].mixing = MatrixXd(m, n);
      for (Index j = 0; j < n; ++j) {
        // Half of the starts keep all but two of the best columns so far.
        const bool kept = k % 2 == 0 && j < best.mixing.cols() && random.below(n) >= 2;
        mixing.col(j) = kept ? best.mixing.col(j).normalized() : samples.any(random);
      }
    }
    runtime::parallel_for(starts_a_round, [&](Index k) { samples.fit(models[k], 50, 0.75); });
    for (Model& model : models) {
      const double lead = model.likelihood - best.likelihood;
      reached = lead > 2e-3 ? 1 : reached + (lead > -2e-3);
      if (lead > 0) best = std::move(model);
    }
  }
  best.confirmed = reached >= 2;
  return best;
}

}  // namespace

MatrixXd fit_noisy_planes(View<double> x, const MatrixXd& start, std::optional<int> sources) {
  const Index m = x.rows();
  const auto listable = [&](Index n) { return n >= m && choose(n, m - 1) <= most_planes; };
  const Samples samples(x, searched);
  Model best{start, 1e-3};
  while (listable(best.mixing.cols())) {
    samples.fit(best, 30, 0);
    const std::optional<Index> idle = best.use.size() > 0 ? idle_column(best) : std::nullopt;
    if (!idle || best.mixing.cols() <= sources.value_or(m)) break;
    best.mixing.col(*idle) = best.mixing.rightCols(1);
    best = {best.mixing.leftCols(best.mixing.cols() - 1), best.noise};
  }
  const double first = best.likelihood;
  if (sources) {
    if (!listable(*sources)) return start;
    best = search(samples, std::move(best), *sources);
  } else if (!explains(best) || best.noise > wide_noise) {
    // One more column must explain clearly more.
    for (Index n = explains(best) ? best.mixing.cols() + 1 : m; listable(n) && n <= m + 3; ++n) {
      Model next = search(samples, best, n);
      const bool better = next.likelihood > best.likelihood + 0.01;
      if (explains(best) && !better) break;
      if (better || explains(next)) best = std::move(next);
    }
  }
  if (!explains(best))
    return !listable(start.cols()) || best.likelihood < first + 0.1 ? start : MatrixXd(m, 0);
  Samples(x, polished).fit(best, 10, 0);
  return best.mixing.colwise().normalized();
}

}  // namespace unbraid::sparse
