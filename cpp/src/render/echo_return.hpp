// Giving each source its echo back, by forward convolutive prediction.
//
// Wang, Wichern and Le Roux, "Convolutive prediction for monaural speech dereverberation and
// noisy-reverberant speaker separation", IEEE/ACM TASLP 29, 2021.
#pragma once

#include "unbraid/array.hpp"

namespace unbraid {

/// `dry` is the one channel `wet` less its echo below `top_hertz`, and `sources` were separated
/// from it. What they leave of it is background, which keeps its share of the echo.
Audio with_echo(Audio sources, Audio dry, Audio wet, double rate, double top_hertz);

}  // namespace unbraid
