#include "unbraid/stream.hpp"

#include "convert.hpp"

namespace unbraid::bindings {

namespace {

// Ctrl-C is heard between pieces.
constexpr Index piece_samples = 16384;

}  // namespace

void bind_stream(py::module_& module) {
  py::class_<StreamOptions>(module, "StreamOptions")
      .def(py::init())
      .def_readwrite("latency", &StreamOptions::latency)
      .def_readwrite("sources", &StreamOptions::sources)
      .def_readwrite("memory", &StreamOptions::memory)
      .def_readwrite("reference", &StreamOptions::reference);
  py::class_<Stream>(module, "Stream")
      .def(py::init<Index, double, const StreamOptions&>())
      .def("sources", &Stream::sources)
      .def("latency", &Stream::latency)
      .def("reset", &Stream::reset)
      .def("process",
           [](Stream& stream, const Input<float>& audio) {
             const AudioView block = view_of(audio);
             Audio sources({stream.sources(), block.cols()});
             stream.validate(block);
             for (Index start = 0; start < block.cols(); start += piece_samples)
               without_gil([&] {
                 stream.process(
                     block.middle_cols(start, std::min(piece_samples, block.cols() - start)),
                     sources.data() + start, block.cols(), 1);
               });
             return to_numpy(std::move(sources));
           })
      .def("flush", [](Stream& stream) {
        Audio sources({stream.sources(), stream.latency()});
        stream.flush(sources.data());
        return to_numpy(std::move(sources));
      });
}

}  // namespace unbraid::bindings
