#include "scene/candidates.hpp"

namespace unbraid {
namespace {

// These were chosen on simulated and measured meetings of 1 to 8 talkers, with noise at 0 to 25 dB.
// Two candidates with more affinity than these are surely, and probably, one place.
constexpr float sure_affinity = 1, least_affinity = 0.85f;
// What it adds to the affinity if their pieces always lie side by side.
constexpr float interleaving_weight = 0.3f;
// A candidate that the sum of two others explains better than this is those two at once.
constexpr float most_overlap = 0.82f;
// The clatter of a cafe stays under this, and a talker as loud as the cafe is above it.
constexpr float least_salience = 0.0017f;
constexpr Index least_pieces = 3;
// A few pieces can seem focused by chance, so the focus times the root of their number must be
// this.
// More pieces need no such proof, since microphones far apart give even a talker little focus.
constexpr float least_proof = 0.19f, few_pieces = 8;
// A decision this near its mark is a close call.
constexpr float close_affinity = 0.04f;

// Between microphones far apart, a talker who leans changes the higher bands past recognition. The
// low bins then speak for them, with this much added to their cosine. Close microphones make all
// seats alike there, so it falls steeply with the coherence.
float low_offset(const Onsets& onsets) {
  return std::min(0.06f, 0.26f - 3.3f * onsets.low_coherence);
}

// The share of the rarer one's pieces that lie right beside the other's. Parts of one talker mingle
// within a turn, and two talkers only where their turns meet.
float interleaving(const Candidate& a, const Candidate& b) {
  if (!a.known.empty() && !b.known.empty()) return 0;
  // A source that was met earlier is given the benefit of the doubt.
  if (a.starts.empty() || b.starts.empty()) return 0.5f;
  if (a.starts.size() > b.starts.size()) return interleaving(b, a);
  const Index reach = 2 * piece_frames;
  const auto beside = std::count_if(a.starts.begin(), a.starts.end(), [&](Index start) {
    const auto next = std::lower_bound(b.starts.begin(), b.starts.end(), start - reach);
    return next != b.starts.end() && *next <= start + reach;
  });
  return static_cast<float>(beside) / static_cast<float>(a.starts.size());
}

class Settlement {
 public:
  Settlement(std::vector<Candidate> candidates, const Onsets& onsets)
      : onsets_(onsets), all_(std::move(candidates)) {
    std::stable_sort(all_.begin(), all_.end(),
                     [](const Candidate& a, const Candidate& b) { return a.pieces > b.pieces; });
    for (const Candidate& candidate : all_) {
      profiles_.push_back(profile_of(candidate));
      lows_.emplace_back(candidate.directions, onsets.low);
    }
    affinities_ = cosines_.setZero(all_.size(), all_.size());
    for (Index a = 0; a < cosines_.rows(); ++a) alive_.push_back(a);
    for (Index a : alive_) compare(a);
  }

  std::vector<Candidate> result() && {
    std::vector<Candidate> kept;
    for (Index a : alive_) kept.push_back(std::move(all_[a]));
    return kept;
  }

  struct Pair {
    float affinity = -1e9f;
    Index a = 0, b = 0;
  };
  Pair nearest() const {
    Pair best;
    for (Index a : alive_)
      for (Index b : alive_)
        if (a < b && affinities_(a, b) > best.affinity && may_join(a, b))
          best = {affinities_(a, b), a, b};
    return best;
  }

  // Joins the nearest two, until none are this near or only `least` are left.
  void join_above(float affinity, Index least) {
    for (Pair pair; size() > least && (pair = nearest()).affinity > affinity;) {
      Candidate &a = all_[pair.a], &b = all_[pair.b];
      add_covariance(a.directions, 0, b.directions);
      // Whoever is heard at length outside a label's turns is not that label.
      if (a.label != b.label)
        a.label = 4 * (a.label < 0 ? a : b).pieces > a.pieces + b.pieces &&
                          !is_last_of_label(pair.a) && !is_last_of_label(pair.b)
                      ? -1
                      : std::max(a.label, b.label);
      a.pieces += b.pieces;
      a.starts.insert(a.starts.end(), b.starts.begin(), b.starts.end());
      std::sort(a.starts.begin(), a.starts.end());
      a.known.insert(a.known.end(), b.known.begin(), b.known.end());
      alive_.erase(std::find(alive_.begin(), alive_.end(), pair.b));
      profiles_[pair.a] = profile_of(a);
      lows_[pair.a] = {a.directions, onsets_.low};
      compare(pair.a);
    }
  }

  // Drops the one with the highest score, until none has over `mark` or only `least` are left.
  template <class Score>
  void drop_above(float mark, Index least, const Score& score) {
    while (size() > least) {
      std::vector<float> scores;
      for (Index a : alive_) scores.push_back(is_last_of_label(a) ? -1e9f : score(a));
      const auto worst = std::max_element(scores.begin(), scores.end());
      if (!(*worst > mark)) return;
      alive_.erase(alive_.begin() + (worst - scores.begin()));
    }
  }

  float pieces(Index a) const { return static_cast<float>(all_[a].pieces); }
  float focus(Index a) const { return profiles_[a].focus; }
  float salience(Index a) const { return profiles_[a].salience; }

  // The cosine between a candidate and the best sum of two others that are heard about as much or
  // more. Two talkers at once are also less focused than either.
  float as_overlap(Index c) const {
    float best = 0;
    for (Index a : alive_)
      for (Index b : alive_) {
        if (a >= b || a == c || b == c || std::min(pieces(a), pieces(b)) < 0.7f * pieces(c))
          continue;
        const float between = cosines_(a, b), to_a = cosines_(a, c), to_b = cosines_(b, c);
        const float of_a = to_a - between * to_b, of_b = to_b - between * to_a;
        if (std::abs(between) > 0.7f || std::min(of_a, of_b) <= 0.2f * std::max(of_a, of_b))
          continue;
        const float blur =
            1 - profiles_[c].focus / std::min(profiles_[a].focus, profiles_[b].focus);
        best = std::max(best, std::sqrt((of_a * to_a + of_b * to_b) / (1 - between * between)) +
                                  0.2f * std::clamp(blur, -0.5f, 0.5f));
      }
    return best;
  }

 private:
  Index size() const { return static_cast<Index>(alive_.size()); }

  bool may_join(Index a, Index b) const {
    return all_[a].label == all_[b].label || std::min(all_[a].label, all_[b].label) < 0;
  }

  bool is_last_of_label(Index a) const {
    return all_[a].label >= 0 && std::none_of(alive_.begin(), alive_.end(), [&](Index b) {
             return b != a && all_[b].label == all_[a].label;
           });
  }

  void compare(Index a) {
    for (Index b : alive_) {
      const float low = lows_[a].cosine(lows_[b]), mingled = interleaving(all_[a], all_[b]);
      const float cosine = std::max(profiles_[a].cosine(profiles_[b]), low + low_offset(onsets_));
      cosines_(a, b) = cosines_(b, a) = cosine;
      affinities_(a, b) = affinities_(b, a) = are_mirrored(a, b, low, mingled)
                                                  ? std::min(cosine, 0.8f)
                                                  : cosine + interleaving_weight * mingled;
    }
  }

  // A line of microphones hears the same direct sound from in front as from behind. But the echoes
  // of two such seats differ in the low bins, where leaning changes nothing. That shows only if
  // both are heard clearly and for long enough.
  bool are_mirrored(Index a, Index b, float low, float mingled) const {
    return low < 0.94f && low_offset(onsets_) < -0.05f && mingled < 0.55f &&
           std::min(pieces(a), pieces(b)) >= 10 &&
           std::min(profiles_[a].weight, profiles_[b].weight) > 0.1f;
  }

  const Onsets& onsets_;
  std::vector<Candidate> all_;
  std::vector<Profile> profiles_;
  std::vector<LowProfile> lows_;
  Eigen::MatrixXf cosines_, affinities_;
  std::vector<Index> alive_;
};

}  // namespace

Profile profile_of(const Candidate& candidate) {
  return {candidate.directions, candidate.pieces * piece_frames};
}

bool settle(std::vector<Candidate>& candidates, const Onsets& onsets, Index wanted, Index most,
            float lenience) {
  Settlement all(std::move(candidates), onsets);
  const auto overlap = [&](Index a) { return all.as_overlap(a); };
  const Index least = std::max<Index>(1, wanted);

  all.join_above(sure_affinity, 1);
  all.drop_above(-least_salience, 0, [&](Index a) { return -all.salience(a); });
  all.drop_above(most_overlap, least, overlap);
  all.join_above(least_affinity + close_affinity, least);
  const bool close = all.nearest().affinity > least_affinity - close_affinity;
  all.join_above(least_affinity - lenience, least);
  all.drop_above(most_overlap, least, overlap);
  all.drop_above(-least_pieces, least, [&](Index a) { return -all.pieces(a); });
  all.drop_above(-least_proof, least, [&](Index a) {
    return all.pieces(a) > few_pieces ? -1 : -all.focus(a) * std::sqrt(all.pieces(a));
  });
  all.join_above(-1e6f, most);
  candidates = std::move(all).result();
  return close;
}

}  // namespace unbraid
