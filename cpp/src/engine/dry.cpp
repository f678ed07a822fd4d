#include "engine/dry.hpp"

#include "dsp/mix.hpp"
#include "frontend/wpe.hpp"
#include "render/echo_return.hpp"

namespace unbraid {
namespace {

// Echo lasts longest below this. On measured rooms, going higher separated no better.
constexpr double echo_hertz = 2000;

class DryUnmixer final : public Unmixer {
 public:
  DryUnmixer(Pointer inner, double rate, int delay)
      : inner_(std::move(inner)), rate_(rate), delay_(delay) {}

  Unmixed unmix(const Conditioned& take, std::vector<double>* cost) const override {
    const Conditioned& dry = dry_of(take, rate_, delay_);
    const Unmixed unmixed = inner_->unmix(dry, cost);
    const auto images_at = [&, at = unmixed.images_at, rate = rate_](const VectorXd& weights) {
      return with_echo(at(weights), mix(weights.transpose(), dry.audio),
                       mix(weights.transpose(), take.audio), rate, echo_hertz);
    };
    return {images_at, unmixed.turns,
            unmixed.next ? dry_unmixer(unmixed.next, rate_, delay_) : nullptr};
  }

  std::optional<Unmixed> unmix_subset(const Conditioned& take,
                                      const MatrixXd& selection) const override {
    return inner_->unmix_subset(take, selection);
  }

  Pointer adapt(const Conditioned& block, const Pointer& previous) const override {
    return dry_unmixer(inner_->adapt(block, static_cast<const DryUnmixer&>(*previous).inner_),
                       rate_, delay_);
  }

  Matrices<float> mixing() const override { return inner_->mixing(); }
  double block_seconds() const override { return inner_->block_seconds(); }

 private:
  Pointer inner_;
  double rate_;
  int delay_;
};

}  // namespace

const Conditioned& dry_of(const Conditioned& take, double rate, int delay) {
  if (std::exchange(take.dry_delay, delay) != delay) {
    DereverbOptions options;
    options.delay = delay;
    options.iterations = 2;
    take.dry = std::make_shared<Conditioned>(
        Conditioned{wpe(take.audio, rate, options, echo_hertz), take.offset, take.scale});
  }
  return *take.dry;
}

Unmixer::Pointer dry_unmixer(Unmixer::Pointer inner, double rate, int delay) {
  return std::make_shared<DryUnmixer>(std::move(inner), rate, delay);
}

}  // namespace unbraid
