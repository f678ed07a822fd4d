// What each chain learns from a recording, behind one interface.
#pragma once

#include <memory>

#include "frontend/channels.hpp"
#include "unbraid/separate.hpp"

namespace unbraid {

/// All its matrices and weights are in terms of a take's usable channels.
class Unmixer {
 public:
  using Pointer = std::shared_ptr<const Unmixer>;
  /// Gives all the sources as heard by a weighted sum of the channels.
  using SourceImages = std::function<Audio(const VectorXd& weights)>;

  struct Unmixed {
    SourceImages images_at;
    /// Set by a chain that needs them to separate. Otherwise they are read from the tracks.
    std::optional<std::vector<Turn>> turns{};
    /// Set by a chain that adapts as it separates: the one for the next block.
    Pointer next{};
  };

  virtual ~Unmixer() = default;
  /// Separates a take, which must outlive the result.
  /// A method that iterates only now leaves its course in `cost`, unless that is null.
  virtual Unmixed unmix(const Conditioned& take, std::vector<double>* cost) const = 0;
  /// The same for a take that is `selection` times the usual channels, if the chain can do that.
  /// The weights still cover them all.
  virtual std::optional<Unmixed> unmix_subset(const Conditioned&,
                                              const MatrixXd& /*selection*/) const {
    return std::nullopt;
  }
  /// `previous`, which served the block before, moved to fit this one. The sources keep their
  /// order, and those that are silent their places.
  virtual Pointer adapt(const Conditioned& /*block*/, const Pointer& previous) const {
    return previous;
  }

  /// For engine/saved.hpp to read. What `adapt` or a block has changed is not kept.
  virtual void save(ArchiveWriter& out) const = 0;

  /// channels x sources in each bin, with each column as strong as its source is there.
  /// A panned mixture has one bin.
  virtual Matrices<float> mixing() const = 0;
  /// The same with more columns after those, for anyone who goes to the background.
  virtual Matrices<float> mixing_of_all() const { return mixing(); }
  /// sources x channels in each bin, the inverse of `mixing`, if the method is linear.
  virtual Matrices<float> demixing() const { return {}; }
  /// The longest block. A chain that adapts only between blocks needs short ones.
  virtual double block_seconds() const { return 20; }
  /// Whether faint leaks between a source's turns may be silenced. A plain method is left plain.
  virtual bool gates() const { return true; }
  /// The part of the take's offset that belongs to each source, as these weights hear them.
  virtual VectorXd offsets(const VectorXd&, const VectorXd&, const Audio& heard) const {
    return VectorXd::Zero(heard.rows());
  }
};

/// What a chain is fitted to.
struct FitInput {
  const Conditioned& take;
  double rate;
  Index sources;
  const Options& options;
  Summary& summary;

  /// How much longer a window can be, because over ten seconds of sound pay for more bins.
  double window_factor() const {
    return std::cbrt(std::clamp(static_cast<double>(take.audio.cols()) / rate / 10, 1.0, 3.0));
  }
};

}  // namespace unbraid
