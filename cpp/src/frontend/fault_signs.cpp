#include "frontend/fault_signs.hpp"

#include "core/quantile.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;
using Flags = Eigen::Array<bool, Eigen::Dynamic, 1>;

// Times are in steps of 10 ms, and levels in decibels.
constexpr Index shortest_stuck = 100, shortest_side = 200, burst_gap = 30;
// A gate, or the far end of a call, falls silent after every turn. A fault is rare.
constexpr std::size_t most_long_silences = 2;
constexpr float least_burst = 14, least_gain_change = 1.5f;

ArrayXf chosen(const ArrayXf& values, const Flags& flags) {
  ArrayXf result(flags.count());
  for (Index t = 0, k = 0; t < values.size(); ++t)
    if (flags(t)) result(k++) = values(t);
  return result;
}

float correlation_of(ArrayXf a, ArrayXf b) {
  if (a.size() < 3) return 0;
  a -= a.mean(), b -= b.mean();
  return (a * b).sum() / std::sqrt(a.square().sum() * b.square().sum() + 1e-9f);
}

// The runs in which a level stays near its mean so far, as noise does and speech does not.
std::vector<Stretch> steady_runs(const ArrayXf& level) {
  std::vector<Stretch> runs;
  for (Index start = 0, stop; start < level.size(); start = stop) {
    double sum = level(start);
    for (stop = start + 1;
         stop < level.size() && std::abs(level(stop) - sum / static_cast<double>(stop - start)) < 4;
         ++stop)
      sum += level(stop);
    if (stop - start >= shortest_stuck || level(start) == silence_decibels)
      runs.push_back({start, stop});
  }
  return runs;
}

// Where the mean of the good steps changes most.
Index change_point(const ArrayXf& values, const Flags& good) {
  const auto count = static_cast<double>(good.count());
  const double mean = good.select(values, 0).cast<double>().sum() / std::max(1.0, count);
  double sum = 0, before = 0, most = 0;
  Index best = 0;
  for (Index t = 0; t < values.size(); ++t) {
    if (!good(t)) continue;
    sum += values(t) - mean, ++before;
    if (before < shortest_side || count - before < shortest_side) continue;
    if (const double score = sum * sum / (before * (count - before)); score > most)
      most = score, best = t + 1;
  }
  return best;
}

class Inspection {
 public:
  Inspection(Levels levels, const std::vector<Fault>& known, Index seen)
      : levels_(std::move(levels)),
        steps_(levels_.treble.rows()),
        channels_(levels_.treble.cols()),
        seen_(seen),
        known_(known),
        lfe_(has_lfe(levels_)),
        good_(levels_.treble > silence_decibels) {
    if (lfe_) good_.col(lfe_channel) = false;
    for (const Fault& fault : known) allow_for(fault);
  }

  std::vector<Fault> faults() {
    for (Index c = 0; c < channels_; ++c) find_outages(c);
    if (gated_) return found_;
    balanced_ = is_balanced();
    for (const ArrayXXf* level : {&levels_.treble, &levels_.whole}) find_bursts(*level);
    for (Index k = 0; k < 8 && find_change({0, steps_}, 2); ++k) continue;
    return found_;
  }

 private:
  template <class Values>
  static auto part(Values&& values, Stretch time) {
    return values.segment(time.start, time.stop - time.start);
  }

  void allow_for(const Fault& fault) {
    const Index c = fault.channel, start = std::min(steps_, fault.time.start),
                rest = steps_ - start;
    if (!fault.is_change()) part(good_.col(c), {start, std::min(steps_, fault.time.stop)}) = false;
    if (fault.kind == Fault::gain)
      for (ArrayXXf* level : {&levels_.treble, &levels_.whole})
        level->col(c).tail(rest) -= static_cast<float>(20 * std::log10(fault.factor));
    if (fault.kind == Fault::polarity)
      for (Index pair : {c, (c + channels_ - 1) % channels_})
        levels_.correlation.col(pair).tail(rest) *= -1;
  }

  void report(Fault fault) {
    allow_for(fault);
    if (fault.is_change() || fault.time.stop > seen_) found_.push_back(fault);
  }

  // The mean of the other channels that work, each against its usual level, and where any does.
  std::pair<ArrayXf, Flags> others(const ArrayXXf& level, Index c) const {
    ArrayXf sum = ArrayXf::Zero(steps_), count = sum;
    for (Index k = 1; k < std::min<Index>(channels_, 4); ++k) {
      const Index o = (c + k) % channels_;
      const auto good = good_.col(o).cast<float>();
      sum += good * (level.col(o) - (good * level.col(o)).sum() / (good.sum() + 1e-9f)),
          count += good;
    }
    return {sum / count.max(1), count > 0};
  }

  // Whether the channels keep their balance as talkers change, as those of an array do.
  bool is_balanced() const {
    constexpr Index span = 50;
    const ArrayXf all = levels_.treble.rowwise().maxCoeff();
    const float loud = level_at(all, 0.4);
    std::vector<ArrayXf> balances;
    for (Index t = 0; t + span <= steps_; t += span)
      if (good_.middleRows(t, span).all() && all.segment(t, span).mean() > loud)
        balances.push_back(levels_.treble.middleRows(t, span).colwise().mean().transpose());
    std::vector<double> alike;
    for (Index t = 0; t + 2 * span <= steps_; t += 2 * span)
      if (good_.middleRows(t, 2 * span).all() && all.segment(t, 2 * span).mean() > loud)
        alike.push_back(correlation_of(levels_.treble.col(0).segment(t, 2 * span),
                                       levels_.treble.col(channels_ - 1).segment(t, 2 * span)));
    if (median(alike) < 0.7) return false;
    // A fault upsets it once or twice.
    std::size_t upsets = 0;
    for (std::size_t k = 3; k < balances.size(); ++k) {
      const ArrayXf change = balances[k] - balances[k - 3];
      upsets += change.maxCoeff() - change.minCoeff() > 8;
    }
    return upsets <= std::min(balances.size() / 3, 6 + balances.size() / 10) && balances.size() > 3;
  }

  void find_outages(Index c) {
    const ArrayXf own = levels_.treble.col(c);
    const std::vector<Stretch> runs = steady_runs(own);
    if (runs.empty() || (c == lfe_channel && lfe_)) return;
    const auto [other, heard] = others(levels_.treble, c);
    Flags varying = heard && good_.col(c);
    for (const Stretch run : runs) part(varying, run) = false;
    const ArrayXf usual = chosen(own, varying);
    const float floor = level_at(usual, 0.03);
    const float alike = usual.size() >= 50 ? correlation_of(usual, chosen(other, varying)) : 0;
    const bool follows = alike > 0.5f;
    const float balance = level_at(chosen(own - other, varying), 0.5);
    const ArrayXf departure = (own - other - balance).abs();
    std::vector<Fault> suspects;
    std::size_t long_ones = 0;
    for (const Stretch run : runs) {
      const float level = own((run.start + run.stop) / 2);
      const bool silent = level == silence_decibels;
      const Fault fault{silent ? Fault::silent : Fault::stuck, c, run};
      if (std::any_of(known_.begin(), known_.end(), [&](const Fault& old) {
            return old.channel == c && old.kind == fault.kind && run.start < old.time.stop &&
                   old.time.start < run.stop;
          })) {
        report(fault);
        continue;
      }
      const ArrayXf meanwhile = chosen(part(other, run), part(heard, run));
      // A held note is steady too, but stays in step with the other channels.
      const bool unheard = level_at(meanwhile, 0.9) - level_at(meanwhile, 0.1) > 8 &&
                           level_at(chosen(part(departure, run), part(heard, run)), 0.9) > 8;
      if (silent ? 2 * meanwhile.size() < run.stop - run.start : !unheard) continue;
      // A recorder may start minutes late.
      if (silent && run.stop - run.start == steps_ && steps_ > 6000) report(fault);
      long_ones += run.stop - run.start >= shortest_stuck;
      // Hiss at the level of the room's noise may be a pause, unless the channel never misses a
      // sound.
      const bool deaf = alike > 0.85f && run.stop - run.start > 3 * shortest_stuck;
      if (follows && (silent || deaf || std::abs(level - floor) > 6)) suspects.push_back(fault);
    }
    // A fault cuts in and out whatever the sound is doing, and the channel is as usual beside it.
    const auto is_odd = [&](Index t) {
      return t >= 0 && t < steps_ && varying(t) && departure(t) > 9;
    };
    std::size_t odd = 0;
    bool inner = false;
    for (const Fault& fault : suspects) {
      const auto [start, stop] = fault.time;
      odd += fault.kind == Fault::silent && (is_odd(start - 2) || is_odd(stop + 1));
      inner = inner || (stop - start >= shortest_stuck && start > 0 && stop < steps_);
    }
    if (long_ones > most_long_silences || (long_ones > 0 && !follows) ||
        (suspects.size() > 2 && (2 * odd > suspects.size() || (inner && long_ones > 1))))
      gated_ = true;
    else
      for (const Fault& fault : suspects) report(fault);
  }

  // Knocks, crackles and wind: loud in one channel, with no trace in the others.
  void find_bursts(const ArrayXXf& level) {
    for (Index c = 0; c < channels_; ++c) {
      const auto [other, heard] = others(level, c);
      const Flags good = heard && good_.col(c);
      const ArrayXf own = level.col(c), usual = chosen(own - other, good);
      if (usual.size() < shortest_side || usual.maxCoeff() - usual.mean() < least_burst / 2)
        continue;
      const float middle = level_at(usual, 0.4);
      const ArrayXf excess = good.select(own - other - middle, 0);
      // A talker's own microphone is often far louder than the others.
      const float least =
          std::clamp(6 * (middle - level_at(usual, 0.1)), least_burst, 2 * least_burst);
      // Then only what is far louder than that talker is a burst.
      const float loud = balanced_ ? level_at(chosen(other, good), 0.7) + middle
                                   : level_at(chosen(own, good_.col(c)), 0.98) + 10;
      std::vector<Fault> bursts;
      for (const Stretch run : runs_of(excess > least / 2, burst_gap)) {
        if (!balanced_ && run.stop - run.start >= burst_gap) continue;
        if (!(part(excess, run) > least && part(own, run) > loud).any()) continue;
        const Stretch near{std::max<Index>(0, run.start - burst_gap),
                           std::min(steps_, run.stop + burst_gap)};
        const Flags counts = part(good, near);
        const Stretch judged = run.stop - run.start > burst_gap ? run : near;
        // Nor is another channel's silence a burst in this one.
        if (level_at(chosen(part(other, near), counts), 0.5) >
                level_at(chosen(other, good), 0.02) - 6 &&
            (part(excess, run).maxCoeff() > (balanced_ ? 1.25f : 2) * least_burst ||
             correlation_of(chosen(part(own, judged), part(good, judged)),
                            chosen(part(other, judged), part(good, judged))) < 0.5f))
          bursts.push_back({Fault::burst, c, run});
      }
      // Bursts all through a take are somebody's voice.
      Index total = 0;
      for (const Fault& fault : bursts) total += fault.time.stop - fault.time.start;
      const bool rare = bursts.size() <= 3 ||
                        (excess.abs() < 4).count() > 0.85 * static_cast<double>(steps_ - total);
      for (const Fault& fault : bursts)
        if (rare) report(fault);
    }
  }

  // The medians of some values before and after a step, in quiet (row 0) and loud (row 1) moments.
  // A new talker changes only the loud ones, and a new noise only the quiet.
  static std::optional<Eigen::Array22f> sides_of(const ArrayXf& values, const ArrayXf& level,
                                                 const Flags& good, Index at) {
    Eigen::Array22f sides;
    for (Index side = 0; side < 2; ++side) {
      const Stretch time = side == 0 ? Stretch{0, at} : Stretch{at, values.size()};
      const ArrayXf own = chosen(part(values, time), part(good, time)),
                    loudness = chosen(part(level, time), part(good, time));
      const float quiet = level_at(loudness, 0.1), loud = level_at(loudness, 0.6);
      if (loud < quiet + 6) return std::nullopt;
      sides.col(side) << level_at(chosen(own, loudness <= quiet), 0.5),
          level_at(chosen(own, loudness >= loud), 0.5);
    }
    return sides;
  }

  // Reports the plainest change of gain or polarity. One that is later undone shows in a part.
  bool find_change(Stretch time, int depth) {
    std::optional<Fault> best;
    float plainest = 0, strongest = 0;
    Index split = 0;
    std::vector<Index> flips(channels_, -1);
    for (Index c = 0; c < channels_; ++c) {
      const auto [all, heard] = others(levels_.treble, c);
      const ArrayXf own = part(levels_.treble.col(c), time), other = part(all, time);
      const Flags good = part(heard && good_.col(c), time);
      if (const Index at = change_point(own - other, good); at > 0) {
        const auto mean = [&](Stretch side) {
          return chosen(part(own - other, side), part(good, side)).mean();
        };
        const float shift = mean({at, own.size()}) - mean({0, at});
        if (std::abs(shift) > std::max(strongest, least_gain_change / 2))
          strongest = std::abs(shift), split = at;
        ArrayXf level = own + other;
        level.tail(own.size() - at) -= shift;
        const auto sides = std::abs(shift) > least_gain_change
                               ? sides_of(own - other, level, good, at)
                               : std::nullopt;
        const Eigen::Array2f change =
            sides ? (sides->col(1) - sides->col(0)).eval() : Eigen::Array2f(0, 0);
        const float size = change.abs().minCoeff();
        if (size > least_gain_change && std::abs(change(0) - change(1)) < 0.3f * size) {
          // Two channels differ alike, but only one's own noise has moved.
          const Eigen::Array22f alone = *sides_of(own, level, good, at);
          const float plainness =
              channels_ > 2 ? size : 1 / (std::abs(alone(0, 1) - alone(0, 0) - change(0)) + 1);
          const float moved =
              level_at(chosen(own.tail(own.size() - at), good.tail(own.size() - at)), 0.02) -
              level_at(chosen(own.head(at), good.head(at)), 0.02);
          // Low sound differs least between microphones, so it measures the change best.
          const auto low = sides_of(
              part(levels_.whole.col(c) - others(levels_.whole, c).first, time), level, good, at);
          const float finer = (low->col(1) - low->col(0)).mean();
          const float decibels = std::abs(finer - change.mean()) < 1 ? finer : change.mean();
          ArrayXf rest = own - other - mean({0, at});
          rest.tail(own.size() - at) -= shift;
          const auto spread = 1.5f * level_at(chosen(rest.abs(), good), 0.5);
          if (plainness > plainest && ((balanced_ && size > 1.3f * spread) ||
                                       (std::min(at, own.size() - at) > 5 * shortest_side &&
                                        std::abs(moved - change(0)) < 0.15f * size &&
                                        std::abs(finer - change(0)) < 0.2f * size)))
            plainest = plainness,
            best = {
                Fault::gain, c, {time.start + at, time.start + at}, std::pow(10, decibels / 20)};
        }
      }
      const ArrayXf alike = part(levels_.correlation.col(c), time);
      const Flags both = good && part(good_.col((c + 1) % channels_), time);
      const Index at = change_point(alike, both);
      if (at == 0 || alike.head(at).mean() * alike.tail(alike.size() - at).mean() > -0.01f) {
        if (at > 0 && split == 0 &&
            std::abs(alike.head(at).mean() - alike.tail(alike.size() - at).mean()) > 0.3f)
          split = at;
        continue;
      }
      if (const auto sides = sides_of(alike, other, both, at);
          sides && (sides->rowwise().prod() < -0.05f).all() &&
          (sides->rowwise().sum().abs() < 0.3f * sides->abs().rowwise().sum()).all())
        flips[c] = time.start + at;
      else if (split == 0)
        split = at;
    }
    // The last of two channels is blamed, which leaves the reference as it was.
    for (Index c = 0; c < channels_; ++c)
      if (const Index at = flips[c];
          at > 0 && std::abs(flips[(c + channels_ - 1) % channels_] - at) < 20)
        best = {Fault::polarity, c, {at, at}, -1};
    if (best) report(*best);
    return best || (depth > 0 && split > 0 &&
                    (find_change({time.start, time.start + split}, depth - 1) ||
                     find_change({time.start + split, time.stop}, depth - 1)));
  }

  Levels levels_;
  Index steps_, channels_, seen_;
  const std::vector<Fault>& known_;
  bool lfe_;
  Eigen::Array<bool, Eigen::Dynamic, Eigen::Dynamic> good_;
  bool balanced_ = false;
  bool gated_ = false;  // whether some channel falls silent by design
  std::vector<Fault> found_;
};

}  // namespace

std::vector<Fault> find_faults(Levels levels, const std::vector<Fault>& known, Index seen) {
  return Inspection(std::move(levels), known, seen).faults();
}

}  // namespace unbraid
