#include "engine/call.hpp"

#include "dsp/mix.hpp"
#include "dsp/prediction.hpp"
#include "engine/saved.hpp"

namespace unbraid {
namespace {

// The filter spans 0.7 s: a line's delay, and then a room's echo. It starts two frames early, since
// a frame also overlaps those after it.
constexpr double window_seconds = 0.128;
constexpr PredictionSettings leak_filter{26, -2, 3, 1e-2f};

class CallUnmixer final : public Unmixer {
 public:
  CallUnmixer(Index clean, double rate)
      : clean_(clean), framing_(Framing::lasting(window_seconds, rate)) {}

  Unmixed unmix(const Conditioned& take, std::vector<double>*) const override {
    const Index length = take.audio.cols();
    const auto spectra = [&](Index c) { return analyse({&take.audio(c, 0), 1, length}, framing_); };
    PredictionSettings settings = leak_filter;
    settings.taps = std::clamp<Index>(framing_.frames(length) / 8, 1, settings.taps);
    const auto leak = std::make_shared<Audio>(
        synthesise(predict(spectra(1 - clean_), spectra(clean_), settings), framing_, length));
    return {[&take, leak, clean = clean_](const VectorXd& weights) {
      Audio images = mix(MatrixXd(weights.asDiagonal()), take.audio);
      const auto leaked = static_cast<float>(weights(1 - clean)) * as_matrix(*leak);
      as_matrix(images).row(clean) += leaked, as_matrix(images).row(1 - clean) -= leaked;
      return images;
    }};
  }

  void save(ArchiveWriter& out) const override { out("call", clean_); }
  Matrices<float> mixing() const override { return Matrices<float>::identity(1, 2); }
  double block_seconds() const override { return 90; }
  bool gates() const override { return false; }
  VectorXd offsets(const VectorXd& offset, const VectorXd& weights, const Audio&) const override {
    return offset.cwiseProduct(weights);
  }

  Index window() const { return framing_.window; }

 private:
  Index clean_;
  Framing framing_;
};

}  // namespace

Unmixer::Pointer fit_call(const FitInput& input, Index clean) {
  const auto unmixer = std::make_shared<CallUnmixer>(clean, input.rate);
  input.summary.method = "call";
  input.summary.window = static_cast<int>(unmixer->window());
  input.summary.reasons.push_back(
      "One channel does not hear the other's talker, as the far end of a call. It is left as it "
      "is, and its leak was taken out of the other.");
  return unmixer;
}

Unmixer::Pointer load_call(const Saved& saved) {
  saved.in.expect(saved.channels == 2);
  return std::make_shared<CallUnmixer>(saved.in.whole(0, 1), saved.rate);
}

}  // namespace unbraid
