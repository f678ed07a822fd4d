#include "render/close_microphones.hpp"

#include "core/quantile.hpp"
#include "dsp/framing.hpp"
#include "render/track_order.hpp"

namespace unbraid {
namespace {

// For two sources, the sum of what each gains at its own microphone over the other's. A dummy head
// or crossed cardioids give as much in level, but under 1.5 ms. Phones on a table give the delay,
// but less in level.
constexpr double least_decibels = 11, least_seconds = 0.0018;
// Past this the leak is too faint to time.
constexpr double isolated_decibels = 45;

// channels x sources, in decibels, over the bins that hold most of a voice.
MatrixXd levels_of(const Matrices<float>& mixing, double rate) {
  const Framing framing = Framing::of(2 * (mixing.bins() - 1));
  const Index first = framing.bins_to(200, rate) - 1, stop = framing.bins_to(4000, rate);
  const Index step = 1 + (stop - first) / 128;
  MatrixXd sum = MatrixXd::Zero(mixing.outputs(), mixing.inputs());
  for (Index bin = first; bin < stop; bin += step)
    sum.array() += (bin_matrix(mixing, bin).array().abs2() + 1e-30).log10();
  return 10 * sum / static_cast<double>(runtime::ceil_div(stop - first, step));
}

}  // namespace

std::vector<Index> own_microphones(const Matrices<float>& mixing, double rate) {
  const Index n = mixing.inputs();
  if (n < 2) return {};
  MatrixXd levels = levels_of(mixing, rate);
  levels.rowwise() -= levels.colwise().mean().eval();
  // What a channel hears of the farther sources shows its gain.
  for (auto row : levels.rowwise()) row.array() -= quantile({row.begin(), row.end()}, 0.3);
  std::vector<Index> own(n);
  for (Index s = 0; s < n; ++s) levels.col(s).maxCoeff(&own[s]);

  std::vector<double> gains, delays;
  for (Index s = 0; s < n; ++s)
    for (Index t = 0; t < s; ++t)
      if (own[s] != own[t])
        gains.push_back(levels(own[s], s) - levels(own[t], s) + levels(own[t], t) -
                        levels(own[s], t));
  const double gain = quantile(gains, 0.4);
  if (gain > isolated_decibels) return own;
  if (gain < least_decibels || mixing.bins() == 1) return {};
  for (Index s = 0; s < n; ++s)
    for (Index t = 0; t < s; ++t)
      if (own[s] != own[t])
        delays.push_back(gcc_phat(mixing, s, own[s], own[t], rate) +
                         gcc_phat(mixing, t, own[t], own[s], rate));
  return std::abs(median(delays)) > least_seconds * rate ? own : std::vector<Index>();
}

}  // namespace unbraid
