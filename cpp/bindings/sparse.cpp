#include "unbraid/sparse.hpp"

#include "convert.hpp"

namespace unbraid::bindings {
namespace {

using Matrix = const Input<double>&;
using Count = std::optional<int>;

template <class S, auto solve>
py::array_t<S> solved(Matrix mixing, const Input<S>& data, Threads threads) {
  const auto a = view_of(mixing);
  const auto x = view_of(data);
  const Execution execution = execution_of(threads);
  return to_numpy(without_gil([&] { return solve(a, x, execution); }));
}

template <class... S>
void bind_solvers(py::module_& module) {
  (module.def("solve_l1", solved<S, sparse::solve_l1<S>>), ...);
  (module.def("recover", solved<S, sparse::recover<S>>), ...);
}

// Runs work(view, execution) without the GIL.
template <std::size_t Rank = 2, class T, class Work>
auto run(const Input<T>& array, Threads threads, const Work& work) {
  const auto x = view_of<Rank>(array);
  const Execution execution = execution_of(threads);
  return without_gil([&] { return work(x, execution); });
}

py::tuple as_tuple(sparse::Directions found) {
  return py::make_tuple(to_numpy(std::move(found.vectors)), to_numpy(found.support));
}

}  // namespace

void bind_sparse(py::module_& module) {
  bind_solvers<float, double, std::complex<float>, std::complex<double>>(module);
  module.def("hyperplane_normals", [](Matrix stack, Threads threads) {
    return to_numpy(run<3>(stack, threads, sparse::hyperplane_normals));
  });
  module.def("merge_directions", [](Matrix data, double tolerance, Threads threads) {
    return as_tuple(run(
        data, threads, [&](auto x, auto& e) { return sparse::merge_directions(x, tolerance, e); }));
  });
  module.def("count_support", [](Matrix normals, Matrix data, double tolerance, Threads threads) {
    const auto planes = view_of(normals);
    return to_numpy(run(data, threads, [&](auto x, auto& e) {
      return sparse::count_support(planes, x, tolerance, e);
    }));
  });
  module.def("cluster_normals", [](Matrix normals, Threads threads) {
    return as_tuple(run(normals, threads, sparse::cluster_normals));
  });
  module.def("find_hyperplanes", [](Matrix data, Count count, Threads threads) {
    auto found =
        run(data, threads, [&](auto x, auto& e) { return sparse::find_hyperplanes(x, count, e); });
    return py::make_tuple(to_numpy(std::move(found.normals)), to_numpy(found.support), found.noise);
  });
  module.def("intersect_planes", [](Matrix normals, Count sources) {
    return to_numpy(
        run(normals, {}, [&](auto x, auto&) { return sparse::intersect_planes(x, sources); }));
  });
  module.def("find_intervals", [](Matrix data, int active, Index min_length, Threads threads) {
    std::vector<Index> edges;
    for (const auto& [start, stop] : run(data, threads, [&](auto x, auto& e) {
           return sparse::find_intervals(x, active, min_length, e);
         }))
      edges.insert(edges.end(), {start, stop});
    return to_numpy(edges);
  });
  module.def("find_patches",
             [](const Input<std::complex<double>>& spectra, int active, Threads threads) {
               std::vector<Index> edges;
               for (const auto& [bins, frames] : run<3>(spectra, threads, [&](auto x, auto& e) {
                      return sparse::find_patches(x, active, e);
                    }))
                 edges.insert(edges.end(), {bins.start, bins.stop, frames.start, frames.stop});
               return to_numpy(edges);
             });
  module.def("estimate_mixing", [](Matrix data, Count sources, Threads threads) {
    return to_numpy(run(data, threads,
                        [&](auto x, auto& e) { return sparse::estimate_mixing(x, sources, e); }));
  });
}

}  // namespace unbraid::bindings
