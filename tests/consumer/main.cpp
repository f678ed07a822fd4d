// Reads interleaved stereo floats at 16 kHz from standard input, and writes the tracks.
#include <Eigen/Dense>
#include <cstdio>
#include <unbraid/unbraid.hpp>
#include <vector>

int main() {
  std::vector<float> data(1 << 20);
  const auto samples =
      static_cast<Eigen::Index>(std::fread(data.data(), 2 * sizeof(float), data.size() / 2, stdin));

  // The same Eigen templates as inside the library, from another version and with other flags.
  const Eigen::MatrixXd x = Eigen::MatrixXf::Map(data.data(), 2, samples).cast<double>();
  if (Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(x * x.transpose()).eigenvalues()(0) <= 0)
    return 1;

  const auto result =
      unbraid::separate(unbraid::AudioView::interleaved(data.data(), 2, samples), 16000);
  std::fwrite(result.sources.data(), sizeof(float), result.sources.size(), stdout);
}
