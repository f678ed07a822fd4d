#include "engine/dry.hpp"

#include "dsp/mix.hpp"
#include "engine/saved.hpp"
#include "frontend/wpe.hpp"
#include "render/echo_return.hpp"

namespace unbraid {
namespace {

class DryUnmixer final : public Unmixer {
 public:
  DryUnmixer(Pointer inner, double rate, Echo echo)
      : inner_(std::move(inner)), rate_(rate), echo_(echo) {}

  Unmixed unmix(const Conditioned& take, std::vector<double>* cost) const override {
    const Conditioned& dry = dry_of(take, rate_, echo_);
    const Unmixed unmixed = inner_->unmix(dry, cost);
    const auto images_at = [&, at = unmixed.images_at, rate = rate_,
                            hertz = echo_.hertz](const VectorXd& weights) {
      return with_echo(at(weights), mix(weights.transpose(), dry.audio),
                       mix(weights.transpose(), take.audio), rate, hertz);
    };
    return {images_at, unmixed.turns,
            unmixed.next ? dry_unmixer(unmixed.next, rate_, echo_) : nullptr};
  }

  std::optional<Unmixed> unmix_subset(const Conditioned& take,
                                      const MatrixXd& selection) const override {
    return inner_->unmix_subset(take, selection);
  }

  Pointer adapt(const Conditioned& block, const Pointer& previous) const override {
    return dry_unmixer(inner_->adapt(block, static_cast<const DryUnmixer&>(*previous).inner_),
                       rate_, echo_);
  }

  void save(ArchiveWriter& out) const override {
    out("dry", echo_.delay, echo_.hertz);
    inner_->save(out);
  }

  Matrices<float> mixing() const override { return inner_->mixing(); }
  double block_seconds() const override { return inner_->block_seconds(); }

 private:
  Pointer inner_;
  double rate_;
  Echo echo_;
};

}  // namespace

const Conditioned& dry_of(const Conditioned& take, double rate, Echo echo) {
  if (std::exchange(take.dry_delay, echo.delay) != echo.delay) {
    DereverbOptions options;
    options.delay = echo.delay;
    options.iterations = 2;
    take.dry = std::make_shared<Conditioned>(Conditioned{wpe(take.audio, rate, options, echo.hertz),
                                                         take.offset, take.scale, take.guide});
  }
  return *take.dry;
}

Unmixer::Pointer dry_unmixer(Unmixer::Pointer inner, double rate, Echo echo) {
  return std::make_shared<DryUnmixer>(std::move(inner), rate, echo);
}

Unmixer::Pointer load_dry(const Saved& saved) {
  const Echo echo{static_cast<int>(saved.in.whole(1, 64)), saved.in.real(100, 1e6)};
  return dry_unmixer(saved.unmixer(), saved.rate, echo);
}

}  // namespace unbraid
