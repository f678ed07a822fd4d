#include "unbraid/stream.hpp"

#include "convert.hpp"

namespace unbraid::bindings {

void bind_stream(py::module_& module) {
  py::class_<StreamOptions>(module, "StreamOptions")
      .def(py::init())
      .def_readwrite("latency", &StreamOptions::latency)
      .def_readwrite("memory", &StreamOptions::memory)
      .def_readwrite("reference", &StreamOptions::reference);
  py::class_<Stream>(module, "Stream")
      .def(py::init<Index, double, const StreamOptions&>())
      .def("latency", &Stream::latency)
      .def("reset", &Stream::reset)
      .def("process",
           [](Stream& stream, const Input<float>& audio) {
             const AudioView block = view_of(audio);
             Audio sources({stream.channels(), block.cols()});
             without_gil([&] { stream.process(block, sources.data()); });
             return to_numpy(std::move(sources));
           })
      .def("flush", [](Stream& stream) {
        Audio sources({stream.channels(), stream.latency()});
        stream.flush(sources.data());
        return to_numpy(std::move(sources));
      });
}

}  // namespace unbraid::bindings
