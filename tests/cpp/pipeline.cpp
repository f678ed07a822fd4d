#include <vector>

#include "check.hpp"

using namespace unbraid;

Options with(std::optional<int> sources, Method method = Method::automatic) {
  Options options;
  options.sources = sources;
  options.method = method;
  return options;
}

void every_chain_separates() {
  const struct {
    int channels, sources;
    bool delayed;
    Method method;
    const char* chain;
  } cases[] = {
      {2, 2, true, Method::iva, "iva"},           {2, 2, true, Method::automatic, "room"},
      {2, 3, true, Method::automatic, "room"},    {8, 2, true, Method::automatic, "room"},
      {2, 3, false, Method::sparse, "sparse"},    {2, 3, false, Method::automatic, "panned"},
      {3, 2, false, Method::automatic, "inverse"}};
  for (const auto& test : cases) {
    const Scene scene = make_scene(test.channels, test.sources, 4, test.delayed);
    const Result result = separate(scene.audio, rate, with(test.sources, test.method));
    CHECK(result.summary.method == test.chain);
    CHECK(mean_sdr(result.sources, scene.truth) > (test.sources > test.channels ? 4 : 20));
    CHECK(same(result.fit.apply(scene.audio), result.sources));
    CHECK(result.fit.images(scene.audio).cols() == test.channels);
    CHECK(result.fit.mixing().cols() == test.channels);
    CHECK(result.fit.demixing().empty() ==
          (test.method != Method::iva && result.summary.method != "inverse"));
  }
}

void interleaved_audio_and_threads_change_nothing() {
  const Scene scene = make_scene(2, 2, 4, true);
  std::vector<float> frames;
  for (Index t = 0; t < scene.audio.cols(); ++t)
    frames.insert(frames.end(), {scene.audio(0, t), scene.audio(1, t)});
  Options one_thread;
  one_thread.threads = 1;
  CHECK(
      same(separate(AudioView::interleaved(frames.data(), 2, scene.audio.cols()), rate, one_thread)
               .sources,
           separate(scene.audio, rate).sources));
}

void long_recordings_are_read_in_order_and_written_whole() {
  const Scene scene = make_scene(2, 2, 42, true);
  for (Method method : {Method::iva, Method::automatic}) {
    Index read = 0, written = 0;
    Audio tracks(scene.audio.shape());
    const Recording recording{2, scene.audio.cols(), rate, [&](Index start, Index count) {
                                CHECK(start == 0 || start == read);
                                read = start + count;
                                return scene.audio.view().middle_cols(start, count);
                              }};
    const auto write = [&](View<float, 3> piece) {
      for (Index s = 0; s < 2; ++s)
        std::copy_n(&piece(s, 0, 0), piece.shape[2], &tracks(s, written));
      written += piece.shape[2];
    };
    CHECK(separate_blocks(recording, write, with(2, method)).blocks > 1);
    CHECK(written == scene.audio.cols());
    CHECK(mean_sdr(tracks, scene.truth) > 15);
  }
}

// Source 0 has the first four seconds and source 1 the next four.
void turns_and_background_reach_both_interfaces() {
  Scene scene = make_scene(3, 2, 8, true, true);
  const Result result = separate(scene.audio, rate);
  CHECK(result.summary.sources == 2 && !result.turns.empty());
  for (const auto& [source, start, stop] : result.turns)
    CHECK((source == result.turns[0].source) == (start + stop < 8));
  for (Index t = 0; t < scene.audio.cols(); t += 97)
    CHECK(std::abs(result.sources(0, t) + result.sources(1, t) + result.background.data()[t] -
                   scene.audio(0, t)) < 1e-6f);

  std::vector<float> background;
  std::size_t turns = 0;
  Writers writers;
  writers.background = [&](AudioView piece) {
    background.insert(background.end(), piece.data, piece.data + piece.cols());
  };
  writers.turns = [&](const std::vector<Turn>& all) { turns = all.size(); };
  const auto read = [&](Index start, Index count) {
    return scene.audio.view().middle_cols(start, count);
  };
  separate_blocks({3, scene.audio.cols(), rate, read}, writers);
  CHECK(turns == result.turns.size());
  CHECK(std::equal(background.begin(), background.end(), result.background.data(),
                   result.background.data() + result.background.size()));
}

void turns_guide_and_models_are_saved() {
  const Scene scene = make_scene(3, 2, 12, true, true);
  Options options;
  options.turns = {{7, 6, 12}, {9, 0, 6}};
  const Result result = separate(scene.audio, rate, options);
  CHECK(metrics::sdr(result.sources.view(), scene.truth.view()).pairing[0] == 0);
  CHECK(mean_sdr(result.sources, scene.truth) > 20);
  CHECK(same(result.fit.with_turns(*options.turns).apply(scene.audio), result.sources));
  CHECK(result.masks().cols() == result.summary.window / 2 + 1);

  Options again;
  again.fit = Fit::from_bytes(result.fit.bytes());
  CHECK(same(separate(scene.audio, rate, again).sources, result.fit.apply(scene.audio)));
  CHECK(throws<std::invalid_argument>([&] { separate(scene.audio, 2 * rate, again); }));
  CHECK(throws<std::invalid_argument>([&] { Fit::from_bytes(result.fit.bytes().substr(0, 99)); }));
}

void the_stages_take_plain_data_and_spectra() {
  const Scene panned = make_scene(2, 2, 3, false), room = make_scene(2, 2, 3, true);
  const IcaFit<float> fit = ica(panned.audio.view());
  CHECK(metrics::si_sdr(fit.sources.view(), panned.truth.view()).db[0] > 25);
  FullRankOptions options;
  options.sources = 2, options.rate = rate;
  const FullRankFit model = full_rank(stft<float>(room.audio, 512, 128), options);
  CHECK(mean_sdr(istft<float>(model.sources, 512, 128, room.audio.cols()), room.truth) > 10);
}

void an_echo_is_removed() {
  const Scene scene = make_scene(3, 1, 6, true);
  Audio echoing = scene.audio;
  for (Index c = 0; c < 3; ++c)
    for (Index t = 700; t < echoing.cols(); ++t) echoing(c, t) += 0.6f * echoing(c, t - 640);
  const Audio dry = dereverberate(echoing, rate);
  CHECK(mean_sdr({echoing.data(), 1, echoing.cols()}, scene.truth) < 5);
  CHECK(mean_sdr({dry.data(), 1, dry.cols()}, scene.truth) > 15);
  Options options = with(1);
  options.dereverb = true;
  CHECK(mean_sdr(separate(echoing, rate, options).sources, scene.truth) > 15);
}

void faults_and_cancellation_throw() {
  Scene scene = make_scene(2, 2, 0.2, true);
  Options options;
  options.progress = [](double) { return false; };
  CHECK(throws<Cancelled>([&] { separate(scene.audio, rate, options); }));
  CHECK(separate(scene.audio, rate).sources.cols() == scene.audio.cols());
  CHECK(throws<std::invalid_argument>([&] { separate(scene.audio, rate, with(3, Method::iva)); }));
  CHECK(throws<std::invalid_argument>([&] { separate({scene.audio.data(), 1, 1000}, rate); }));
  scene.audio(1, 5) = NAN;
  CHECK(throws<std::invalid_argument>([&] { separate(scene.audio, rate); }));
}

int main() {
  every_chain_separates();
  interleaved_audio_and_threads_change_nothing();
  long_recordings_are_read_in_order_and_written_whole();
  turns_and_background_reach_both_interfaces();
  turns_guide_and_models_are_saved();
  the_stages_take_plain_data_and_spectra();
  an_echo_is_removed();
  faults_and_cancellation_throw();
  return failures > 0;
}
