// Telling sources apart by how they sound, for when only one microphone works.
#pragma once

#include "core/archive.hpp"

namespace unbraid {

class Voices {
 public:
  /// `tracks` has each source as the microphone hears it.
  Voices(AudioView tracks, double rate);
  Voices(ArchiveReader& in, Index sources, double rate);
  void save(ArchiveWriter& out) const;

  /// (sources, samples): each moment of one channel, given to the source that it is most like.
  Audio share(AudioView channel) const;

 private:
  double rate_;
  /// For each source, the spectral shapes of its loud frames as columns.
  std::vector<Eigen::MatrixXf> shapes_;
};

}  // namespace unbraid
