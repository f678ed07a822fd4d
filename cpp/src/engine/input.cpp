#include "engine/input.hpp"

#include "dsp/mix.hpp"
#include "frontend/wpe.hpp"

namespace unbraid {
namespace {

// A filter needs many frames, but people move. It takes about 60 bytes for each value.
constexpr double block_seconds = 40, block_values = 6e6;
// Discovery is quadratic in the length of a part, and needs about 20 bytes for each value.
constexpr double part_seconds = 180, part_values = 24e6;

AudioView from(const Audio& audio, Index start) {
  return audio.view().middle_cols(start, audio.cols() - start);
}

}  // namespace

Input::Input(const Recording& recording, std::optional<DereverbOptions> dereverb)
    : recording_(recording),
      dereverb_(std::move(dereverb)),
      faults_(recording.channels, recording.rate),
      blocks_(recording, block_seconds, block_values) {}

Parts Input::parts() const { return {recording_, part_seconds, part_values / (dereverb_ ? 2 : 1)}; }

void Input::inspect() {
  const Parts all = dereverb_ ? blocks_ : parts();
  for (Index k = 0; k < all.count; ++k) read_inspected(all.start(k), all.length(k));
}

AudioView Input::read_inspected(Index start, Index count) {
  const AudioView audio = read_checked(recording_, start, count);
  faults_.inspect(audio, start);
  return audio;
}

AudioView Input::repaired(AudioView audio, Index start) {
  repaired_ = faults_.repaired(audio, start);
  return repaired_ ? repaired_->view() : audio;
}

Input::Piece Input::read(Index start, Index count) {
  if (!dereverb_) {
    const AudioView audio = read_inspected(start, count);
    return {audio, repaired(audio, start)};
  }
  if (start < first_) first_ = next_block_ = 0;
  // The end of a block is not final until the next one has been faded in over it.
  while (next_block_ < blocks_.count &&
         blocks_.start(next_block_) - blocks_.margin < start + count) {
    if (next_block_ > 0 && start > first_) {
      recorded_ = joined({from(recorded_, start - first_)});
      prepared_ = joined({from(prepared_, start - first_)});
      first_ = start;
    }
    add_block();
  }
  return {recorded_.view().middle_cols(start - first_, count),
          prepared_.view().middle_cols(start - first_, count)};
}

void Input::add_block() {
  const Index block = next_block_++, length = blocks_.length(block);
  const AudioView fresh = read_inspected(blocks_.start(block), length);
  if (block == 0) {
    recorded_ = joined({fresh});
    prepared_ = wpe(repaired(fresh, 0), recording_.rate, *dereverb_);
    return;
  }
  const Index kept = recorded_.cols() - blocks_.margin;
  recorded_ = joined({recorded_, fresh});
  Audio next = wpe(repaired(from(recorded_, kept), first_ + kept), recording_.rate, *dereverb_);
  cross_fade(from(prepared_, kept), next.data(), next.cols());
  prepared_ = joined({prepared_.view().middle_cols(0, kept), next});
}

}  // namespace unbraid
