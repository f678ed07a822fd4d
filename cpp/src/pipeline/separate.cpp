// The public entry points, and the walk through a long recording block by block.
#include "pipeline/excerpt.hpp"
#include "pipeline/separator.hpp"
#include "runtime/require.hpp"

namespace unbraid {
namespace {

// A recording up to this long is one block.
constexpr double whole_seconds = 40;
// Blocks overlap by the margin, and are cross-faded over its middle half.
constexpr double block_seconds = 15, margin_seconds = 1;

bool is_long(const Recording& recording) {
  return static_cast<double>(recording.samples) > whole_seconds * recording.rate;
}

Recording recording_of(AudioView audio, double rate) {
  return {audio.rows(), audio.cols(), rate,
          [audio](Index start, Index count) { return audio.middle_cols(start, count); }};
}

View<float, 3> samples_of(const Array<float, 3>& tracks, Index start, Index stop) {
  View<float, 3> part = tracks;
  part.data += start;
  part.shape[2] = stop - start;
  return part;
}

// Fades the start of `next` in over the end of `last`.
void cross_fade(const Array<float, 3>& last, Array<float, 3>& next, Index margin) {
  const Index offset = last.shape()[2] - margin, start = margin / 4, length = margin / 2;
  for (Index s = 0; s < next.rows(); ++s)
    for (Index c = 0; c < next.cols(); ++c)
      for (Index t = 0; t < start + length; ++t) {
        const float share =
            std::max(0.f, static_cast<float>(t - start) / static_cast<float>(length));
        next(s, c, t) = share * next(s, c, t) + (1 - share) * last(s, c, offset + t);
      }
}

// Returns the number of blocks.
Index render_blocks(const Separator& separator, const Recording& recording, bool images,
                    const TrackWriter& write, std::vector<double>* cost) {
  const auto margin = static_cast<Index>(margin_seconds * recording.rate);
  const Index blocks =
      runtime::ceil_div(recording.samples, static_cast<Index>(block_seconds * recording.rate));
  Unmixer::Pointer unmixer = separator.unmixer();
  Audio input;
  Array<float, 3> last;
  for (Index block = 0; block < blocks; ++block) {
    const auto stage = runtime::Stage::step(block, blocks);
    const Index start = block * recording.samples / blocks,
                stop = (block + 1) * recording.samples / blocks;
    const Index overlap = block > 0 ? margin : 0;
    Audio joined({recording.channels, overlap + stop - start});
    if (block > 0) as_matrix(joined).leftCols(overlap) = as_matrix(input).rightCols(overlap);
    as_matrix(joined).rightCols(stop - start) =
        as_matrix(read_checked(recording, start, stop - start));
    input = std::move(joined);

    const Take take = separator.channels().prepare(input);
    if (take.scale > 0) unmixer = separator.unmixer()->follow(take, *unmixer);
    Array<float, 3> tracks = separator.render(take, *unmixer, images, std::exchange(cost, nullptr));
    if (block > 0) cross_fade(last, tracks, margin);
    write(samples_of(tracks, 0, input.cols() - (block + 1 < blocks ? margin : 0)));
    last = std::move(tracks);
  }
  return blocks;
}

void require_separable(const Recording& recording, const Options& options) {
  validate(options);
  require(recording.samples > 0 || recording.channels > limits::channels,
          "the audio has no samples");
  require_channels(recording.channels, recording.samples);
  require_rate(recording.rate);
  require(options.method != Method::iva || options.sources.value_or(1) <= recording.channels,
          "method iva cannot find ", options.sources.value_or(1), " sources in ",
          recording.channels, " channels: use method auto, or sparse for a panned mixture");
}

std::shared_ptr<const Separator> run(const Recording& recording, const TrackWriter& write,
                                     const Options& options, bool images, Summary& summary) {
  require_separable(recording, options);
  return runtime::call(options, [&] {
    const bool whole = !is_long(recording);
    const double fitted = whole ? 0.7 : 0.1;
    std::optional<Take> take;
    std::shared_ptr<const Separator> separator;
    {
      const runtime::Stage stage(0, fitted);
      const Audio excerpt = whole ? Audio() : excerpt_of(recording);
      const AudioView audio =
          whole ? read_checked(recording, 0, recording.samples) : excerpt.view();
      const Channels channels(audio, recording.rate, summary);
      take = channels.prepare(audio);
      separator = std::make_shared<Separator>(channels, *take, recording.rate, options, summary);
    }
    const StageTimer timer(summary, "filter");
    const runtime::Stage stage(fitted, 1);
    if (whole) {
      write(separator->render(*take, *separator->unmixer(), images, &summary.cost));
    } else {
      take.reset();
      summary.blocks =
          static_cast<int>(render_blocks(*separator, recording, images, write, &summary.cost));
      summary.reasons.push_back(
          "The recording is long, so the model was learnt from pieces of it and then followed "
          "block by block.");
    }
    return separator;
  });
}

// Gathers the pieces into one array of any rank that holds them in the same order.
template <std::size_t Rank>
TrackWriter collect(Array<float, Rank>& whole, Index samples) {
  return [&whole, samples, end = Index{0}](View<float, 3> piece) mutable {
    const auto [sources, channels, count] = piece.shape;
    if constexpr (Rank == 2) {
      if (end == 0) whole = Array<float, 2>({sources, samples});
    } else {
      if (end == 0) whole = Array<float, 3>({sources, channels, samples});
    }
    runtime::parallel_for(sources * channels, [&, channels = channels, count = count](Index k) {
      std::copy_n(&piece(k / channels, k % channels, 0), count, whole.data() + k * samples + end);
    });
    end += count;
  };
}

template <std::size_t Rank>
Array<float, Rank> reuse(const Separator& separator, AudioView audio, const Execution& execution) {
  return runtime::call(execution, [&]() -> Array<float, Rank> {
    const Index channels = separator.channels().recorded();
    require(audio.rows() == channels, "the fit is for ", channels, " channels, not ", audio.rows(),
            ": pass (channels, samples) from the same rig");
    require(audio.cols() > 0, "the audio has no samples");
    Array<float, Rank> whole;
    const Recording recording = recording_of(audio, separator.rate());
    const TrackWriter write = collect(whole, audio.cols());
    if (is_long(recording))
      render_blocks(separator, recording, Rank == 3, write, nullptr);
    else
      write(separator.render(separator.channels().prepare(read_checked(recording, 0, audio.cols())),
                             *separator.unmixer(), Rank == 3));
    return whole;
  });
}

}  // namespace

void validate(const Options& options) {
  require_range("sources", options.sources.value_or(1), 1, limits::sources);
  require_range("window", options.window.value_or(16), 16, limits::window);
  require(options.window.value_or(4) % 4 == 0, "window must be a multiple of 4, such as 4096");
  require_range("iterations", options.iterations.value_or(0), 0, limits::iterations);
  require_range("reference", options.reference.value_or(0), 0, limits::channels - 1);
  require(options.threads.value_or(1) >= 1, "threads must be 1 or more");
  require(options.model != Model::multivariate,
          "the multivariate model does not suit audio: use gauss, laplace or nmf");
}

Result separate(AudioView audio, double rate, const Options& options) {
  Audio sources;
  Summary summary;
  auto separator =
      run(recording_of(audio, rate), collect(sources, audio.cols()), options, false, summary);
  return {std::move(sources), std::move(summary), Fit(std::move(separator))};
}

Summary separate_blocks(const Recording& recording, const TrackWriter& write,
                        const Options& options, bool images) {
  Summary summary;
  run(recording, write, options, images, summary);
  return summary;
}

Audio Fit::apply(AudioView audio, const Execution& execution) const {
  return reuse<2>(*separator_, audio, execution);
}

Array<float, 3> Fit::images(AudioView audio, const Execution& execution) const {
  return reuse<3>(*separator_, audio, execution);
}

Array<std::complex<float>, 3> Fit::mixing() const { return separator_->mixing(); }

Array<std::complex<float>, 3> Fit::demixing() const { return separator_->demixing(); }

}  // namespace unbraid
