#include "engine/room.hpp"

#include "engine/dry.hpp"
#include "engine/gathered.hpp"
#include "engine/saved.hpp"
#include "runtime/require.hpp"
#include "scene/labels.hpp"

namespace unbraid {
namespace {

// A word starts a little before it is noticed, and echoes after.
constexpr double lead_seconds = 0.25, tail_seconds = 0.3;
// A talker keeps one pose for about this long.
constexpr double pose_seconds = 12;
// A shorter turn shows too little of where its talker now is.
constexpr double telling_seconds = 2;
// With less of the time in overlap than this, meetings gained nothing from losing their echo.
constexpr double overlap_worth_drying = 0.2;

// The frames that each source may have.
std::vector<Run> runs_of(std::vector<Turn> turns, double frame_seconds, Index frames) {
  for (Turn& turn : turns) turn.start -= lead_seconds, turn.stop += tail_seconds;
  join_turns(turns, 2 * frame_seconds);
  std::vector<Run> runs;
  for (const auto& [source, start, stop] : turns)
    runs.push_back({source,
                    std::clamp<Index>(static_cast<Index>(start / frame_seconds), 0, frames - 1),
                    std::min(frames, 1 + static_cast<Index>(std::ceil(stop / frame_seconds)))});
  return runs;
}

// (1 - share) * a + share * b.
Covariances between(const Covariances& a, const Covariances& b, double share) {
  Covariances result(a.bins(), 1, a.channels(), 0.f);
  add_covariance(result, 0, a, static_cast<float>(1 - share));
  add_covariance(result, 0, b, static_cast<float>(share));
  return result;
}

// The sources at a channel that is out. Each one's covariance tells how that channel follows from
// the live ones.
Audio images_elsewhere(const Unmixer::SourceImages& images_at, const RoomModel& model,
                       const MatrixXd& selection, const VectorXd& weights) {
  const Index live = selection.rows();
  std::vector<Audio> heard;
  for (Index c = 0; c < live; ++c) heard.push_back(images_at(VectorXd::Unit(live, c)));
  const Index length = heard[0].cols();
  Audio result(heard[0].shape()), image({live, length});
  for (Index s = 0; s < result.rows(); ++s) {
    for (Index c = 0; c < live; ++c) as_matrix(image).row(c) = as_matrix(heard[c]).row(s);
    const Matrices<float> filter = regression(model.sources[s].full, selection, weights);
    as_matrix(result).row(s) =
        as_matrix(synthesise(filter, analyse(image, model.framing), model.framing, length));
  }
  return result;
}

class RoomUnmixer final : public Unmixer {
 public:
  explicit RoomUnmixer(RoomModel model)
      : model_(std::make_shared<RoomModel>(std::move(model))),
        settings_(model_->settings),
        recent_(model_->sources.size()) {}

  Unmixed unmix(const Conditioned& take, std::vector<double>* cost) const override {
    const auto next = std::make_shared<RoomUnmixer>(*this);
    const Index length = take.audio.cols();
    const std::vector<Turn> turns = guided() ? find_turns(take, *next) : throughout(length);
    if (turns.empty())
      return {[n = count(), length](const VectorXd&) { return Audio({n, length}, 0.f); }, turns};

    const auto block = std::make_shared<Block>(*this, take.audio, turns);
    block->model.fit(block->white.power, cost);
    const std::vector<Run>& parts = block->timetable.parts;
    std::vector<Index> last(count(), -1);
    for (std::size_t p = 0; p < parts.size(); ++p)
      if (static_cast<double>(parts[p].stop - parts[p].start) * frame_seconds() > telling_seconds)
        last[parts[p].source] = static_cast<Index>(p);
    for (Index s = 0; s < count(); ++s)
      if (last[s] >= 0)
        next->recent_[s].full = std::make_shared<Root>(
            root_of(block->model.covariances, last[s], block->white.backward));

    const auto images_at = [block, framing = model_->framing, length](const VectorXd& weights) {
      return block->model.tracks(multiply(weights.transpose(), block->white.backward), framing,
                                 length);
    };
    return {images_at, guided() ? std::optional(turns) : std::nullopt, next};
  }

  std::optional<Unmixed> unmix_subset(const Conditioned& take,
                                      const MatrixXd& selection) const override {
    RoomModel fewer = *model_;
    fewer.directions = std::min(fewer.directions, selection.rows());
    fewer.settings = settings_;
    for (Source& source : fewer.sources) {
      source.full = multiply(selection, source.full);
      if (guided()) source.brief = multiply(selection, source.brief);
    }
    const Unmixed unmixed = RoomUnmixer(std::move(fewer)).unmix(take, nullptr);
    const auto images_at = [at = unmixed.images_at, model = model_,
                            selection](const VectorXd& weights) {
      const VectorXd live = selection * weights;
      return live.norm() > 0.999 * weights.norm()
                 ? at(live)
                 : images_elsewhere(at, *model, selection, weights);
    };
    return Unmixed{images_at, unmixed.turns};
  }

  // Sources that never pause were learnt from one stretch, so elsewhere they must be followed.
  Pointer adapt(const Conditioned&, const Pointer& previous) const override {
    if (guided()) return previous;
    const auto next = std::make_shared<RoomUnmixer>(static_cast<const RoomUnmixer&>(*previous));
    next->settings_.variance_rounds = next->settings_.rounds = 3;
    next->settings_.prior_frames = settings_.prior_frames / 3;
    return next;
  }

  void save(ArchiveWriter& out) const override {
    const GuidedSettings& s = model_->settings;
    out("room", model_->framing.window, model_->directions, s.variance_rounds, s.rounds,
        s.prior_frames, s.full_hertz, s.noise.reach, s.noise.headroom, s.noise.gain, s.noise.boost,
        model_->labels, guided(), count());
    for (const Source& source : model_->sources) {
      out(source.full);
      if (guided()) out(source.brief);
    }
  }

  double block_seconds() const override { return guided() ? 40 : Unmixer::block_seconds(); }

  Matrices<float> mixing() const override {
    const Root& first = model_->sources[0].full;
    Matrices<float> columns(first.bins(), first.outputs(), count());
    for (Index s = 0; s < count(); ++s) {
      const Matrices<float> own = steering_vector(model_->sources[s].full);
      for (Index i = 0; i < own.count(); ++i)
        std::copy_n(own.tile(i), own.tile_size(), columns.row(i, s, 0));
    }
    return columns;
  }

 private:
  // Where a source was last heard, if it has been. The unmixers of later blocks share these.
  struct Recent {
    std::shared_ptr<const Root> brief, full;
  };

  struct Block {
    Block(const RoomUnmixer& room, AudioView audio, const std::vector<Turn>& turns)
        : white(whiten(analyse(audio, room.model_->framing), room.model_->directions)),
          timetable(runs_of(turns, room.frame_seconds(), white.signal.frames()),
                    white.signal.frames(), room.model_->framing,
                    1 + static_cast<Index>(room.pose() / room.frame_seconds())),
          model(white.signal, room.expected(&Source::full, white.forward), timetable,
                Background(white, timetable.idle, room.model_->framing, audio, room.model_->rate,
                           room.settings_.noise),
                room.settings_) {}

    Whitened<float> white;
    Timetable timetable;
    GuidedModel model;
  };

  bool guided() const { return model_->sources[0].brief.bins() > 0; }
  // Sources that never pause need a whole block to be told apart.
  double pose() const { return guided() ? pose_seconds : 2 * block_seconds(); }
  Index count() const { return static_cast<Index>(recent_.size()); }
  double frame_seconds() const { return static_cast<double>(model_->framing.hop) / model_->rate; }

  // Halfway from each source's usual place to its last, which keeps an error from growing.
  std::vector<Covariances> expected(Root Source::* root, const Matrices<float>& forward) const {
    std::vector<Covariances> result;
    for (Index s = 0; s < count(); ++s) {
      Covariances usual = whitened_covariance(model_->sources[s].*root, forward);
      const auto& recent = root == &Source::full ? recent_[s].full : recent_[s].brief;
      result.push_back(!recent ? std::move(usual)
                               : between(usual, whitened_covariance(*recent, forward), 0.5));
    }
    return result;
  }

  std::vector<Turn> throughout(Index length) const {
    std::vector<Turn> turns;
    for (int s = 0; s < count(); ++s)
      turns.push_back({s, 0, static_cast<double>(length) / model_->rate});
    return turns;
  }

  std::vector<Turn> find_turns(const Conditioned& take, RoomUnmixer& next) const {
    const Onsets onsets(take.audio, model_->rate);
    const std::vector<Covariances> before = expected(&Source::brief, onsets.forward);
    FramePriors priors(onsets, before);
    const std::vector<Turn> turns = take.guide && !model_->labels.empty()
                                        ? guided_turns(priors, *take.guide, model_->labels, onsets)
                                        : turns_of(priors.evidence(), onsets.frame_seconds);
    VectorXd seconds = VectorXd::Zero(count());
    for (const auto& [source, start, stop] : turns) seconds(source) += stop - start;
    const std::vector<Covariances> after = priors.refitted();
    for (Index s = 0; s < count(); ++s)
      if (seconds(s) > telling_seconds)
        next.recent_[s].brief = std::make_shared<Root>(root_of(
            between(before[s], after[s], 1 - telling_seconds / seconds(s)), 0, onsets.backward));
    return turns;
  }

  std::shared_ptr<const RoomModel> model_;
  GuidedSettings settings_;
  std::vector<Recent> recent_;
};

}  // namespace

Unmixer::Pointer room_unmixer(RoomModel model) {
  return std::make_shared<RoomUnmixer>(std::move(model));
}

Unmixer::Pointer fit_turns(const FitInput& input, const Discovery& discovery) {
  const Index directions = std::min(input.take.audio.rows(), most_directions);
  GuidedSettings settings;
  settings.rounds = std::max(1, input.options.iterations.value_or(6));
  settings.prior_frames = 2 + static_cast<float>(directions) / 2;
  settings.full_hertz = 5000;
  settings.bin_width = input.rate / static_cast<double>(discovery.framing().window);
  settings.noise = plain_noise;

  Summary& summary = input.summary;
  summary.window = static_cast<int>(discovery.framing().window);
  summary.iterations = static_cast<int>(settings.rounds);
  summary.reasons.push_back("The sources take turns, which guided the fit.");
  RoomModel model{discovery.sources(), input.rate, discovery.framing(), directions, settings};
  const Index labels = input.options.turns ? input.sources : 0;
  if (labels > 0) model.labels = discovery.labels();
  // Someone who was never heard alone starts from no direction at all, and is learnt turn by turn.
  for (Index label = 0; label < labels; ++label)
    if (std::count(model.labels.begin(), model.labels.end(), label) == 0) {
      const AudioView audio = input.take.audio;
      model.sources.push_back({Onsets(audio, input.rate).backward,
                               whiten(analyse(audio, model.framing), directions).backward});
      model.labels.push_back(label);
    }
  Unmixer::Pointer unmixer = room_unmixer(model);
  if (labels > 0) {
    if (discovery.overlap() > overlap_worth_drying) unmixer = dry_unmixer(unmixer, input.rate, {3});
    return gathered_unmixer(unmixer, model.labels, labels);
  }
  if (discovery.places() > discovery.count()) {
    summary.reasons.push_back(text("Someone moves or was heard in two ways, so ",
                                   discovery.places(), " places were gathered into ",
                                   discovery.count(), " tracks."));
    return gathered_unmixer(unmixer, discovery.owners(), discovery.count());
  }
  return discovery.overlap() > overlap_worth_drying ? dry_unmixer(unmixer, input.rate, {3})
                                                    : unmixer;
}

Unmixer::Pointer load_room(const Saved& saved) {
  ArchiveReader& in = saved.in;
  RoomModel model{{}, saved.rate, saved.framing(), 0, {}};
  model.directions = in.whole(1, std::min(saved.channels, kernels::max_spatial_channels));
  GuidedSettings& s = model.settings;
  s.variance_rounds = in.whole(0, limits::iterations), s.rounds = in.whole(1, limits::iterations);
  s.prior_frames = static_cast<float>(in.real(0, 1e6)), s.full_hertz = in.real(1, 1e6);
  s.bin_width = saved.rate / static_cast<double>(model.framing.window);
  for (float* value : {&s.noise.reach, &s.noise.headroom, &s.noise.gain, &s.noise.boost})
    *value = static_cast<float>(in.real(1e-3, 1e3));
  model.labels = in.wholes(-1, limits::room_sources - 1);
  const bool guided = in.flag();
  model.sources.resize(in.whole(1, 2 * limits::room_sources));
  in.expect(model.labels.empty() || model.labels.size() == model.sources.size());
  const Index brief_bins = voice_bins(Framing::for_measuring(saved.rate), saved.rate);
  for (Source& source : model.sources) {
    source.full = in.matrices(model.framing.bins(), saved.channels, -1);
    if (guided) source.brief = in.matrices(brief_bins, saved.channels, -1);
  }
  return room_unmixer(std::move(model));
}

}  // namespace unbraid
