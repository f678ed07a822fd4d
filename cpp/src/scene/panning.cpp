#include "scene/panning.hpp"

#include "core/quantile.hpp"
#include "dsp/framing.hpp"
#include "dsp/mix.hpp"
#include "dsp/whitening.hpp"
#include "unbraid/ica.hpp"
#include "unbraid/limits.hpp"

namespace unbraid {
namespace {

using Eigen::placeholders::all;

MatrixXd some_samples(AudioView audio) {
  return as_matrix(audio)(all, Eigen::seq(0, audio.cols() - 1, 1 + audio.cols() / 20'000))
      .cast<double>();
}

}  // namespace

sparse::PatchColumns find_panning(AudioView audio, double rate, Index wanted) {
  // Many channels add cost, and nothing that their strongest combinations lack.
  const Index usual = std::max<Index>(6, wanted);
  const MatrixXd samples = usual < audio.rows() ? some_samples(audio) : MatrixXd();
  // Unless there may be a source for each.
  const Index size = usual < audio.rows() && wanted == 0
                         ? std::clamp<Index>(rank(samples * samples.transpose(), 1e-7), usual, 12)
                         : usual;
  if (size < audio.rows()) {
    const MatrixXd rows = strongest_rows(samples, size);
    sparse::PatchColumns found = find_panning(mix(rows, audio), rate, wanted);
    found.mixing = rows.transpose() * found.mixing;
    return found;
  }
  const auto patches_at = [&](double seconds) {
    const Framing framing = Framing::lasting(seconds, rate);
    const Index bins = framing.bins_to(active_hertz, rate);
    sparse::LocalCovariances local =
        sparse::patch_covariances(analyse(audio, framing, bins), 30'000);
    local.values /= static_cast<double>(framing.window);
    return local;
  };
  // Low notes need a long window to come apart.
  sparse::LocalCovariances local[2];
  runtime::parallel_jobs(2, audio.size(),
                         [&](Index k) { local[k] = patches_at(k == 0 ? 0.064 : 0.192); });
  local[0].append(local[1]);
  return sparse::columns_from(local[0], wanted);
}

void PanningTally::add(const sparse::PatchColumns& found, Index samples) {
  constexpr double same_angle = 0.05;  // radians
  impurities_.push_back(found.impurity);
  const auto earlier = static_cast<Index>(columns_.size());
  for (Index k = 0; k < found.mixing.cols(); ++k) {
    const Column own{found.mixing.col(k), k < found.clear ? static_cast<double>(samples) : 0};
    const auto cosine = [&](const Column& other) { return other.direction.dot(own.direction); };
    const auto end = columns_.begin() + earlier;
    const auto nearest =
        std::max_element(columns_.begin(), end, [&](const Column& a, const Column& b) {
          return std::abs(cosine(a)) < std::abs(cosine(b));
        });
    if (nearest == end || std::abs(cosine(*nearest)) < std::cos(same_angle)) {
      columns_.push_back(own);
    } else if (own.clear_for > 0) {
      nearest->direction = (nearest->clear_for * nearest->direction +
                            std::copysign(own.clear_for, cosine(*nearest)) * own.direction)
                               .normalized();
      nearest->clear_for += own.clear_for;
    }
  }
  std::stable_sort(columns_.begin(), columns_.end(),
                   [](const Column& a, const Column& b) { return a.clear_for > b.clear_for; });
  columns_.resize(std::min<std::size_t>(columns_.size(), limits::sources));
}

void PanningTally::change_channels(const MatrixXd& change) {
  for (Column& column : columns_) column.direction = (change * column.direction).normalized();
}

sparse::PatchColumns PanningTally::columns() const {
  sparse::PatchColumns result;
  result.impurity = median(impurities_);
  if (!columns_.empty()) result.mixing.resize(columns_[0].direction.size(), columns_.size());
  for (Index k = 0; k < result.mixing.cols(); ++k) {
    result.mixing.col(k) = columns_[k].direction;
    result.clear += columns_[k].clear_for > 0;
  }
  return result;
}

Index strong_dimensions(AudioView audio) {
  const MatrixXd samples = some_samples(audio);
  const VectorXd powers = symmetric_eigen(samples * samples.transpose()).values;
  return std::max<Index>(1, (powers.array() > 0.02 * powers.maxCoeff()).count());
}

MatrixXd panning_from_samples(AudioView audio, Index sources) {
  const MatrixXd samples = some_samples(audio);
  IcaOptions options;
  options.sources = std::clamp<Index>(rank(samples * samples.transpose(), 1e-12), 1, sources);
  return as_matrix(ica(as_view(samples), options).mixing.view()).colwise().normalized();
}

}  // namespace unbraid
