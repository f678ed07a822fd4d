#include "check.hpp"

using namespace unbraid;

void stft_returns_exactly() {
  const Scene scene = make_scene(3, 2, 0.3, true);
  for (Index window : {16, 101, 512}) {
    const auto spectra = stft<float>(scene.audio, window, window / 3);
    const Audio back = istft<float>(spectra, window, window / 3, scene.audio.cols());
    float error = 0;
    for (Index i = 0; i < back.size(); ++i)
      error = std::max(error, std::abs(back.data()[i] - scene.audio.data()[i]));
    CHECK(error < 1e-5);
  }
}

void every_rule_and_model_separates() {
  for (int channels : {2, 5}) {
    const Scene scene = make_scene(channels, 2, 3, true);
    const auto spectra = stft<float>(scene.audio, 256, 64);
    for (Update update : {Update::newton, Update::decoupled, Update::ip, Update::ip2, Update::iss})
      for (Model model : {Model::gauss, Model::laplace, Model::nmf}) {
        IvaOptions options;
        options.update = update, options.model = model, options.iterations = 12;
        if (model != Model::laplace) options.sources = 2;
        const IvaFit<float> fit = iva<float>(spectra, options);
        CHECK(fit.cost.back() < fit.cost.front());
        if (model == Model::gauss)
          CHECK(mean_sdr(istft<float>(fit.sources, 256, 64, scene.audio.cols()), scene.truth) > 15);
      }
  }
  IvaOptions options;
  options.model = Model::multivariate;
  const IvaFit<float> fit = iva<float>(stft<float>(make_scene(2, 2, 1, true).audio, 8, 6), options);
  CHECK(fit.cost.back() < fit.cost.front());
}

void the_hyperplane_method_is_exact() {
  const double columns[] = {0.45,  -0.79, -0.66, 0.46, 0.45, 0.21,
                            -0.38, -0.79, 0.77,  0.57, 0.64, 0.41};
  const View<double> mixing{columns, 3, 4};
  Array<double> sources({4, 3000}, 0.0), x({3, 3000}, 0.0);
  std::mt19937 random(1);
  for (Index t = 0; t < 3000; ++t)
    for (Index s : {t / 250 % 4, (t / 250 + 1 + t / 1000) % 4}) {
      sources(s, t) = static_cast<double>(random()) / 4e9 - 0.5;
      for (Index c = 0; c < 3; ++c) x(c, t) += mixing(c, s) * sources(s, t);
    }
  const sparse::Hyperplanes planes = sparse::find_hyperplanes(x);
  CHECK(planes.support == sparse::count_support(planes.normals, x));
  CHECK(metrics::mixing_error(sparse::intersect_planes(planes.normals), mixing) < 1e-20);
  CHECK(metrics::mixing_error(sparse::estimate_mixing(x), mixing) < 1e-20);
  CHECK(metrics::sdr(sparse::recover<double>(mixing, x), sources).db[0] > 228);
  CHECK(sparse::find_intervals(x, 2).size() == 12);
  CHECK(!sparse::find_patches(stft<double>(x, 32, 8), 2).empty());
  CHECK(sparse::merge_directions(x).support.size() == 3000);
  // Many columns, so that the solver walks.
  CHECK(
      sparse::solve_l1<double>(x.view().middle_cols(240, 600), x.view().middle_cols(0, 5)).rows() ==
      600);
  CHECK(throws<std::invalid_argument>([&] { sparse::estimate_mixing(x, 5); }));
}

int main() {
  stft_returns_exactly();
  every_rule_and_model_separates();
  the_hyperplane_method_is_exact();
  return failures > 0;
}
