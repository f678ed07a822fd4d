#include "dsp/levels.hpp"

#include "core/quantile.hpp"

namespace unbraid {

Levels::Levels(AudioView audio, Index step) {
  const Index m = audio.rows(), steps = audio.cols() / step, lag = std::max<Index>(1, step / 80);
  whole = treble = correlation = peak = Eigen::ArrayXXf(steps, m);
  runtime::parallel_ranges(steps, 128, [&](Index start, Index stop) {
    Eigen::ArrayXXf frame(step, m);
    Eigen::ArrayXf powers(m), changes(m);
    for (Index k = start; k < stop; ++k) {
      for (Index c = 0; c < m; ++c) {
        auto x = frame.col(c);
        const float* from = &audio(c, k * step);
        if (audio.strides[1] == 1) std::copy_n(from, step, x.data());
        for (Index t = 0; audio.strides[1] != 1 && t < step; ++t) x(t) = from[t * audio.strides[1]];
        // At a peak of one, no level overflows.
        x *= 1 / std::max(peak(k, c) = x.abs().maxCoeff(), 1e-37f);
        x -= x.mean();
        powers(c) = x.square().sum();
        changes(c) = (x.tail(step - lag) - x.head(step - lag)).square().sum();
      }
      for (Index c = 0; c < m; ++c) {
        const Index next = (c + 1) % m;
        whole(k, c) = powers(c), treble(k, c) = changes(c);
        correlation(k, c) =
            (frame.col(c) * frame.col(next)).sum() / std::sqrt(powers(c) * powers(next) + 1e-20f);
      }
    }
  });
  constexpr float decibels = 4.3429448f;
  const Eigen::ArrayXXf scale = 2 * peak.log();
  for (Eigen::ArrayXXf* level : {&whole, &treble})
    *level = (decibels * (level->log() + scale)).max(silence_decibels);
}

bool has_lfe(const Levels& levels) {
  const auto brightness = [&](Index c) {
    const auto sounding = levels.whole.col(c) > levels.whole.col(c).maxCoeff() - 30;
    return sounding.select(levels.treble.col(c) - levels.whole.col(c), 0).sum() /
           static_cast<float>(sounding.count());
  };
  return may_have_lfe(levels.whole.cols()) && levels.whole.rows() > 0 &&
         brightness(lfe_channel) < std::min(-19.f, brightness(lfe_channel - 1) - 6);
}

std::vector<Stretch> runs_of(const Eigen::Array<bool, Eigen::Dynamic, 1>& flags, Index gap) {
  std::vector<Stretch> runs;
  for (Index t = 0; t < flags.size(); ++t) {
    if (!flags(t)) continue;
    if (runs.empty() || t - runs.back().stop > gap) runs.push_back({t, t});
    runs.back().stop = t + 1;
  }
  return runs;
}

float level_at(const Eigen::ArrayXf& values, double share) {
  return static_cast<float>(quantile({values.begin(), values.end()}, share));
}

}  // namespace unbraid
