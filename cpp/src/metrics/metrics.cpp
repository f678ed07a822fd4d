#include "unbraid/metrics.hpp"

#include <cmath>

#include "maths/assignment.hpp"
#include "runtime/require.hpp"

namespace unbraid::metrics {
namespace {

// Past anything that double precision can resolve; it keeps a perfect score finite.
constexpr double highest_db = 400;

double decibels(double signal, double error) {
  if (!(signal > 0)) return -highest_db;
  return std::clamp(10 * std::log10(signal / error), -highest_db, highest_db);
}

// score(estimate, reference) is in dB.
template <class Score>
Scores paired(View<double> estimates, View<double> references, const Score& score) {
  require(estimates.cols() == references.cols(), "the estimates have ", estimates.cols(),
          " samples and the references ", references.cols(), ": they must be equally long");
  require(std::max(estimates.rows(), references.rows()) <= limits::sources, "there are over ",
          limits::sources, " sources: pass (sources, samples)");
  require(references.rows() > 0, "there are no references");
  require_finite(estimates, "an estimate");
  require_finite(references, "a reference");
  MatrixXd guesses =
      MatrixXd::Zero(estimates.cols(), std::max(estimates.rows(), references.rows()));
  guesses.leftCols(estimates.rows()) = as_matrix(estimates).transpose();
  MatrixXd table(references.rows(), guesses.cols());
  for (Index i = 0; i < table.rows(); ++i) {
    const VectorXd truth = as_matrix(references).row(i);
    require(truth.squaredNorm() > 0, "reference ", i, " is silent, so it has no score: remove it");
    for (Index j = 0; j < table.cols(); ++j) table(i, j) = score(guesses.col(j), truth);
  }
  Scores scores;
  for (Index j : best_assignment(table)) {
    scores.db.push_back(table(static_cast<Index>(scores.db.size()), j));
    scores.pairing.push_back(j < estimates.rows() ? std::optional(j) : std::nullopt);
  }
  return scores;
}

}  // namespace

Scores sdr(View<double> estimates, View<double> references) {
  return paired(estimates, references, [](const auto& guess, const VectorXd& truth) {
    return decibels(truth.squaredNorm(), (truth - guess).squaredNorm());
  });
}

Scores si_sdr(View<double> estimates, View<double> references) {
  return paired(estimates, references, [](const auto& guess, const VectorXd& truth) {
    const double gain = truth.dot(guess) / truth.squaredNorm();
    return decibels(gain * gain * truth.squaredNorm(), (gain * truth - guess).squaredNorm());
  });
}

double isr(View<std::complex<double>, 3> demixing, View<std::complex<double>, 3> mixing) {
  const auto [bins, sources, channels] = demixing.shape;
  require(
      bins > 0 && sources > 1 && mixing.shape == decltype(mixing.shape){bins, channels, sources},
      "pass demixing as (bins, sources, channels) and mixing as (bins, channels, sources), "
      "with two sources or more");
  require_finite(demixing, "demixing");
  require_finite(mixing, "mixing");
  // leakage(i, j) is what output i would add to the mean if it were taken for source j.
  MatrixXd leakage = MatrixXd::Zero(sources, sources);
  VectorXd power(sources);
  for (Index bin = 0; bin < bins; ++bin)
    for (Index i = 0; i < sources; ++i) {
      for (Index j = 0; j < sources; ++j) {
        std::complex<double> gain = 0;
        for (Index c = 0; c < channels; ++c) gain += demixing(bin, i, c) * mixing(bin, c, j);
        power(j) = std::norm(gain);
      }
      for (Index j = 0; j < sources; ++j) {
        const double others = power.head(j).sum() + power.tail(sources - j - 1).sum();
        leakage(i, j) += power(j) > 1e-30 * others ? others / power(j) : 1e30;
      }
    }
  const std::vector<Index> order = best_assignment(-leakage);
  double total = 0;
  for (Index i = 0; i < sources; ++i) total += leakage(i, order[i]);
  return decibels(total, static_cast<double>(bins * sources * (sources - 1)));
}

double mixing_error(View<double> estimate, View<double> truth) {
  require(estimate.shape == truth.shape, "the matrices are ", estimate.rows(), " x ",
          estimate.cols(), " and ", truth.rows(), " x ", truth.cols(), ": they must match");
  require_finite(estimate, "the estimate");
  require_finite(truth, "the true matrix");
  MatrixXd guess = as_matrix(estimate), known = as_matrix(truth),
           distance(truth.cols(), truth.cols());
  for (Index j = 0; j < truth.cols(); ++j) guess.col(j).normalize(), known.col(j).normalize();
  for (Index i = 0; i < truth.cols(); ++i)
    for (Index j = 0; j < truth.cols(); ++j)
      distance(i, j) = std::min((known.col(i) - guess.col(j)).squaredNorm(),
                                (known.col(i) + guess.col(j)).squaredNorm());
  const std::vector<Index> order = best_assignment(-distance);
  double total = 0;
  for (Index i = 0; i < truth.cols(); ++i) total += distance(i, order[i]);
  return total;
}

}  // namespace unbraid::metrics
