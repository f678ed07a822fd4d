// estimate_mixing: single samples where they are sparse, intervals and patches where they are not.
#include "runtime/require.hpp"
#include "sca/noisy_planes.hpp"
#include "sca/patches.hpp"
#include "sca/settle.hpp"
#include "unbraid/sparse.hpp"

namespace unbraid::sparse {
namespace {

// Whole numbers lie exactly on many planes that mean nothing.
bool is_rounded(View<double> x) {
  const MatrixXd part = as_matrix(x.middle_cols(x.cols() / 2, 100));
  return (part.array() == part.array().round()).all();
}

// `x` has full rank.
MatrixXd find_columns(View<double> x, std::optional<int> sources) {
  const Index m = x.rows();
  MatrixXd mixing = settle(find_subspaces(x), x);
  const auto crowding = [&] {
    const bool listable = mixing.cols() >= m && choose(mixing.cols(), m - 1) <= limits::subsets;
    return listable ? crowding_on_planes(mixing, x) : Crowding{};
  };
  if (is_smooth(x)) {
    const PatchColumns patches = columns_from_patches(x, sources.value_or(0));
    const Index count = std::min<Index>(patches.clear, sources.value_or(patches.clear));
    // The samples of sound only lean towards the planes, unless sources fall wholly silent.
    const bool exact = crowding().contrast > 0.9 && mixing.cols() >= sources.value_or(count);
    if (count >= m && !exact) return patches.mixing.leftCols(count);
    return mixing;
  }
  // Neighbouring points of a spectrogram are not smooth, but they too share their sources.
  if (m == 2 && mixing.cols() < sources.value_or(m)) {
    const PatchColumns patches = columns_from_patches(x, sources.value_or(0));
    if (patches.clear > mixing.cols())
      return patches.mixing.leftCols(
          std::min<Index>(patches.clear, sources.value_or(patches.clear)));
  }
  if (m < 3 || m > 6 || x.cols() < 500) return mixing;
  const Crowding crowd = crowding();
  const bool right_count = mixing.cols() == sources.value_or(mixing.cols());
  if (crowd.evidence > 0 && crowd.noise < 1e-6 && (right_count || crowd.contrast > 0.9) &&
      !is_rounded(x))
    return mixing;
  return fit_noisy_planes(x, mixing, sources);
}

}  // namespace

Array<double> estimate_mixing(View<double> x, std::optional<int> sources,
                              const Execution& execution) {
  return runtime::call(execution, [&]() -> Array<double> {
    require_samples(x);
    require_range("sources", sources.value_or(1), 1, limits::sources);
    const Cloud cloud = cloud_of(x, 20'000);
    require(cloud.size() > 0, "the data are all zeros");

    // With fewer sources than channels, the data fill only a subspace. The search runs inside it.
    const auto [values, vectors] =
        symmetric_eigen(cloud.points * cloud.weights.asDiagonal() * cloud.points.transpose());
    Index span = (values.array() > 1e-10 * values.maxCoeff()).count();
    for (Index k = 1; k < x.rows() && span == x.rows(); ++k) {
      const bool noise_below = values(k) > 300 * values(k - 1) && values(k - 1) < 3 * values(0);
      if (noise_below && x.rows() - k == sources.value_or(x.rows() - k)) span = x.rows() - k;
    }
    MatrixXd mixing = vectors.rightCols(span);
    if (span == x.rows())
      mixing = find_columns(x, sources);
    else if (span > 1)
      mixing = mixing * find_columns(as_view(MatrixXd(mixing.transpose() * as_matrix(x))), sources);

    require(mixing.cols() >= span,
            "the data do not determine a mixing matrix: too many sources are "
            "active at once, the noise is too strong, or the mixture is not instantaneous");
    require(mixing.cols() == sources.value_or(mixing.cols()), "the data hold ", mixing.cols(),
            " sources, not ", sources.value_or(0), ": leave the number out to have it found");
    fix_signs(mixing);
    return to_array(mixing);
  });
}

}  // namespace unbraid::sparse
