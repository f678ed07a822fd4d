#include "engine/sweep.hpp"

#include "dsp/mix.hpp"
#include "scene/activity.hpp"

namespace unbraid {
namespace {

// A block needs about 50 bytes for each value.
constexpr double block_values = 10e6;
// Above this many values a second, the margins and the covariances take much of that memory.
constexpr double dense_values = 1e6;

Parts blocks_in(const Separator& separator, const Recording& recording) {
  const Unmixer::Pointer& unmixer = separator.unmixer();
  return {recording, unmixer ? unmixer->block_seconds() : 60,
          static_cast<double>(recording.channels) * recording.rate > dense_values ? block_values / 2
                                                                                  : block_values};
}

void fade_in(const Array<float, 3>& last, Array<float, 3>& next, Index margin) {
  const AudioView rows{last.data(), last.rows() * last.cols(), last.shape()[2]};
  cross_fade(rows.middle_cols(rows.cols() - margin, margin), next.data(), next.shape()[2]);
}

// Makes `kept` its own last `margin` samples, and then `fresh`.
AudioView extend(Audio& kept, Index margin, AudioView fresh) {
  return kept = margin > 0 ? joined({kept.view().middle_cols(kept.cols() - margin, margin), fresh})
                           : joined({fresh});
}

// A model that followed a few seconds amid digital silence would fit their chance.
bool is_mostly_sound(const Conditioned& take) {
  return 2 * length_of(silences_of(take.audio, all_channels(take.audio))) < take.audio.cols();
}

}  // namespace

Index blocks_of(const Separator& separator, const Recording& recording) {
  return blocks_in(separator, recording).count;
}

std::vector<Turn> render_blocks(const Separator& separator, Input& input, const Guide& guide,
                                bool images, const Sink& write, std::vector<double>* cost,
                                const Conditioned* whole) {
  const Recording& recording = input.recording();
  const Parts blocks = blocks_in(separator, recording);
  const Index margin = blocks.margin;
  const auto seconds = [&](Index samples) { return static_cast<double>(samples) / recording.rate; };
  Unmixer::Pointer unmixer = separator.unmixer();
  std::vector<Turn> turns;
  Audio recorded, prepared;
  Rendered last;
  for (Index block = 0; block < blocks.count; ++block) {
    const auto stage = runtime::Stage::step(block, blocks.count);
    const Index before = block > 0 ? margin : 0, after = block + 1 < blocks.count ? margin : 0;
    Input::Piece piece = input.read(blocks.start(block), blocks.length(block));
    if (blocks.count > 1) {
      piece.recorded = extend(recorded, before, piece.recorded);
      piece.prepared = input.prepares() ? extend(prepared, before, piece.prepared) : piece.recorded;
    }

    std::optional<Conditioned> own;
    const Conditioned& take = whole && blocks.count == 1
                                  ? *whole
                                  : own.emplace(separator.channels().prepare(piece.prepared));
    const Index first = blocks.start(block) - before;
    if (own) own->guide = guide_within(guide, {{first, first + take.audio.cols()}}, recording.rate);
    const std::vector<Outage> outages = input.faults().outages({first, first + take.audio.cols()});
    if (unmixer && blocks.count > 1 && outages.empty() && is_mostly_sound(take))
      unmixer = separator.unmixer()->adapt(take, unmixer);
    Rendered rendered = separator.render(piece.recorded, take, outages, unmixer, images,
                                         cost && cost->empty() ? cost : nullptr);

    const double origin = seconds(first);
    for (const Turn& turn : rendered.turns) {
      const double start = std::max(turn.start, seconds(before / 2));
      const double stop = std::min(turn.stop, seconds(take.audio.cols() - after / 2));
      if (start < stop) turns.push_back({turn.source, origin + start, origin + stop});
    }
    if (block > 0) {
      fade_in(last.tracks, rendered.tracks, margin);
      fade_in(last.background, rendered.background, margin);
    }
    write(rendered, take.audio.cols() - after);
    last = std::move(rendered);
  }
  join_turns(turns, longest_pause);
  // Times finer than a millisecond would only look exact.
  for (Turn& turn : turns)
    turn.start = std::floor(1000 * turn.start + 1e-6) / 1000,
    turn.stop = std::floor(1000 * turn.stop + 1e-6) / 1000;
  return turns;
}

}  // namespace unbraid
