#include "models/notes.hpp"

#include "core/product.hpp"
#include "core/quantile.hpp"
#include "dsp/whitening.hpp"

namespace unbraid {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;
using Eigen::MatrixXf;

// From a double bass's lowest note up. Broad spectra take drums and the highest partials.
constexpr Index lowest_note = 28, semitones = 68, broad_spectra = 12, partials = 16;

MatrixXf first_basis(Index bins, double bin_width) {
  const auto width = static_cast<float>(bin_width);
  const ArrayXf hertz = ArrayXf::LinSpaced(bins, 0, static_cast<float>(bins - 1)) * width;
  MatrixXf basis(bins, semitones + broad_spectra);
  for (Index k = 0; k < semitones; ++k) {
    const float pitch = 440 * std::exp2(static_cast<float>(lowest_note + k - 69) / 12);
    const ArrayXf partial = (hertz / pitch).round().max(1);
    // A third of a semitone allows for tuning and vibrato. The zeros between partials stay zero.
    const ArrayXf off = (hertz - partial * pitch) / (0.02f * partial * pitch).max(width);
    basis.col(k) =
        (off.abs() < 2.2f && partial <= partials).select((-0.5f * off.square()).exp() / partial, 0);
  }
  for (Index k = 0; k < broad_spectra; ++k) {
    const float centre = 80 * std::pow(90.f, static_cast<float>(k) / (broad_spectra - 1));
    basis.col(semitones + k) = (-2 * ((hertz + 1) / centre).log().square()).max(-20).exp() + 1e-3f;
  }
  return basis;
}

// Multiplicative updates on the Kullback-Leibler divergence.
void factorise(const MatrixXf& amplitudes, Notes& notes) {
  MatrixXf &basis = notes.basis, &activations = notes.activations;
  const auto ratios = [&] {
    MatrixXf fit = product(basis, activations);
    runtime::parallel_ranges(fit.cols(), 20, [&](Index start, Index stop) {
      auto part = fit.middleCols(start, stop - start).array();
      part = amplitudes.middleCols(start, stop - start).array() / (part + 1e-9f);
    });
    return fit;
  };
  activations.setOnes(basis.cols(), amplitudes.cols());
  for (int round = 0; round < 10; ++round) {
    const ArrayXf sums = basis.colwise().sum().transpose().array() + 1e-12f;
    basis.array().rowwise() /= sums.transpose();
    activations.array().colwise() *= sums;
    activations.array() *= product(basis.transpose(), ratios()).array();
    if (round == 0) continue;
    basis.array() *= product(ratios(), activations.transpose()).array().rowwise() /
                     (activations.rowwise().sum().transpose().array() + 1e-9f);
  }
  notes.total = product(basis, activations).array() + 1e-12f;
}

// The matrix that smooths a sequence with a bell `width` places wide.
MatrixXf smoother(Index size, double width) {
  const ArrayXf bell =
      (-0.5f * (ArrayXf::LinSpaced(2 * size - 1, 1 - size, size - 1) / width).square())
          .max(-20)
          .exp();
  MatrixXf matrix(size, size);
  for (Index k = 0; k < size; ++k)
    matrix.col(k) = bell.segment(size - 1 - k, size) / bell.segment(size - 1 - k, size).sum();
  return matrix;
}

// How much of each point a beam towards these delays takes in, from 0 to 1.
ArrayXXf beam_power(const Notes& notes, const VectorXd& delays) {
  const Index bins = notes.trust.rows();
  const ArrayXf turns = ArrayXf::LinSpaced(bins, 0, static_cast<float>(bins - 1)) *
                        static_cast<float>(2 * EIGEN_PI * notes.bin_width);
  const ArrayXXf angles = turns.matrix() * delays.transpose().cast<float>();
  const ArrayXXf cosines = angles.cos(), sines = angles.sin();
  const auto channels = static_cast<float>(delays.size() + 1);
  ArrayXXf power(bins, notes.trust.cols());
  runtime::parallel_ranges(power.cols(), 20, [&](Index start, Index stop) {
    ArrayXf re(bins), im(bins);
    for (Index t = start; t < stop; ++t) {
      re.setOnes(), im.setZero();
      for (Index c = 0; c < delays.size(); ++c) {
        re += notes.cosines[c].col(t) * cosines.col(c) - notes.sines[c].col(t) * sines.col(c);
        im += notes.cosines[c].col(t) * sines.col(c) + notes.sines[c].col(t) * cosines.col(c);
      }
      power.col(t) = (re.square() + im.square()) / (channels * channels);
    }
  });
  return power;
}

// For each source, the evidence that a component comes from it, as (components, frames).
std::vector<ArrayXXf> evidence_of(const Notes& notes, const MatrixXd& delays) {
  const ArrayXXf& weights = notes.trust;
  const MatrixXf across_bins = smoother(weights.rows(), 400 / notes.bin_width);
  const MatrixXf across_time = smoother(weights.cols(), 0.25f / notes.frame_seconds);
  const MatrixXf across_pitch = smoother(notes.basis.cols(), 1.5);
  const MatrixXf spectra = notes.basis.transpose();
  const ArrayXf weight_near = (across_bins * weights.rowwise().sum().matrix()).array() + 1e-9f;
  std::vector<ArrayXXf> evidence;
  for (const auto own : delays.colwise()) {
    ArrayXXf votes = beam_power(notes, own);
    // Echo favours some beams over others, by an amount that changes slowly with frequency.
    const ArrayXf usual =
        (across_bins * (votes * weights).rowwise().sum().matrix()).array() / weight_near;
    votes = (votes.colwise() - usual) * weights / notes.total.array();
    const MatrixXf sums = product(spectra, votes.matrix()).cwiseProduct(notes.activations);
    // An instrument keeps to its register.
    const ArrayXf registers = across_pitch * sums.rowwise().mean();
    evidence.push_back(product(sums, across_time).array().colwise() + registers);
  }
  return evidence;
}

}  // namespace

Notes::Notes(const Spectrogram<float>& x, Framing framing, double rate)
    : bin_width(rate / static_cast<double>(framing.window)),
      frame_seconds(static_cast<double>(framing.hop) / rate) {
  const Index bins = std::min(x.bins(), framing.bins_to(active_hertz, rate)), frames = x.frames();
  const Index channels = std::min(x.channels(), most_channels);
  cosines.assign(channels - 1, ArrayXXf(bins, frames)), sines = cosines;
  ArrayXXf power(bins, frames);
  trust.resize(bins, frames);
  runtime::parallel_ranges(frames, 20, [&](Index start, Index stop) {
    ArrayXXf parts(runtime::ceil_div(bins, x.lanes()) * x.lanes(), 2 * channels);
    for (Index t = start; t < stop; ++t) {
      for (Index i = 0; i * x.lanes() < bins; ++i)
        parts.middleRows(i * x.lanes(), x.lanes()) =
            ArrayXXf::Map(x.row(i, t, 0), x.lanes(), parts.cols());
      const auto part = [&](Index k) { return parts.col(k).head(bins); };
      power.col(t) = parts.topRows(bins).square().rowwise().sum();
      for (Index c = 1; c < channels; ++c) {
        const ArrayXf re = part(2 * c) * part(0) + part(2 * c + 1) * part(1);
        const ArrayXf im = part(2 * c + 1) * part(0) - part(2 * c) * part(1);
        const ArrayXf size = (re.square() + im.square()).sqrt() + 1e-20f;
        cosines[c - 1].col(t) = re / size, sines[c - 1].col(t) = im / size;
      }
    }
  });
  power = power / (power.mean() + 1e-30f) + 1e-20f;

  ArrayXf floor(bins);
  runtime::parallel_ranges(bins, 64, [&](Index start, Index stop) {
    for (Index bin = start; bin < stop; ++bin)
      floor(bin) = static_cast<float>(
          quantile(std::vector<double>(power.row(bin).begin(), power.row(bin).end()), 0.05));
  });
  // A rising partial is mostly direct sound, and one near the floor mostly noise. Loudness counts
  // for little, since it is the lowest partials that have it.
  for (Index t = 0; t < frames; ++t)
    trust.col(t) = (0.3f + (1 - power.col(std::max<Index>(0, t - 2)) / power.col(t)).max(0)) *
                   (power.col(t) / (30 * floor + 1e-9f)).min(1);
  basis = first_basis(bins, bin_width);
  const ArrayXXf loudness = (0.1f * power.log()).exp();
  trust *= loudness;
  factorise(loudness.square().square(), *this);
}

Field masks_of(const Notes& notes, const MatrixXd& delays, Index bins) {
  std::vector<ArrayXXf> shares = evidence_of(notes, delays);
  ArrayXXf most = shares[0], sum = ArrayXXf::Zero(most.rows(), most.cols());
  for (const ArrayXXf& own : shares) most = most.max(own);
  for (ArrayXXf& own : shares) sum += own = (3 * (own - most)).max(-20).exp();

  const Index known = notes.total.rows(), frames = notes.total.cols();
  Field masks(bins, frames, delays.cols());
  for (Index s = 0; s < delays.cols(); ++s) {
    const MatrixXf own = notes.activations.array() * shares[s] / sum;
    const ArrayXXf mask = product(notes.basis, own).array() / notes.total.array() + 1e-6f;
    // Higher bins follow the top octave.
    const ArrayXf above = mask.bottomRows(known / 2).colwise().mean();
    masks.for_each([&](Index i) {
      for (Index t = 0; t < frames; ++t)
        for (Index lane = 0, bin = i * masks.lanes(); lane < masks.lanes(); ++lane, ++bin)
          masks.row(i, t, s)[lane] = bin < known ? mask(bin, t) : above(t);
    });
  }
  return masks;
}

}  // namespace unbraid
