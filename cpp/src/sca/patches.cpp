#include "sca/patches.hpp"

#include "dsp/framing.hpp"
#include "sca/columns.hpp"
#include "sca/peaks.hpp"

namespace unbraid::sparse {
namespace {

using runtime::ceil_div;

// add(index, lower triangle) adds one covariance, whose entry (i, j) is at (i * m + j) * lanes.
template <class Add>
void decompose(Index m, Index start, Index stop, LocalCovariances& local, const Add& add) {
  const auto& kernels = kernels_for<double>();
  const Index lanes = kernels.lanes, entries = m * m * lanes;
  Array<double, 1> memory({3 * entries + (m + kernels::matrix_scratch(m)) * lanes});
  double *covariance = memory.data(), *vectors = covariance + entries,
         *values = vectors + 2 * entries;
  for (Index first = start; first < stop; first += lanes) {
    const Index count = std::min(lanes, stop - first);
    std::fill_n(covariance, entries, 0.0);
    for (Index lane = 0; lane < count; ++lane) add(first + lane, covariance + lane, lanes);
    kernels.eigen(covariance, m, m, values, vectors, values + m * lanes);
    for (Index lane = 0; lane < count; ++lane)
      for (Index c = 0; c < m; ++c) {
        local.values(c, first + lane) = std::max(0.0, values[c * lanes + lane]);
        local.strongest(c, first + lane) = vectors[2 * c * lanes + lane];
        local.weakest(c, first + lane) = vectors[2 * ((m - 1) * m + c) * lanes + lane];
      }
  }
}

LocalCovariances empty_covariances(Index m, Index count) {
  return {MatrixXd(m, count), MatrixXd(m, count), MatrixXd(m, count)};
}

constexpr double clear_prominence = 2;
constexpr double faint_share = 1e-3;

// The peaks among directions that are pure enough to mean something. A patch's vote grows with
// its purity, and slowly with its power, so that neither hiss nor one loud note decides.
std::vector<Peak> peaks_of(const MatrixXd& directions, const VectorXd& impurity,
                           const VectorXd& power, double width) {
  const double quiet = 1e-6 * power.mean();
  std::vector<Index> kept;
  for (Index i = 0; i < impurity.size(); ++i)
    if (impurity(i) < 0.05 && power(i) > quiet) kept.push_back(i);
  const Eigen::ArrayXd spread = impurity(kept), loudness = power(kept).cwiseSqrt().cwiseSqrt();
  const Cloud cloud{directions(Eigen::placeholders::all, kept), (spread + 1e-14).inverse()};
  std::vector<Peak> peaks = find_peaks(cloud, loudness * loudness.sqrt() / (spread + 3e-3), width);
  // Mains hum in two sources, or a codec that drops the side channel, makes a sharp faint peak.
  const VectorXd shares = power(kept) / power.sum();
  for (Peak& peak : peaks) {
    const VectorXd angles = angles_to(peak.direction, Shape::line, cloud.points);
    peak.prominence *=
        std::min(1.0, (angles.array() < width).select(shares, 0).sum() / faint_share);
  }
  std::stable_sort(peaks.begin(), peaks.end(),
                   [](const Peak& a, const Peak& b) { return a.prominence > b.prominence; });
  return peaks;
}

double least_impurity(const VectorXd& impurity, const VectorXd& power) {
  const double loud = quantile({power.begin(), power.end()}, 0.8);
  std::vector<double> values;
  for (Index i = 0; i < power.size(); ++i)
    if (power(i) > loud) values.push_back(impurity(i));
  return quantile(std::move(values), 0.02);
}

MatrixXd clear_peaks(const std::vector<Peak>& peaks, Index rows) {
  MatrixXd directions(rows, std::count_if(peaks.begin(), peaks.end(), [](const Peak& peak) {
                        return peak.prominence > clear_prominence;
                      }));
  for (Index j = 0; j < directions.cols(); ++j) directions.col(j) = peaks[j].direction;
  return directions;
}

}  // namespace

void LocalCovariances::append(const LocalCovariances& more) {
  for (auto member :
       {&LocalCovariances::values, &LocalCovariances::strongest, &LocalCovariances::weakest}) {
    MatrixXd& ours = this->*member;
    ours.conservativeResize(more.values.rows(), ours.cols() + more.size());
    ours.rightCols(more.size()) = more.*member;
  }
}

LocalCovariances stretch_covariances(View<double> x, double unit, Index length, Index stride) {
  const Index m = x.rows();
  LocalCovariances local =
      empty_covariances(m, x.cols() < length ? 0 : (x.cols() - length) / stride + 1);
  runtime::parallel_ranges(local.size(), 256, [&](Index start, Index stop) {
    decompose(m, start, stop, local, [&](Index k, double* covariance, Index lanes) {
      for (Index i = 0; i < m; ++i)
        for (Index j = 0; j <= i; ++j) {
          double total = 0;
          for (Index t = k * stride; t < k * stride + length; ++t)
            total += (x(i, t) * unit) * (x(j, t) * unit);
          covariance[(i * m + j) * lanes] = total / static_cast<double>(length);
        }
    });
  });
  return local;
}

template <class T>
LocalCovariances patch_covariances(const Spectrogram<T>& spectra, Index most) {
  const Index m = spectra.channels(), bands = spectra.bins() / patch_bins, lanes = spectra.lanes();
  const Index skip = std::max<Index>(1, ceil_div(bands * (spectra.frames() / patch_frames), most));
  const Index columns = ceil_div(spectra.frames() / patch_frames, skip);
  LocalCovariances local = empty_covariances(m, bands * columns);
  runtime::parallel_ranges(local.size(), 1024, [&](Index start, Index stop) {
    decompose(m, start, stop, local, [&](Index k, double* covariance, Index step) {
      const Index frame = k % columns * skip * patch_frames, band = k / columns * patch_bins;
      // A tile may be narrower than a patch.
      const Index run = std::min(lanes, patch_bins);
      for (Index bin = band; bin < band + patch_bins; bin += run)
        for (Index i = 0; i < m; ++i)
          for (Index j = 0; j <= i; ++j) {
            const T* values = spectra.row(bin / lanes, frame, 0) + bin % lanes;
            double total = 0;
            for (Index t = 0; t < patch_frames; ++t, values += 2 * m * lanes)
              for (Index at = 0; at < run; ++at) {
                const T *a = values + 2 * i * lanes + at, *b = values + 2 * j * lanes + at;
                total += double{a[0]} * b[0] + double{a[lanes]} * b[lanes];
              }
            covariance[(i * m + j) * step] += total;
          }
    });
  });
  return local;
}

PatchColumns columns_from(const LocalCovariances& local, Index wanted) {
  constexpr double width = 0.03;
  const Index m = local.values.rows();
  if (local.size() == 0) return {MatrixXd(m, 0)};
  const VectorXd first = local.values.row(0), rest = local.values.bottomRows(m - 1).colwise().sum();
  const VectorXd impurity = rest.cwiseQuotient(first);
  std::vector<Peak> peaks = peaks_of(local.strongest, impurity, first, width);
  Subspaces found{clear_peaks(peaks, m), MatrixXd(m, 0)};
  if (found.lines.cols() < wanted) {
    // Sources may sit closer together than the usual width resolves.
    const auto finer = peaks_of(local.strongest, impurity, first, width / 3);
    if (clear_peaks(finer, m).cols() > found.lines.cols()) found.lines = clear_peaks(finer, m);
  }
  // Planes meet by chance too, so they are asked only when a source is known to be missing.
  if (m > 2 && found.lines.cols() < wanted) {
    const VectorXd last = local.values.row(m - 1), above = local.values.row(m - 2);
    // Rounding is all that separates the two weakest directions of a patch with fewer sources.
    const VectorXd flatness = (last + 1e-12 * first).cwiseQuotient(above);
    found.normals = clear_peaks(peaks_of(local.weakest, flatness, above, width), m);
  }
  const MatrixXd sure = columns_from(found, 0.007);
  PatchColumns result{sure, sure.cols(),
                      least_impurity(impurity, first) / static_cast<double>(m - 1)};
  for (const Peak& peak : peaks) {
    if ((angles_to(peak.direction, Shape::line, sure).array() < 2 * width).any()) continue;
    result.mixing.conservativeResize(m, result.mixing.cols() + 1);
    result.mixing.rightCols(1) = peak.direction;
  }
  return result;
}

bool is_smooth(View<double> x) {
  const MatrixXd part =
      as_matrix(x.middle_cols(x.cols() / 4, std::min<Index>(x.cols() / 2, 100'000)));
  const Index count = part.cols() - 1;
  return count > 0 &&
         (part.rightCols(count) - part.leftCols(count)).stableNorm() <= 1.1 * part.stableNorm();
}

PatchColumns columns_from_patches(View<double> x, Index wanted) {
  constexpr Index most = 40'000, longest = 1 << 21;
  const bool smooth = is_smooth(x);
  const Index stretch =
      smooth ? std::clamp<Index>(x.cols() / 400, 8 * x.rows(), 8 * x.rows() + 232) : 8 * x.rows();
  const double unit = unit_of(x);
  LocalCovariances local =
      stretch_covariances(x, unit, stretch, std::max(stretch, x.cols() / most));
  if (x.cols() >= 8192 && smooth) {
    // Pieces from all along a long signal stand in for the whole.
    const Index length = std::min(x.cols(), longest / x.rows()),
                piece = runtime::ceil_div(length, 16);
    Audio audio({x.rows(), length});
    for (Index c = 0; c < x.rows(); ++c)
      for (Index t = 0; t < length; ++t)
        audio(c, t) = static_cast<float>(unit * x(c, t + t / piece * (x.cols() - length) / 15));
    local.values *= 1024 * static_cast<double>(patch_bins * patch_frames);  // to a patch's scale
    local.append(patch_covariances(analyse(audio, Framing::of(1024)), most));
  }
  return columns_from(local, wanted);
}

template LocalCovariances patch_covariances(const Spectrogram<float>&, Index);
template LocalCovariances patch_covariances(const Spectrogram<double>&, Index);

}  // namespace unbraid::sparse
