// What the summary says of the recording itself.
#pragma once

#include "frontend/channels.hpp"
#include "frontend/faults.hpp"
#include "unbraid/blocks.hpp"

namespace unbraid {

void describe_devices(const Recording& recording, Summary& summary);
void describe_channels(const Channels& channels, Summary& summary);
void describe_faults(const Faults& faults, const Channels& channels, double rate, Summary& summary);

}  // namespace unbraid
