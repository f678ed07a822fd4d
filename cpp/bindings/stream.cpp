#include "unbraid/stream.hpp"

#include "convert.hpp"

namespace unbraid::bindings {

namespace {

// Ctrl-C is heard between pieces. A block with a bad sample goes in whole, to be refused whole.
constexpr Index piece_samples = 16384;

bool is_finite(AudioView block) {
  bool finite = true;
  for (Index c = 0; c < block.rows() && block.cols() > piece_samples; ++c)
    for (Index t = 0; t < block.cols(); ++t) finite &= std::isfinite(block(c, t));
  return finite;
}

}  // namespace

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
             const Index step = is_finite(block) ? piece_samples : block.cols();
             for (Index start = 0; start == 0 || start < block.cols(); start += step)
               without_gil([&] {
                 stream.process(block.middle_cols(start, std::min(step, block.cols() - start)),
                                sources.data() + start, block.cols(), 1);
               });
             return to_numpy(std::move(sources));
           })
      .def("flush", [](Stream& stream) {
        Audio sources({stream.channels(), stream.latency()});
        stream.flush(sources.data());
        return to_numpy(std::move(sources));
      });
}

}  // namespace unbraid::bindings
