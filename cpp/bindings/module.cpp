#include "convert.hpp"
#include "unbraid/version.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace unbraid;
  module.attr("version") = UNBRAID_VERSION;
  module.def("instruction_set", instruction_set);
  module.def("default_threads", default_threads);
  bindings::stop_calls_at_exit();
  bindings::bind_stages(module);
  bindings::bind_sparse(module);
  bindings::bind_pipeline(module);
  bindings::bind_stream(module);
}
