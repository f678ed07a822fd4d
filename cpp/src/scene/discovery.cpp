#include "scene/discovery.hpp"

#include "dsp/mix.hpp"
#include "dsp/whitening.hpp"
#include "models/background.hpp"
#include "scene/labels.hpp"
#include "scene/walkers.hpp"
#include "unbraid/limits.hpp"

namespace unbraid {
namespace {

constexpr double example_seconds = 2.5;
// A source must be this much further from the known ones to count as new while a channel is out.
constexpr float subset_lenience = 0.15f;

Covariances directions_of(const Onsets& onsets, const Field& weights,
                          const std::vector<Index>& starts) {
  Covariances sum(onsets.x.bins(), 1, onsets.x.channels(), 0.f);
  sum.for_each([&](Index i) {
    for (Index start : starts)
      onsets.add_directions(weights, i, start, start + piece_frames, sum.tile(i));
  });
  return sum;
}

// (sources, frames of `framing`): near 1 where a source has a frame to itself.
Eigen::ArrayXXf solos_of(const Evidence& evidence, Framing brief, Framing framing, Index frames) {
  Eigen::ArrayXXf solos(evidence.rows(), frames);
  const Index reach = std::max<Index>(1, framing.window / brief.hop / 2);
  for (Index t = 0; t < frames; ++t) {
    const Index middle = std::min(evidence.cols() - 1, t * framing.hop / brief.hop);
    const Index start = std::max<Index>(0, middle - reach);
    const Index count = std::min(evidence.cols(), middle + reach + 1) - start;
    const Eigen::ArrayXf near = evidence.middleCols(start, count).rowwise().mean();
    solos.col(t) = (near / (near.sum() + 0.004f)).pow(8);
  }
  return solos;
}

// The mean direction of the loud points in the frames that a source has most to itself.
Covariances solo_covariance(const Spectrogram<float>& x, const Field& weights,
                            const Eigen::ArrayXf& solos) {
  const float least = 0.05f * solos.maxCoeff();
  Covariances sum(x.bins(), 1, x.channels(), 0.f);
  x.for_each([&](Index i) {
    for (Index start = 0, stop = 0; start < x.frames(); start = ++stop) {
      while (stop < x.frames() && solos(stop) > least) ++stop;
      if (stop == start) continue;
      Array<float, 1> own({(stop - start) * x.lanes()});
      Eigen::ArrayXXf::MapAligned(own.data(), x.lanes(), stop - start) =
          lanes_of(weights, i).middleCols(start, stop - start).rowwise() *
          solos.segment(start, stop - start).transpose();
      add_outer_products(x, i, start, stop, own.data(), sum.tile(i));
    }
  });
  return sum;
}

// The stretch of this length in which a source is most alone.
Audio example_of(AudioView audio, const Eigen::ArrayXf& solos, Index hop, Index length) {
  length = std::min(length, audio.cols());
  const Index frames = std::clamp<Index>(length / hop, 1, solos.size());
  Index best = 0;
  for (Index t = 0; t + frames <= solos.size(); ++t)
    if (solos.segment(t, frames).sum() > solos.segment(best, frames).sum()) best = t;
  return joined({audio.middle_cols(std::min(best * hop, audio.cols() - length), length)});
}

}  // namespace

std::vector<Candidate> Discovery::candidates_in(const Onsets& onsets, const Guide& guide) const {
  std::vector<Candidate> candidates;
  for (Index s = 0; s < places(); ++s) {
    Covariances sum = whitened_covariance(known_[s].directions, onsets.forward);
    for (Index i = 0; i < sum.count(); ++i)
      lanes_of(sum, i).colwise() *=
          values_of(known_[s].onsets, i) / static_cast<float>(sum.channels());
    candidates.push_back({std::move(sum), known_[s].pieces, {}, {s}, known_[s].label});
  }
  const std::vector<std::vector<Index>> clusters = cluster_pieces(onsets);
  std::vector<LabelledPieces> groups;
  for (const std::vector<Index>& starts : clusters) groups.push_back({-1, starts});
  if (guide) groups = label_clusters(clusters, *guide, onsets);
  for (const auto& [label, starts] : groups)
    candidates.push_back({directions_of(onsets, onsets.rising, starts),
                          static_cast<Index>(starts.size()),
                          starts,
                          {},
                          label});
  return candidates;
}

// `fresh` is from this part. Each covariance counts for as long as its source was heard.
Covariances Discovery::pooled(const Candidate& candidate, Root Source::* root,
                              const Matrices<float>& forward, Covariances fresh) const {
  normalise(fresh);
  if (candidate.known.empty()) return fresh;
  Covariances total(fresh.bins(), 1, fresh.channels(), 0.f);
  double rest = 1;
  for (Index s : candidate.known) {
    const double share =
        static_cast<double>(known_[s].pieces) / static_cast<double>(candidate.pieces);
    add_covariance(total, 0, whitened_covariance(known_[s].source.*root, forward),
                   static_cast<float>(share));
    rest -= share;
  }
  add_covariance(total, 0, fresh, static_cast<float>(std::max(0.0, rest)));
  return total;
}

void Discovery::add(AudioView audio, const Guide& guide) {
  const Onsets onsets(audio, rate_);
  std::vector<Candidate> candidates = candidates_in(onsets, guide);
  listened_ = true;
  eventful_ = eventful_ || is_eventful(onsets);
  unsure_ =
      settle(candidates, onsets, wanted_, wanted_ > 0 ? wanted_ : limits::room_sources, lenience_);
  auto n = static_cast<Index>(candidates.size());
  if (n == 0) return known_.clear();

  // The pieces start a cACGMM, which sorts all the frames.
  std::vector<Covariances> brief;
  for (const Candidate& candidate : candidates)
    brief.push_back(directions_of(onsets, onsets.loud, candidate.starts));
  Evidence evidence;
  for (int round = 0; round < 2; ++round) {
    for (Index s = 0; s < n; ++s)
      brief[s] = pooled(candidates[s], &Source::brief, onsets.forward, std::move(brief[s]));
    FramePriors model(onsets, brief);
    std::vector<Index> labels;
    for (const Candidate& candidate : candidates) labels.push_back(candidate.label);
    evidence = model.evidence(guide ? allowance_of(*guide, labels, onsets) : Eigen::ArrayXXf());
    brief = model.refitted();
    const std::optional<Index> blend =
        round == 0 && wanted_ == 0 ? blend_in(evidence, onsets.frame_seconds) : std::nullopt;
    if (blend && candidates[*blend].known.empty() && labels[*blend] < 0)
      candidates.erase(candidates.begin() + *blend), brief.erase(brief.begin() + *blend), --n;
  }

  // Frames that half overlap are enough for a mean.
  const Framing framing{framing_.window, framing_.window / 2};
  const Whitened<float> white =
      whiten(analyse(audio, framing), std::min(audio.rows(), most_directions));
  Field weights = level_of(white.signal);
  // Every point well above the noise counts alike.
  const NoiseFloor noise(weights, 0);
  weights.for_each([&](Index i) {
    lanes_of(weights, i) =
        (lanes_of(weights, i).colwise() + 30 * values_of(noise.level(), i)).inverse();
  });
  const Eigen::ArrayXXf solos = solos_of(evidence, onsets.framing, framing, weights.frames());

  std::vector<Known> next;
  for (Index s = 0; s < n; ++s) {
    const Candidate& candidate = candidates[s];
    if (candidate.starts.empty() && candidate.known.size() == 1) {
      next.push_back(std::move(known_[candidate.known[0]]));
      continue;
    }
    const Eigen::ArrayXf own = solos.row(s);
    const Source source{
        root_of(pooled(candidate, &Source::brief, onsets.forward, std::move(brief[s])), 0,
                onsets.backward),
        root_of(pooled(candidate, &Source::full, white.forward,
                       solo_covariance(white.signal, weights, own)),
                0, white.backward)};
    const Index length = std::min(static_cast<Index>(example_seconds * rate_), audio.cols() / 8);
    next.push_back({source, root_of(candidate.directions, 0, onsets.backward),
                    trace_of(candidate.directions), candidate.pieces,
                    candidate.known.empty() ? example_of(audio, own, framing.hop, length)
                                            : std::move(known_[candidate.known[0]].example),
                    candidate.known.empty() ? next_owner_++ : known_[candidate.known[0]].owner,
                    !candidate.known.empty() && known_[candidate.known[0]].is_old,
                    candidate.label});
  }
  known_ = std::move(next);

  // A given number of sources has been met already, and labels say who is who.
  if (wanted_ == 0 && !guide)
    for (const auto& [a, b] : walks_among(candidates, onsets, evidence)) {
      const Index from = known_[b].owner, to = known_[a].owner;
      for (Known& known : known_)
        if (known.owner == from) known.owner = to;
    }
  const Evidence own =
      selection_of(owners(), count()).transpose().cast<float>() * evidence.matrix();
  time_.add(turns_of(own, onsets.frame_seconds));
}

void Discovery::add_subset(AudioView audio, const MatrixXd& selection, const Guide& guide) {
  Discovery fewer = *this;
  fewer.change_channels(selection);
  for (Index s = 0; s < places(); ++s) fewer.known_[s].is_old = true;
  fewer.lenience_ = subset_lenience;
  fewer.add(audio, guide);
  fewer.change_channels(selection.transpose());
  // A source that was never heard alone may now have proved to be a blend of a new one with
  // another.
  std::vector<Index> vanished;
  for (const Known& old : known_)
    if (std::none_of(fewer.known_.begin(), fewer.known_.end(),
                     [&](const Known& known) { return known.owner == old.owner; }))
      vanished.push_back(old.owner);
  for (Known& known : fewer.known_) {
    if (known.is_old || places() >= (wanted_ > 0 ? wanted_ : limits::room_sources)) continue;
    if (!vanished.empty()) known.owner = vanished.back(), vanished.pop_back();
    known_.push_back(std::move(known));
  }
  listened_ = true, eventful_ = fewer.eventful_, next_owner_ = fewer.next_owner_;
  time_ = fewer.time_;
}

void Discovery::change_channels(const MatrixXd& change) {
  for (Known& known : known_) {
    for (Root* root : {&known.source.brief, &known.source.full, &known.directions})
      *root = multiply(change, *root);
    known.example = mix(change, known.example);
  }
}

std::vector<Index> Discovery::owners() const {
  std::vector<Index> seen, owners;
  for (const Known& known : known_) {
    owners.push_back(std::find(seen.begin(), seen.end(), known.owner) - seen.begin());
    if (owners.back() == static_cast<Index>(seen.size())) seen.push_back(known.owner);
  }
  return owners;
}

std::vector<Index> Discovery::labels() const {
  std::vector<Index> result;
  for (const Known& known : known_) result.push_back(known.label);
  return result;
}

Index Discovery::count() const {
  const std::vector<Index> all = owners();
  return all.empty() ? 0 : 1 + *std::max_element(all.begin(), all.end());
}

std::vector<Source> Discovery::sources() const {
  std::vector<Source> result;
  for (const Known& known : known_) result.push_back(known.source);
  return result;
}

}  // namespace unbraid
