#include "engine/gathered.hpp"

#include "dsp/mix.hpp"

namespace unbraid {
namespace {

class GatheredUnmixer final : public Unmixer {
 public:
  GatheredUnmixer(Pointer inner, std::vector<Index> tracks)
      : inner_(std::move(inner)),
        tracks_(std::move(tracks)),
        count_(1 + *std::max_element(tracks_.begin(), tracks_.end())) {}

  Unmixed unmix(const Conditioned& take, std::vector<double>* cost) const override {
    return gathered(inner_->unmix(take, cost));
  }

  std::optional<Unmixed> unmix_subset(const Conditioned& take,
                                      const MatrixXd& selection) const override {
    return gathered(*inner_->unmix_subset(take, selection));
  }

  double block_seconds() const override { return inner_->block_seconds(); }

  // A walker's column is that of the first place.
  Matrices<float> mixing() const override {
    const Matrices<float> places = inner_->mixing();
    Matrices<float> columns(places.bins(), places.outputs(), count_);
    for (Index i = 0; i < places.count(); ++i)
      for (Index place = places.inputs(); place-- > 0;)
        std::copy_n(places.row(i, place, 0), places.rows() * places.lanes(),
                    columns.row(i, tracks_[place], 0));
    return columns;
  }

 private:
  Unmixed gathered(Unmixed places) const {
    for (Turn& turn : *places.turns) turn.source = static_cast<int>(tracks_[turn.source]);
    const MatrixXd sums = selection_of(tracks_, count_).transpose();
    return {
        [at = places.images_at, sums](const VectorXd& weights) { return mix(sums, at(weights)); },
        places.turns, places.next ? gathered_unmixer(places.next, tracks_) : nullptr};
  }

  Pointer inner_;
  std::vector<Index> tracks_;
  Index count_;
};

}  // namespace

Unmixer::Pointer gathered_unmixer(Unmixer::Pointer inner, std::vector<Index> tracks) {
  return std::make_shared<GatheredUnmixer>(std::move(inner), std::move(tracks));
}

}  // namespace unbraid
