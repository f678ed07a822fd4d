// Between NumPy arrays and the library's, and between Python and a long call.
#pragma once

#include <pybind11/complex.h>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "gil.hpp"
#include "unbraid/array.hpp"
#include "unbraid/execution.hpp"

namespace unbraid::bindings {

namespace py = pybind11;
using namespace py::literals;

/// An array of exactly this type, with any strides. The Python layer has converted it.
template <class T>
using Input = py::array_t<T, 0>;
using Threads = std::optional<int>;

template <std::size_t Rank = 2, class T>
View<T, Rank> view_of(const Input<T>& array) {
  if (array.ndim() != Rank) throw std::invalid_argument("the array has the wrong number of axes");
  std::array<Index, Rank> shape, strides;
  for (std::size_t axis = 0; axis < Rank; ++axis) {
    shape[axis] = array.shape(axis);
    strides[axis] = array.strides(axis) / static_cast<Index>(sizeof(T));
  }
  return {array.data(), shape, strides};
}

/// Hands the memory over without a copy.
template <class T, std::size_t Rank>
py::array_t<T> to_numpy(Array<T, Rank>&& array) {
  auto* owned = new Array<T, Rank>(std::move(array));
  const py::capsule owner(owned, [](void* p) { delete static_cast<Array<T, Rank>*>(p); });
  return py::array_t<T>(owned->shape(), owned->data(), owner);
}

template <class T>
py::array_t<T> to_numpy(const std::vector<T>& values) {
  return py::array_t<T>(static_cast<Index>(values.size()), values.data());
}

/// Lets Ctrl-C, or an exception from `progress`, stop the call. `progress` must outlive it.
inline Execution execution_of(Threads threads, py::handle progress = py::none()) {
  return {threads, [progress](double done) {
            const py::gil_scoped_acquire gil;
            throw_if_interrupted();
            if (!progress.is_none()) progress(done);
            return true;
          }};
}

void bind_stages(py::module_&);
void bind_sparse(py::module_&);
void bind_pipeline(py::module_&);
void bind_stream(py::module_&);

}  // namespace unbraid::bindings
