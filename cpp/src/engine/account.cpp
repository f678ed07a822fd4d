#include "engine/account.hpp"

#include "runtime/require.hpp"

namespace unbraid {
namespace {

constexpr std::size_t most_faults_listed = 20;

double rounded(double value, double unit) { return std::abs(std::round(value / unit)) * unit; }

std::string sentence_for(const Fault& fault, double rate) {
  const double start = rounded(static_cast<double>(fault.time.start) / rate, 0.01),
               stop = rounded(static_cast<double>(fault.time.stop) / rate, 0.01);
  const std::string channel = text("Channel ", fault.channel);
  if (fault.kind == Fault::polarity)
    return text(channel, " changed its polarity at ", start, " s, which was undone.");
  if (fault.kind == Fault::gain)
    return text(channel, " changed its gain by ", fault.factor > 1 ? "+" : "-",
                rounded(20 * std::log10(fault.factor), 0.1), " dB at ", start,
                " s, which was undone.");
  return text(channel,
              fault.kind == Fault::silent  ? " was silent"
              : fault.kind == Fault::stuck ? " held only steady noise"
                                           : " had a knock, a crackle or wind",
              " from ", start, " to ", stop, " s, and was left out meanwhile.");
}

}  // namespace

void describe_devices(const Recording& recording, Summary& summary) {
  summary.devices = recording.devices;
  for (const auto& [name, channels, offset, ppm] : recording.devices) {
    if (offset == 0 && ppm == 0) continue;
    summary.reasons.push_back(text(name, " started ", rounded(offset, 0.001),
                                   offset < 0 ? " s before " : " s after ",
                                   recording.devices[0].name, ", and its clock is ",
                                   rounded(ppm, 0.1), ppm < 0 ? " ppm slower." : " ppm faster."));
    if (offset < -1)
      summary.warnings.push_back(text("The tracks start with ", recording.devices[0].name,
                                      ", so they lack the first ", rounded(offset, 0.1), " s of ",
                                      name, ": name that first to keep them."));
  }
}

void describe_channels(const Channels& channels, Summary& summary) {
  for (Index c = 0; c < channels.recorded(); ++c)
    if (!channels.is_usable(c))
      summary.reasons.push_back(text(
          "Channel ", c,
          channels.is_lfe(c) ? " holds only low rumble, as an LFE channel does, so it was left out."
          : channels.is_dead(c) ? " is dead, so it was left out."
                                : " only repeats what earlier channels hold."));
}

void describe_faults(const Faults& faults, const Channels& channels, double rate,
                     Summary& summary) {
  std::vector<Fault> all;
  for (const Fault& fault : faults.all())
    if (!channels.is_dead(fault.channel)) all.push_back(fault);
  std::stable_sort(all.begin(), all.end(),
                   [](const Fault& a, const Fault& b) { return a.time.start < b.time.start; });
  for (std::size_t k = 0; k < std::min(all.size(), most_faults_listed); ++k)
    summary.reasons.push_back(sentence_for(all[k], rate));
  if (all.size() > most_faults_listed)
    summary.reasons.push_back(
        text("There were ", all.size() - most_faults_listed, " more such faults."));
  if (faults.hum())
    summary.reasons.push_back(
        text("Mains hum at ", std::lround(faults.hum()->hertz), " Hz went to the background."));
  for (Index c = 0; c < channels.recorded(); ++c)
    if (faults.clipped()[c])
      summary.reasons.push_back(
          text("Channel ", c, " is clipped, so its loudest moments separate less well."));
}

}  // namespace unbraid
