// The STFT, IVA, ICA, the room model, dereverberation and the metrics.
#include "convert.hpp"
#include "unbraid/dereverberate.hpp"
#include "unbraid/full_rank.hpp"
#include "unbraid/ica.hpp"
#include "unbraid/iva.hpp"
#include "unbraid/metrics.hpp"

namespace unbraid::bindings {
namespace {

template <class T>
void bind_precision(py::module_& module) {
  using Complex = Input<std::complex<T>>;
  module.def("stft", [](const Input<T>& audio, Index window, Index hop, Threads threads) {
    const auto x = view_of(audio);
    const Execution execution = execution_of(threads);
    return to_numpy(without_gil([&] { return stft(x, window, hop, execution); }));
  });
  module.def(
      "istft", [](const Complex& spectra, Index window, Index hop, Index length, Threads threads) {
        const auto x = view_of<3>(spectra);
        const Execution execution = execution_of(threads);
        return to_numpy(without_gil([&] { return istft(x, window, hop, length, execution); }));
      });
  module.def("score", [](const Input<T>& estimates, const Input<T>& references, bool forgive_gain) {
    const auto guess = view_of(estimates), truth = view_of(references);
    const Execution execution = execution_of({});
    const metrics::Scores scores = without_gil([&] {
      return forgive_gain ? metrics::si_sdr(guess, truth, execution)
                          : metrics::sdr(guess, truth, execution);
    });
    return py::make_tuple(to_numpy(scores.db), scores.pairing);
  });
  module.def("iva", [](const Complex& spectra, IvaOptions options,
                       const std::optional<Complex>& start, Threads threads) {
    const auto x = view_of<3>(spectra);
    const auto first = start ? std::optional(view_of<3>(*start)) : std::nullopt;
    static_cast<Execution&>(options) = execution_of(threads);
    IvaFit<T> fit = without_gil([&] { return iva(x, options, first); });
    return py::make_tuple(to_numpy(std::move(fit.sources)), to_numpy(std::move(fit.demixing)),
                          to_numpy(std::move(fit.mixing)), to_numpy(fit.cost), fit.converged);
  });
  module.def("ica", [](const Input<T>& data, IcaOptions options, Threads threads) {
    const auto x = view_of(data);
    static_cast<Execution&>(options) = execution_of(threads);
    IcaFit<T> fit = without_gil([&] { return ica(x, options); });
    return py::make_tuple(to_numpy(std::move(fit.sources)), to_numpy(std::move(fit.demixing)),
                          to_numpy(std::move(fit.mixing)), to_numpy(fit.mean), fit.iterations,
                          fit.converged);
  });
}

}  // namespace

void bind_stages(py::module_& module) {
  py::enum_<Update>(module, "Update")
      .value("newton", Update::newton)
      .value("decoupled", Update::decoupled)
      .value("ip", Update::ip)
      .value("ip2", Update::ip2)
      .value("iss", Update::iss);
  py::enum_<Model>(module, "Model")
      .value("gauss", Model::gauss)
      .value("laplace", Model::laplace)
      .value("nmf", Model::nmf)
      .value("multivariate", Model::multivariate);
  py::class_<IvaOptions>(module, "IvaOptions")
      .def(py::init())
      .def_readwrite("update", &IvaOptions::update)
      .def_readwrite("model", &IvaOptions::model)
      .def_readwrite("iterations", &IvaOptions::iterations)
      .def_readwrite("tolerance", &IvaOptions::tolerance)
      .def_readwrite("sources", &IvaOptions::sources)
      .def_readwrite("reference", &IvaOptions::reference)
      .def_readwrite("components", &IvaOptions::components);
  py::class_<IcaOptions>(module, "IcaOptions")
      .def(py::init())
      .def_readwrite("sources", &IcaOptions::sources)
      .def_readwrite("iterations", &IcaOptions::iterations)
      .def_readwrite("tolerance", &IcaOptions::tolerance);
  bind_precision<float>(module);
  bind_precision<double>(module);

  py::class_<FullRankOptions>(module, "FullRankOptions")
      .def(py::init())
      .def_readwrite("sources", &FullRankOptions::sources)
      .def_readwrite("iterations", &FullRankOptions::iterations)
      .def_readwrite("reference", &FullRankOptions::reference)
      .def_readwrite("rate", &FullRankOptions::rate);
  module.def("full_rank", [](const Input<std::complex<float>>& spectra, FullRankOptions options,
                             const std::optional<Input<float>>& start,
                             const std::optional<Input<float>>& activity, Threads threads) {
    const auto x = view_of<3>(spectra);
    if (start) options.start = view_of<3>(*start);
    if (activity) options.activity = view_of(*activity);
    static_cast<Execution&>(options) = execution_of(threads);
    FullRankFit fit = without_gil([&] { return full_rank(x, options); });
    return py::make_tuple(to_numpy(std::move(fit.sources)), to_numpy(std::move(fit.masks)),
                          to_numpy(std::move(fit.covariances)), to_numpy(fit.cost));
  });

  py::class_<DereverbOptions>(module, "DereverbOptions")
      .def(py::init())
      .def_readwrite("window", &DereverbOptions::window)
      .def_readwrite("taps", &DereverbOptions::taps)
      .def_readwrite("delay", &DereverbOptions::delay)
      .def_readwrite("iterations", &DereverbOptions::iterations)
      .def_readwrite("threads", &DereverbOptions::threads);
  module.def("dereverberate", [](const Input<float>& audio, double rate, DereverbOptions options) {
    const AudioView x = view_of(audio);
    static_cast<Execution&>(options) = execution_of(options.threads);
    return to_numpy(without_gil([&] { return dereverberate(x, rate, options); }));
  });

  module.def("isr", [](const Input<std::complex<double>>& w, const Input<std::complex<double>>& a) {
    return metrics::isr(view_of<3>(w), view_of<3>(a));
  });
  module.def("mixing_error", [](const Input<double>& estimate, const Input<double>& truth) {
    return metrics::mixing_error(view_of(estimate), view_of(truth));
  });
}

}  // namespace unbraid::bindings
