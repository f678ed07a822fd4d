// separate, in memory and block by block.
#include "convert.hpp"
#include "unbraid/synchronise.hpp"

namespace unbraid::bindings {
namespace {

py::list as_list(const std::vector<Device>& devices) {
  py::list list;
  for (const Device& d : devices)
    list.append(py::dict("name"_a = d.name, "channels"_a = d.channels, "offset"_a = d.offset,
                         "ppm"_a = d.ppm));
  return list;
}

py::dict as_dict(const Summary& s) {
  py::list directions;
  for (const Direction& d : s.directions)
    directions.append(py::dict("delay_ms"_a = d.delay_ms, "level_db"_a = d.level_db));
  return py::dict("mixture"_a = s.mixture, "method"_a = s.method, "sources"_a = s.sources,
                  "counted"_a = s.counted, "window"_a = s.window, "blocks"_a = s.blocks,
                  "iterations"_a = s.iterations, "stopped"_a = s.stopped, "cost"_a = s.cost,
                  "references"_a = s.references, "directions"_a = directions,
                  "devices"_a = as_list(s.devices), "reasons"_a = s.reasons,
                  "warnings"_a = s.warnings, "seconds"_a = py::dict(py::cast(s.seconds)));
}

py::list as_list(const std::vector<Turn>& turns) {
  py::list list;
  for (const Turn& turn : turns) list.append(py::make_tuple(turn.source, turn.start, turn.stop));
  return list;
}

using TurnList = std::vector<std::tuple<int, double, double>>;

std::vector<Turn> turns_from(const TurnList& list) {
  std::vector<Turn> turns;
  for (const auto& [source, start, stop] : list) turns.push_back({source, start, stop});
  return turns;
}

template <std::size_t Rank>
py::array_t<float> copy_of(View<float, Rank> piece) {
  for (Index& stride : piece.strides) stride *= sizeof(float);
  return py::array_t<float>(piece.shape, piece.strides, piece.data);
}

template <auto member>
auto reuse(const Fit& fit, const Input<float>& audio, Threads threads) {
  const AudioView x = view_of(audio);
  const Execution execution = execution_of(threads);
  return to_numpy(without_gil([&] { return (fit.*member)(x, execution); }));
}

Recording recording_from(Index channels, Index samples, double rate, const py::function& read,
                         const std::string& name) {
  // Copies of a recording come and go without the GIL.
  struct Reader {
    py::function read;
    Input<float> block;
  };
  const std::shared_ptr<Reader> reader(new Reader{read, {}}, [](Reader* gone) {
    const py::gil_scoped_acquire gil;
    delete gone;
  });
  return {channels,
          samples,
          rate,
          [reader](Index start, Index count) {
            const py::gil_scoped_acquire gil;
            reader->block = reader->read(start, count);
            return view_of(reader->block);
          },
          {{name, channels}}};
}

py::tuple run_blocks(const Recording& recording, const py::function& write_tracks,
                     const py::function& write_background, Options options, bool images,
                     const py::object& progress) {
  static_cast<Execution&>(options) = execution_of(options.threads, progress);
  const auto to = [](const py::function& write) {
    return [&write](auto piece) {
      const py::gil_scoped_acquire gil;
      write(copy_of(piece));
    };
  };
  std::vector<Turn> turns;
  std::optional<Fit> fit;
  const Writers writers{to(write_tracks), to(write_background),
                        [&](const std::vector<Turn>& all) { turns = all; },
                        [&](const Fit& own) { fit = own; }};
  const Summary summary =
      without_gil([&] { return separate_blocks(recording, writers, options, images); });
  return py::make_tuple(as_list(turns), as_dict(summary), fit);
}

}  // namespace

void bind_pipeline(py::module_& module) {
  py::enum_<Method>(module, "Method")
      .value("auto", Method::automatic)
      .value("iva", Method::iva)
      .value("sparse", Method::sparse);
  py::class_<Options>(module, "Options")
      .def(py::init())
      .def_readwrite("sources", &Options::sources)
      .def_readwrite("method", &Options::method)
      .def_readwrite("window", &Options::window)
      .def_readwrite("iterations", &Options::iterations)
      .def_readwrite("update", &Options::update)
      .def_readwrite("model", &Options::model)
      .def_readwrite("reference", &Options::reference)
      .def_readwrite("dereverb", &Options::dereverb)
      .def_readwrite("threads", &Options::threads)
      .def_readwrite("fit", &Options::fit)
      .def("set_turns",
           [](Options& options, const TurnList& list) { options.turns = turns_from(list); })
      .def("validate", [](const Options& options) { validate(options); });
  py::class_<Fit>(module, "Fit")
      .def(py::pickle([](const Fit& fit) { return py::bytes(fit.bytes()); },
                      [](const py::bytes& bytes) { return Fit::from_bytes(bytes); }))
      .def("channels", &Fit::channels)
      .def("rate", &Fit::rate)
      .def("save", &Fit::save)
      .def("with_turns",
           [](const Fit& fit, const TurnList& list) { return fit.with_turns(turns_from(list)); })
      .def("apply", reuse<&Fit::apply>)
      .def("images_and_background", reuse<&Fit::images_and_background>)
      .def("mixing", [](const Fit& fit) { return to_numpy(fit.mixing()); })
      .def("demixing", [](const Fit& fit) { return to_numpy(fit.demixing()); });
  module.def("load", load);
  module.def("require_model_path", require_model_path);
  module.def("ratio_masks", [](const Input<float>& sources, const Input<float>& background,
                               Index window, Threads threads) {
    const AudioView tracks = view_of(sources);
    const auto rest = view_of<1>(background);
    const Execution execution = execution_of(threads);
    return to_numpy(without_gil([&] { return ratio_masks(tracks, rest, window, execution); }));
  });
  py::class_<Recording>(module, "Recording")
      .def(py::init(&recording_from))
      .def_readonly("channels", &Recording::channels)
      .def_readonly("samples", &Recording::samples)
      .def_readonly("rate", &Recording::rate)
      .def_property_readonly("devices", [](const Recording& r) { return as_list(r.devices); })
      .def("read", [](const Recording& r, Index start, Index count) {
        return copy_of(without_gil([&] { return r.read(start, count); }));
      });
  module.def("synchronise", [](const std::vector<Recording>& recorders, Threads threads) {
    const Execution execution = execution_of(threads);
    return without_gil([&] { return synchronise(recorders, execution); });
  });
  module.def("separate", [](const Input<float>& audio, double rate, const py::list& devices,
                            Options options, const py::object& progress) {
    Recording x = recording_of(view_of(audio), rate);
    for (const py::handle d : devices)
      x.devices.push_back({d["name"].cast<std::string>(), d["channels"].cast<Index>(),
                           d["offset"].cast<double>(), d["ppm"].cast<double>()});
    static_cast<Execution&>(options) = execution_of(options.threads, progress);
    Result result = without_gil([&] { return separate(x, options); });
    return py::make_tuple(to_numpy(std::move(result.sources)),
                          to_numpy(std::move(result.background)), as_list(result.turns),
                          as_dict(result.summary), result.fit);
  });
  module.def("separate_blocks", run_blocks);
}

}  // namespace unbraid::bindings
