#include "core/layouts.hpp"
#include "core/linear.hpp"
#include "dsp/framing.hpp"
#include "runtime/require.hpp"
#include "unbraid/separate.hpp"

namespace unbraid {

Array<float, 3> ratio_masks(AudioView sources, View<float, 1> background, Index window,
                            const Execution& execution) {
  return runtime::call(execution, [&] {
    require(background.shape[0] == sources.cols(), "the background must be as long as the sources");
    require_window(static_cast<int>(window), 4096);
    const Framing framing = Framing::of(window);
    const Index n = sources.rows(), frames = framing.frames(sources.cols());
    Array<float, 3> masks({n, framing.bins(), frames});
    Array<float> total({framing.bins(), frames}, 1e-37f);
    for (Index s = 0; s <= n; ++s) {
      const AudioView one =
          s < n ? AudioView{&sources(s, 0), {1, sources.cols()}, sources.strides}
                : AudioView{background.data, 1, sources.cols(), 0, background.strides[0]};
      const Array<std::complex<float>, 3> spectra = from_tiles(analyse(one, framing));
      runtime::parallel_ranges(total.size(), 16384, [&](Index start, Index stop) {
        for (Index k = start; k < stop; ++k) {
          const float power = std::norm(spectra.data()[k]);
          total.data()[k] += power;
          if (s < n) masks.data()[s * total.size() + k] = power;
        }
      });
    }
    runtime::parallel_for(n, [&](Index s) {
      Eigen::ArrayXf::Map(&masks(s, 0, 0), total.size()) /=
          Eigen::ArrayXf::Map(total.data(), total.size());
    });
    return masks;
  });
}

}  // namespace unbraid
