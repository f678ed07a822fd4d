#include "scene/walkers.hpp"

#include "dsp/levels.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;
using Flags = Eigen::Array<bool, Eigen::Dynamic, Eigen::Dynamic>;

// The echoes that reach the microphones change within centimetres, above all in the high bins. So
// a walker's frames are less alike most of a second apart than a fifth of a second apart.
constexpr Index near_lags[] = {4, 5, 6, 7}, far_lags[] = {17, 21, 25, 29}, first_bin = 96;
// The ratio of the two. In simulated and measured rooms, 98% of seats were over the first.
constexpr float surely_moving = 0.92f, perhaps_moving = 0.97f;
// Someone who stays longer in one place only sways there.
constexpr double longest_stay = 8;
// In a shorter clip the ratio is mostly chance.
constexpr double shortest_seconds = 15;
// Places that both sound for longer than this at a time are two people.
constexpr double longest_together = 1.2;

// For each place, how alike the directions of two of its frames are at these lags.
ArrayXf likeness_at(const Index (&lags)[4], const Onsets& onsets, const Flags& owns) {
  const Spectrogram<float>& x = onsets.x;
  const Index lanes = x.lanes(), m = x.channels(), first = first_bin / lanes;
  // Long recordings have frames to spare.
  const Index step = 1 + x.frames() / 2000;
  const Eigen::ArrayXXf sums = runtime::parallel_sum(
      std::max<Index>(0, x.count() - first), 1, Eigen::ArrayXXf::Zero(owns.rows(), 2).eval(),
      [&](Index k, Index) {
        Eigen::ArrayXXf own = Eigen::ArrayXXf::Zero(owns.rows(), 2);
        ArrayXf real(lanes), imaginary(lanes), weights(lanes);
        const auto rising = lanes_of(onsets.rising, first + k);
        for (Index t = 0, place = 0; t < x.frames(); t += step) {
          if (!owns.col(t).maxCoeff(&place)) continue;
          for (Index lag : lags) {
            if (t + lag >= x.frames() || !owns(place, t + lag)) continue;
            const auto a = Eigen::ArrayXXf::Map(x.row(first + k, t, 0), lanes, 2 * m),
                       b = Eigen::ArrayXXf::Map(x.row(first + k, t + lag, 0), lanes, 2 * m);
            real.setZero(), imaginary.setZero();
            for (Index r = 0; r < 2 * m; r += 2) {
              real += a.col(r) * b.col(r) + a.col(r + 1) * b.col(r + 1);
              imaginary += a.col(r) * b.col(r + 1) - a.col(r + 1) * b.col(r);
            }
            weights = rising.col(t) * rising.col(t + lag);
            own(place, 0) +=
                (weights * (real.square() + imaginary.square() - 1 / static_cast<float>(m))).sum();
            own(place, 1) += weights.sum();
          }
        }
        return own;
      });
  return sums.col(0) / (sums.col(1) + 1e-9f);
}

// The longest time for which a condition holds, with gaps of up to `gap` frames.
template <class Row>
double longest_of(const Row& holds, Index gap, double frame_seconds) {
  Index longest = 0;
  for (const Stretch run : runs_of(holds.transpose(), gap))
    longest = std::max(longest, run.stop - run.start);
  return static_cast<double>(longest) * frame_seconds;
}

}  // namespace

std::vector<std::pair<Index, Index>> walks_among(const std::vector<Candidate>& places,
                                                 const Onsets& onsets, const Evidence& evidence) {
  const Index n = evidence.rows();
  if (n < 2 || static_cast<double>(onsets.frames()) * onsets.frame_seconds < shortest_seconds)
    return {};
  const Eigen::ArrayXXf near = smoothed(evidence, 2);
  const Eigen::ArrayXXf shares = (near > 0.03f).select(near.rowwise() / near.colwise().sum(), 0);
  const Flags owns = shares > 0.6f;
  const ArrayXf close = likeness_at(near_lags, onsets, owns);
  ArrayXf persistence = (close > 0.05f).select(likeness_at(far_lags, onsets, owns) / close, 1);
  for (Index a = 0; a < n; ++a)
    if (longest_of(owns.row(a), 10, onsets.frame_seconds) > longest_stay) persistence(a) = 1;
  if (persistence.minCoeff() > surely_moving) return {};

  std::vector<Profile> profiles;
  for (const Candidate& place : places) profiles.push_back(profile_of(place));
  std::vector<std::pair<Index, Index>> pairs;
  for (Index a = 0; a < n; ++a)
    for (Index b = 0; b < a; ++b) {
      // A doubtful place joins only if it is seldom heard, and lies beside one that moves.
      const Index doubtful = persistence(a) > persistence(b) ? a : b;
      const float share =
          static_cast<float>(owns.row(doubtful).count()) / static_cast<float>(owns.count());
      const bool minor = share < (persistence(doubtful) < perhaps_moving ? 0.2f : 0.06f);
      const bool alike = persistence(a + b - doubtful) < surely_moving &&
                         (persistence(doubtful) < surely_moving ||
                          (minor && profiles[a].cosine(profiles[b]) > 0.2f));
      if (alike && longest_of((shares.row(a).min(shares.row(b)) > 0.15f).eval(), 8,
                              onsets.frame_seconds) < longest_together)
        pairs.emplace_back(b, a);
    }
  return pairs;
}

}  // namespace unbraid
