#include "engine/gathered.hpp"

#include "dsp/mix.hpp"
#include "engine/saved.hpp"
#include "scene/labels.hpp"
#include "unbraid/limits.hpp"

namespace unbraid {
namespace {

class GatheredUnmixer final : public Unmixer {
 public:
  GatheredUnmixer(Pointer inner, std::vector<Index> tracks, Index count,
                  std::optional<LabelTally> tally = {})
      : inner_(std::move(inner)),
        tracks_(std::move(tracks)),
        count_(count),
        tally_(std::move(tally)) {}

  Unmixed unmix(const Conditioned& take, std::vector<double>* cost) const override {
    const Unmixed own = inner_->unmix(take, cost);
    const auto next = std::make_shared<GatheredUnmixer>(*this);
    if (own.next) next->inner_ = own.next;
    if (tally_ && take.guide) {
      Eigen::ArrayXXf levels;
      for (Index c = 0; c < take.audio.rows(); ++c) {
        const Eigen::ArrayXXf heard =
            tally_->levels_of(own.images_at(VectorXd::Unit(take.audio.rows(), c)));
        levels = c == 0 ? heard : levels + heard;
      }
      next->tally_->add(levels, *take.guide);
      next->tracks_ = next->tally_->labels();
    }
    Unmixed result = next->gathered(own);
    result.next = next;
    return result;
  }

  std::optional<Unmixed> unmix_subset(const Conditioned& take,
                                      const MatrixXd& selection) const override {
    const std::optional<Unmixed> own = inner_->unmix_subset(take, selection);
    return own ? std::optional(gathered(*own)) : std::nullopt;
  }

  Pointer adapt(const Conditioned& block, const Pointer& previous) const override {
    const auto next =
        std::make_shared<GatheredUnmixer>(static_cast<const GatheredUnmixer&>(*previous));
    next->inner_ = inner_->adapt(block, next->inner_);
    return next;
  }

  void save(ArchiveWriter& out) const override {
    out("gathered", count_, tracks_);
    inner_->save(out);
  }

  double block_seconds() const override { return inner_->block_seconds(); }
  bool gates() const override { return inner_->gates(); }

  Matrices<float> mixing() const override { return columns_for(tracks_, count_); }

  Matrices<float> mixing_of_all() const override {
    std::vector<Index> places = tracks_;
    Index count = count_;
    for (Index& place : places)
      if (place < 0) place = count++;
    return columns_for(places, count);
  }

  VectorXd offsets(const VectorXd& offset, const VectorXd& weights,
                   const Audio& heard) const override {
    if (offset.isZero(0)) return VectorXd::Zero(count_);
    return sums() * inner_->offsets(offset, weights, mix(sums().transpose(), heard));
  }

 private:
  // A track's column is that of its first source.
  Matrices<float> columns_for(const std::vector<Index>& tracks, Index count) const {
    const Matrices<float> own = inner_->mixing();
    Matrices<float> columns(own.bins(), own.outputs(), count, 0.f);
    for (Index i = 0; i < own.count(); ++i)
      for (Index s = own.inputs(); s-- > 0;)
        if (tracks[s] >= 0)
          std::copy_n(own.row(i, s, 0), own.rows() * own.lanes(), columns.row(i, tracks[s], 0));
    return columns;
  }

  MatrixXd sums() const {
    MatrixXd matrix = MatrixXd::Zero(count_, tracks_.size());
    for (Index s = 0; s < matrix.cols(); ++s)
      if (tracks_[s] >= 0) matrix(tracks_[s], s) = 1;
    return matrix;
  }

  Unmixed gathered(const Unmixed& own) const {
    Unmixed result{[at = own.images_at, sums = sums()](const VectorXd& weights) {
      return mix(sums, at(weights));
    }};
    if (!own.turns) return result;
    result.turns.emplace();
    for (const auto& [source, start, stop] : *own.turns)
      if (tracks_[source] >= 0)
        result.turns->push_back({static_cast<int>(tracks_[source]), start, stop});
    return result;
  }

  Pointer inner_;
  std::vector<Index> tracks_;
  Index count_;
  std::optional<LabelTally> tally_;
};

}  // namespace

Unmixer::Pointer gathered_unmixer(Unmixer::Pointer inner, std::vector<Index> tracks, Index count) {
  return std::make_shared<GatheredUnmixer>(std::move(inner), std::move(tracks), count);
}

Unmixer::Pointer labelled_unmixer(Unmixer::Pointer inner, const FitInput& input, Index labels) {
  const LabelTally tally(inner->mixing().inputs(), labels, input.rate);
  return GatheredUnmixer(std::move(inner), tally.labels(), labels, tally)
      .unmix(input.take, nullptr)
      .next;
}

Unmixer::Pointer load_gathered(const Saved& saved) {
  const Index count = saved.in.whole(1, limits::sources);
  const std::vector<Index> tracks = saved.in.wholes(-1, count - 1);
  const Unmixer::Pointer inner = saved.unmixer();
  saved.in.expect(inner->mixing().inputs() == static_cast<Index>(tracks.size()));
  return gathered_unmixer(inner, tracks, count);
}

}  // namespace unbraid
