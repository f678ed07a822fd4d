// Long calls without the GIL. Taking it back while Python exits would unwind the thread through
// noexcept frames and abort, so Python is made to wait until such calls have stopped.
#pragma once

#include <pybind11/pybind11.h>

#include <atomic>
#include <chrono>
#include <thread>

namespace unbraid::bindings {

inline std::atomic<int> calls_running{0};
/// The thread that is ending Python, once one is.
inline std::atomic<std::thread::id> exiting{};

/// Needs the GIL. SystemExit ends a thread without a word.
inline void throw_if_interrupted() {
  if (const std::thread::id id = exiting;
      id != std::thread::id() && id != std::this_thread::get_id())
    PyErr_SetNone(PyExc_SystemExit);
  if (PyErr_Occurred() || PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
}

template <class Work>
auto without_gil(const Work& work) {
  throw_if_interrupted();
  const struct Running {
    Running() { ++calls_running; }
    ~Running() { --calls_running; }
  } running;
  const pybind11::gil_scoped_release released;
  return work();
}

inline void stop_calls_at_exit() {
  namespace py = pybind11;
  py::module_::import("atexit").attr("register")(py::cpp_function([] {
    exiting = std::this_thread::get_id();
    const py::gil_scoped_release released;
    // A call may be stuck in its caller's callback.
    for (int waits = 0; calls_running > 0 && waits < 1000; ++waits)
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }));
  if (const py::module_ os = py::module_::import("os"); py::hasattr(os, "register_at_fork"))
    os.attr("register_at_fork")(py::arg("after_in_child") =
                                    py::cpp_function([] { calls_running = 0; }));
}

}  // namespace unbraid::bindings
