#include "engine/outages.hpp"

#include "dsp/mix.hpp"
#include "scene/activity.hpp"

namespace unbraid {
namespace {

// A spell is separated with up to this much of its neighbours, where its channels work there too.
constexpr double context_seconds = 6;

Stretch with_context(const std::vector<Spell>& spells, std::size_t k, Index most) {
  const auto serves = [&](std::size_t other) {
    return other < spells.size() &&
           std::includes(spells[other].live.begin(), spells[other].live.end(),
                         spells[k].live.begin(), spells[k].live.end());
  };
  std::size_t first = k, last = k;
  while (serves(first - 1)) --first;
  while (serves(last + 1)) ++last;
  return {std::max(spells[first].time.start, spells[k].time.start - most),
          std::min(spells[last].time.stop, spells[k].time.stop + most)};
}

struct Piece {
  Stretch time;
  Index lead;  // the samples of context before it
  std::shared_ptr<const Conditioned> take;
  Unmixer::SourceImages images_at;
};

}  // namespace

std::vector<Voices> voices_in(const Unmixer& unmixer, const Conditioned& take, double rate) {
  const Unmixer::Unmixed unmixed = unmixer.unmix(take, nullptr);
  std::vector<Voices> voices;
  for (Index c = 0; c < take.audio.rows(); ++c)
    voices.emplace_back(unmixed.images_at(VectorXd::Unit(take.audio.rows(), c)), rate);
  return voices;
}

Unmixer::Unmixed unmix_spells(const Unmixer& unmixer, const Conditioned& take,
                              const std::vector<Spell>& spells, const std::vector<Voices>& voices,
                              Index sources, double rate) {
  const Index channels = take.audio.rows();
  const auto seconds = [&](Index samples) { return static_cast<double>(samples) / rate; };
  std::vector<Piece> pieces;
  std::vector<Turn> turns;
  Unmixer::Pointer next;
  for (std::size_t k = 0; k < spells.size(); ++k) {
    const auto& [time, live] = spells[k];
    if (live.empty()) continue;
    const Stretch wide = with_context(spells, k, static_cast<Index>(context_seconds * rate));
    const MatrixXd selection = selection_of(live, channels);
    const auto own = std::make_shared<Conditioned>(Conditioned{
        mix(selection, take.audio.view().middle_cols(wide.start, wide.stop - wide.start)),
        selection * take.offset, take.scale, guide_within(take.guide, {wide}, rate)});
    std::optional<Unmixer::Unmixed> unmixed;
    if (selection.rows() == channels)
      unmixed = unmixer.unmix(*own, nullptr);
    else if (selection.rows() > 1)
      unmixed = unmixer.unmix_subset(*own, selection);
    if (!unmixed && !voices.empty()) {
      const auto shared =
          std::make_shared<Audio>(voices[live[0]].share({own->audio.data(), 1, own->audio.cols()}));
      // The channels of a take are equally loud, so one can stand for any other.
      unmixed = {[shared](const VectorXd& weights) {
        return mix(weights.sum() * MatrixXd::Identity(shared->rows(), shared->rows()), *shared);
      }};
    }
    if (!unmixed) continue;
    if (unmixed->next) next = unmixed->next;
    pieces.push_back({time, time.start - wide.start, own, unmixed->images_at});
    for (const Turn& turn : unmixed->turns
                                ? *unmixed->turns
                                : turns_of_tracks(unmixed->images_at(selection.row(0)), rate)) {
      const double start = std::max(seconds(time.start), seconds(wide.start) + turn.start),
                   stop = std::min(seconds(time.stop), seconds(wide.start) + turn.stop);
      if (start < stop) turns.push_back({turn.source, start, stop});
    }
  }
  const auto images_at = [pieces, sources, length = take.audio.cols()](const VectorXd& weights) {
    Audio images({sources, length}, 0.f);
    for (const Piece& piece : pieces)
      copy_to(images, piece.time.start,
              piece.images_at(weights).view().middle_cols(piece.lead,
                                                          piece.time.stop - piece.time.start));
    return images;
  };
  return {images_at, turns, next};
}

}  // namespace unbraid
