#include "engine/choice.hpp"

#include "dsp/mix.hpp"
#include "engine/at_once.hpp"
#include "engine/call.hpp"
#include "engine/ensemble.hpp"
#include "engine/gathered.hpp"
#include "engine/linear_filter.hpp"
#include "engine/panned.hpp"
#include "engine/room.hpp"
#include "runtime/require.hpp"
#include "scene/counting.hpp"
#include "scene/features.hpp"
#include "scene/square_mixing.hpp"

namespace unbraid {

namespace {

// With more of the time in overlap than this, turns teach too little. Meetings stay under 0.45.
constexpr double most_overlap_in_turns = 0.48;
// Nor do they if each source is alone for less than this, on average.
constexpr double least_solo_seconds = 2.5;
// Under this many seconds, too few pieces may be left to tell a quiet source from none.
constexpr double shortest_room_tone = 2;

// With this many panned sources, few patches hold one alone.
constexpr Index many_channels = 5;
// Speech in meetings and long echoes measured up to 0.19, and music 0.22 or more.
constexpr double maybe_music = 0.21, surely_music = 0.3;

}  // namespace

Choice::Choice(Survey& survey, double rate, const Options& options, Summary& summary)
    : start_(survey.start),
      audio_(start_.audio),
      discovery_(survey.discovery),
      panning_(survey.panning),
      rate_(rate),
      options_(options),
      summary_(summary),
      channels_(audio_.rows()),
      clean_(channels_ == 2 && options.sources.value_or(2) == 2 ? survey.clean : std::nullopt),
      whole_(survey.whole),
      panned_(survey.panned && !clean_ && !is_room_after_all()) {
  summary_.mixture = panned_ ? "panned" : "room";
  summary_.reasons.push_back(
      panned_ ? "The channels differ only in level, so the mixture is panned."
              : "The channels differ in phase, so the mixture has delays or echoes.");
  if (panned_ && channels_ >= many_channels && options_.method == Method::automatic &&
      panning_.clear <= channels_) {
    const MatrixXd square = square_mixing(audio_, rate_);
    if (square.cols() >= std::max(many_channels, panning_.clear) &&
        square.cols() == options_.sources.value_or(square.cols()))
      panning_ = {square, square.cols(), 0};
  }
  // Sources that overlap everywhere, such as steady noises, leave no patch pure, and any peaks
  // are chance.
  if (panned_ ? panning_.impurity > most_impurity && options_.sources.value_or(1) <= channels_
              : options_.method != Method::sparse)
    panning_ = {};
  for (const Turn& turn : options.turns.value_or(std::vector<Turn>()))
    labels_ = std::max<Index>(labels_, turn.source + 1);
  if (follows_turns()) return;
  if (!panned_ && !clean_ && options_.sources != 1) look_for_players(survey.steadiness);
  count();
}

void Choice::look_for_players(double steadiness) {
  const bool conversation = takes_turns() && discovery_.count() > 1;
  if (steadiness < (conversation ? surely_music : maybe_music)) return;
  const Framing framing = Notes::framing_for(rate_);
  const Spectrogram<float> x = analyse(audio_, framing, framing.bins_to(active_hertz, rate_));
  const Notes notes(x, framing, rate_);
  players_ =
      find_players(notes, std::min<Index>(options_.sources.value_or(0), limits::room_sources));
  if (!options_.sources) drop_faint_players(*players_, notes, x);
  // Delays say nothing of microphones that share a point, or are very far apart.
  if (players_->clear < (options_.sources ? 1 : 2)) players_.reset();
}

Unmixer::Pointer Choice::fit() {
  if (labels_ == 0) return fit_chain();
  summary_.reasons.push_back("The tracks follow the labels of the given turns.");
  const FitInput input{start_, rate_, labels_, options_, summary_};
  Unmixer::Pointer unmixer;
  if (follows_turns()) {
    summary_.method = "room";
    summary_.stopped = "it had run its fixed rounds";
    unmixer = fit_turns(input, discovery_);
  } else {
    unmixer = labelled_unmixer(fit_chain(), input, labels_);
  }
  summary_.sources = static_cast<int>(labels_), summary_.counted = false;
  return unmixer;
}

// Otherwise the turns tell too little, and only name what another chain has separated.
bool Choice::follows_turns() const {
  if (labels_ == 0 || panned_ || clean_ || channels_ < 2 || options_.method != Method::automatic)
    return false;
  TimeSpent given;
  given.add(*options_.turns);
  if (labels_ == 1)
    return discovery_.count() == 0 || (takes_turns() && discovery_.places() > 1) || !whole_;
  return given.overlap() <= most_overlap_in_turns ||
         given.sounding - given.overlapped >= least_solo_seconds * static_cast<double>(labels_);
}

Unmixer::Pointer Choice::fit_chain() {
  const FitInput input{start_, rate_, sources_, options_, summary_};
  if (options_.method != Method::iva && (options_.update || options_.model))
    summary_.warnings.push_back("update and model have no effect here: they belong to method iva.");
  if (sources_ == 0) {
    summary_.method = "none";
    return nullptr;
  }
  if (clean_) return fit_call(input, *clean_);
  if (options_.method == Method::iva && channels_ > 1) return tried_ ? tried_ : fit_iva(input);
  if (options_.method == Method::sparse && !panned_)
    summary_.warnings.push_back(
        "Method sparse is for panned mixtures, but this one has delays or echoes: use method "
        "auto.");
  if (options_.method != Method::automatic || panned_)
    return fit_panned(input, columns(), panning_.impurity);

  require_range("the number of sources in a room", sources_, 1, limits::room_sources);
  summary_.method = "room";
  summary_.stopped = "it had run its fixed rounds";
  if (players_) {
    if (players_->clear < sources_)
      summary_.warnings.push_back(text("Only ", players_->clear, " of the ", sources_,
                                       " instruments could be placed, so some tracks may be mixed: "
                                       "listen before you rely on them."));
    return fit_ensemble(input, players_->delays.leftCols(sources_));
  }
  const Unmixer::Pointer unmixer =
      takes_turns() ? fit_turns(input, discovery_) : fit_at_once(input);
  summary_.reasons.push_back(
      "A full-rank model of the sources and the background drove a Wiener filter.");
  if (takes_turns() && discovery_.count() < sources_)
    summary_.warnings.push_back(text("Only ", discovery_.count(), " of the ", sources_,
                                     " sources were heard, and tracks that no source fills are "
                                     "silent: leave the number out to have them counted."));
  return unmixer;
}

void Choice::count() {
  const bool iva = options_.method == Method::iva;
  summary_.counted = !options_.sources;
  if (options_.sources) {
    sources_ = *options_.sources;
  } else if (clean_) {
    sources_ = 2;
  } else if (players_) {
    sources_ = players_->clear;
    summary_.reasons.push_back(
        text("Counted ", sources_, " from the places that the notes come from."));
    if (players_->unsure) warn_unsure();
  } else if (is_room_tone()) {
    sources_ = 0;
    summary_.warnings.push_back(
        "No source stands out from the noise, so there is only a background: give the number of "
        "sources to separate it all the same.");
  } else if (panned_ || options_.method == Method::sparse) {
    sources_ = std::max(panning_.clear, panned_ ? strong_dimensions(audio_) : 1);
    summary_.reasons.push_back(text("Counted ", sources_, " from the peaks among the directions."));
  } else {
    count_room();
  }
  sources_ = std::max(sources_, labels_);
  if (iva && (options_.sources || labels_ > 0))
    require(sources_ <= channels_, "method iva cannot find ", sources_, " sources in ", channels_,
            " usable channels: use method auto", panned_ ? " or sparse" : "");
  if (iva && std::max(sources_, panning_.clear) > channels_)
    summary_.warnings.push_back(text("There seem to be more sources than method iva can find in ",
                                     channels_, " channels: use method auto."));
  if (iva) sources_ = std::min(sources_, channels_);
  summary_.sources = static_cast<int>(sources_);
}

void Choice::count_room() {
  const bool iva = options_.method == Method::iva;
  // What seems to be one place may be several sources that never pause.
  if (takes_turns() && discovery_.places() > 1) {
    sources_ = discovery_.count();
    summary_.reasons.push_back(
        text("Counted ", sources_, " from the places that the turns come from."));
    if (discovery_.unsure()) warn_unsure();
    if (sources_ == limits::room_sources) warn_at_limit();
  } else if (iva && channels_ == 2 && two_by_iva()) {
    sources_ = 2;
    summary_.reasons.push_back(
        "Counted 2, which is as many as method iva can find in two channels.");
  } else {
    const Count count = count_room_sources(
        audio_, rate_,
        iva ? std::min(limits::counted_at_once, channels_ + 1) : limits::counted_at_once,
        discovery_.count() == 1);
    sources_ = count.sources;
    summary_.reasons.push_back(
        text("Counted ", sources_, ", the most tracks that stay independent of each other."));
    if (count.unsure) warn_unsure();
    if (sources_ == limits::counted_at_once) warn_at_limit();
  }
}

void Choice::warn_unsure() {
  summary_.warnings.push_back(
      text("The count of ", sources_, " is unsure: give the number of sources if you know it."));
}

void Choice::warn_at_limit() {
  summary_.warnings.push_back(text("Counting is at its limit of ", sources_,
                                   ", so there may be more sources, and some may share a track."));
}

// Noise from all around hides the phase differences of a room, and coincident microphones have few.
// Then no patch is pure, though sources stand out at their onsets.
bool Choice::is_room_after_all() const {
  return options_.method == Method::automatic && panning_.impurity > most_impurity &&
         discovery_.count() > 0 && discovery_.overlap() < most_overlap_in_turns &&
         (panning_.clear < 2 || takes_turns());
}

bool Choice::is_room_tone() const {
  return options_.method == Method::automatic && channels_ > 1 && panning_.clear == 0 &&
         discovery_.has_listened() && discovery_.count() == 0 && !discovery_.eventful() &&
         static_cast<double>(audio_.cols()) >= shortest_room_tone * rate_;
}

bool Choice::takes_turns() const {
  if (discovery_.count() == 0 || discovery_.overlap() > most_overlap_in_turns) return false;
  const auto count = static_cast<double>(discovery_.count());
  if (whole_ && count > 1 && discovery_.solo_seconds() < least_solo_seconds * count) return false;
  // If sources are missing from a clip, they probably hide behind the others. In a long recording
  // with several talkers they are probably not there.
  return discovery_.count() >= sources_ || (discovery_.count() > 1 && !whole_);
}

// A full count costs more than IVA does, so for stereo its own tracks are judged first.
bool Choice::two_by_iva() {
  tried_ = fit_iva({start_, rate_, 2, options_, summary_});
  const Index length = std::min(audio_.cols(), static_cast<Index>(5 * rate_));
  const Conditioned middle{
      joined({audio_.view().middle_cols((audio_.cols() - length) / 2, length)}), start_.offset,
      start_.scale};
  if (!are_plainly_two(middle.audio, tried_->unmix(middle, nullptr).images_at(VectorXd::Unit(2, 0)),
                       rate_))
    tried_ = nullptr;
  return tried_ != nullptr;
}

MatrixXd Choice::columns() {
  if (channels_ == 1) return MatrixXd::Ones(1, 1);
  if (panning_.clear >= sources_) return panning_.mixing.leftCols(sources_);
  if (sources_ == 1 || (panned_ && sources_ <= channels_))
    return panning_from_samples(audio_, sources_);
  const Index found = std::min(sources_, panning_.mixing.cols());
  summary_.warnings.push_back(
      text("Only ", panning_.clear, " of the ", sources_, " sources stand out clearly",
           found < sources_ ? ", and tracks that no source fills are silent" : "",
           ": leave the number out to have them counted."));
  return found > 0 ? MatrixXd(panning_.mixing.leftCols(found)) : panning_from_samples(audio_, 1);
}

}  // namespace unbraid
