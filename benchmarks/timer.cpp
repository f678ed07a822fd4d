// timer FOLDER: the best time of one call of the C++ interface, with no Python in the process.
//
// benchmarks/interfaces.py writes the call to FOLDER/call: the function's name, its numbers, and
// the type and shape of each array. Array k is the raw file FOLDER/k.
#include <chrono>
#include <fstream>
#include <iostream>
#include <map>
#include <unbraid/unbraid.hpp>

using namespace unbraid;

namespace {

using Work = std::function<void()>;
using Complex = std::complex<double>;

class Call {
 public:
  explicit Call(const std::string& folder) {
    std::ifstream call(folder + "/call");
    call >> name >> rate >> sources;
    for (Stored array; call >> array.type >> array.shape[0] >> array.shape[1] >> array.shape[2];) {
      std::ifstream file(folder + "/" + std::to_string(arrays_.size()),
                         std::ios::binary | std::ios::ate);
      array.bytes = Array<char, 1>({file.tellg()});
      file.seekg(0).read(array.bytes.data(), array.bytes.size());
      arrays_.push_back(std::move(array));
    }
  }

  template <class T, std::size_t Rank = 2>
  View<T, Rank> array(std::size_t k = 0) const {
    std::array<Index, Rank> shape;
    std::copy_n(arrays_.at(k).shape.end() - Rank, Rank, shape.begin());
    return {reinterpret_cast<const T*>(arrays_[k].bytes.data()), shape};
  }

  bool is_single() const {
    return arrays_.back().type == "float32" || arrays_.back().type == "complex64";
  }

  std::string name;
  double rate = 0;
  int sources = 0;

 private:
  struct Stored {
    std::string type;
    std::array<Index, 3> shape;
    Array<char, 1> bytes;
  };
  std::vector<Stored> arrays_;
};

// For the functions that keep their input's precision.
template <class T>
Work stage(const Call& call) {
  const auto spectra = [&] { return call.array<std::complex<T>, 3>(); };
  const auto fit = [=](Model model) {
    IvaOptions options;
    options.model = model, options.tolerance = 0;
    iva(spectra(), options);
  };
  return std::map<std::string, Work>{
      {"stft", [&] { stft(call.array<T>(), 4096, 1024); }},
      {"istft", [=] { istft(spectra(), 4096, 1024, (spectra().shape[2] - 1) * 1024); }},
      {"iva", [=] { fit(Model::gauss); }},
      {"iva:nmf", [=] { fit(Model::nmf); }},
      {"iva:multivariate", [=] { fit(Model::multivariate); }},
      {"solve_l1", [&] { sparse::solve_l1(call.array<double>(), call.array<T>(1)); }},
      {"recover", [&] { sparse::recover(call.array<double>(), call.array<T>(1)); }},
  }[call.name];
}

Work analysis(const Call& call) {
  const auto x = [&](std::size_t k = 0) { return call.array<double>(k); };
  const auto stack = [&](std::size_t k = 0) { return call.array<Complex, 3>(k); };
  return std::map<std::string, Work>{
      {"hyperplane_normal", [&] { sparse::hyperplane_normals(call.array<double, 3>()); }},
      {"merge_directions", [=] { sparse::merge_directions(x()); }},
      {"count_support", [=] { sparse::count_support(x(), x(1)); }},
      {"cluster_normals", [=] { sparse::cluster_normals(x()); }},
      {"find_hyperplanes", [=] { sparse::find_hyperplanes(x()); }},
      {"intersect_planes", [=] { sparse::intersect_planes(x()); }},
      {"find_intervals", [=] { sparse::find_intervals(x(), 1); }},
      {"find_patches", [=] { sparse::find_patches(stack(), 1); }},
      {"estimate_mixing", [=] { sparse::estimate_mixing(x()); }},
      {"sdr", [=] { metrics::sdr(x(), x(1)); }},
      {"si_sdr", [=] { metrics::si_sdr(x(), x(1)); }},
      {"isr", [=] { metrics::isr(stack(), stack(1)); }},
      {"mixing_error", [=] { metrics::mixing_error(x(), x(1)); }},
  }[call.name];
}

Work separation(const Call& call) {
  const AudioView audio = call.array<float>();
  const auto by = [&call, audio](Method method) {
    Options options;
    options.method = method;
    if (call.sources > 0) options.sources = call.sources;
    return separate(audio, call.rate, options);
  };
  if (call.name == "apply") return [=, fit = by(Method::automatic).fit] { fit.apply(audio); };
  if (call.name == "images") return [=, fit = by(Method::automatic).fit] { fit.images(audio); };
  return std::map<std::string, Work>{
      {"separate", [=] { by(Method::automatic); }},
      {"separate:iva", [=] { by(Method::iva); }},
      {"separate:sparse", [=] { by(Method::sparse); }},
      {"Stream",
       [&call, audio] {
         Stream(audio.rows(), call.rate).process(audio, Audio(audio.shape).data());
       }},
  }[call.name];
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) return std::cerr << "usage: timer FOLDER\n", 2;
  const Call call(arguments[1]);
  Work work = call.is_single() ? stage<float>(call) : stage<double>(call);
  if (!work) work = analysis(call);
  if (!work) work = separation(call);

  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double> best = std::chrono::hours(1), spent{};
  for (int run = 0; run < 30 && spent.count() < 0.3; ++run) {
    const auto start = Clock::now();
    work();
    const std::chrono::duration<double> time = Clock::now() - start;
    best = std::min(best, time), spent += time;
  }
  std::cout << best.count() << '\n';
}
