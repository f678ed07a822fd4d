#include "render/track_order.hpp"

#include <numeric>

#include "dsp/fft.hpp"

namespace unbraid {
namespace {

// Microphones up to about 3.4 m apart.
constexpr double longest_delay_seconds = 0.01;

}  // namespace

// Each lane of the FFT tries another fraction of a sample.
double gcc_phat(const Matrices<float>& mixing, Index source, Index base, Index channel,
                double rate) {
  const RealFft<float> fft(2 * (mixing.bins() - 1));
  constexpr Index fractions = 4;
  const Index size = 2 * (mixing.bins() - 1), lanes = mixing.lanes();
  float* work = runtime::scratch<float>(fft.work_size());
  std::fill_n(work, 2 * mixing.bins() * lanes, 0.f);
  const std::complex<double> turn =
      std::polar(1.0, 2 * std::acos(-1.0) / static_cast<double>(size * fractions));
  std::complex<double> shift = 1;
  const Index top = std::min(size / 2, static_cast<Index>(8000 / rate * static_cast<double>(size)));
  for (Index i = 0, bin = 0; bin < top; ++i)
    for (Index lane = 0; lane < lanes && bin < top; ++lane, ++bin, shift *= turn) {
      const float *first = mixing.row(i, source, 2 * base) + lane,
                  *other = mixing.row(i, source, 2 * channel) + lane;
      std::complex<double> phase = std::complex<double>(other[0], other[lanes]) *
                                   std::complex<double>(first[0], -first[lanes]);
      phase /= std::sqrt(std::norm(phase)) + 1e-300;
      for (Index f = 0; f < fractions && bin > 0; ++f, phase *= shift) {
        work[2 * bin * lanes + f] = static_cast<float>(phase.real());
        work[(2 * bin + 1) * lanes + f] = static_cast<float>(phase.imag());
      }
    }
  fft.backward(work);
  const Index steps = size * fractions,
              reach = std::min(steps / 2 - 1,
                               static_cast<Index>(longest_delay_seconds * rate * fractions));
  // The size alone counts, since a microphone may be wired the wrong way round.
  const auto height = [&](Index step) {
    const Index place = step < 0 ? step + steps : step;
    return std::abs(work[place / fractions * lanes + place % fractions]);
  };
  Index best = 0;
  for (Index step = -reach; step <= reach; ++step)
    if (height(step) > height(best)) best = step;
  const double curve = 2 * height(best) - height(best - 1) - height(best + 1);
  return (static_cast<double>(best) +
          (curve > 0 ? (height(best + 1) - height(best - 1)) / (2 * curve) : 0)) /
         fractions;
}

MatrixXd channel_powers(const Matrices<float>& mixing) {
  // Double precision, since a channel may be 200 dB under another.
  Eigen::ArrayXd lanes = Eigen::ArrayXd::Zero(mixing.tile_size());
  const Index last = mixing.count() - 1;
  for (Index i = 0; i < last; ++i) lanes += values_of(mixing, i).cast<double>().square();
  for (Index k = 0; k < lanes.size(); ++k)
    if (k % mixing.lanes() < mixing.bins_in(last))
      lanes(k) += std::pow(double{mixing.tile(last)[k]}, 2);
  return lanes.reshaped(2 * mixing.lanes(), Eigen::AutoSize)
      .colwise()
      .sum()
      .eval()
      .reshaped(mixing.outputs(), mixing.inputs());
}

std::vector<Direction> directions_of(const Matrices<float>& mixing, const MatrixXd& powers,
                                     double rate) {
  const Index sources = mixing.inputs(), others = mixing.outputs() - 1;
  std::vector<Direction> directions(sources);
  if (others == 0) return directions;
  MatrixXd delays = MatrixXd::Zero(others, sources);
  if (mixing.bins() > 1) {
    runtime::parallel_for(delays.size(), [&](Index k) {
      delays(k) = gcc_phat(mixing, k / others, 0, 1 + k % others, rate);
    });
  }
  for (Index s = 0; s < sources; ++s) {
    const double floor = 1e-6 * powers.col(s).maxCoeff() + 1e-300;
    directions[s] = {
        1000 * delays.col(s).mean() / rate,
        10 * std::log10((powers(0, s) + floor) / (powers.col(s).tail(others).mean() + floor))};
  }
  return directions;
}

std::vector<Index> order_of(const std::vector<Direction>& directions) {
  // Delay decides for spaced microphones, and level for coincident ones and for panning.
  const auto lean = [&](Index s) {
    return directions[s].delay_ms + 0.003 * directions[s].level_db;
  };
  std::vector<Index> order(directions.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return lean(a) > lean(b); });
  return order;
}

}  // namespace unbraid
