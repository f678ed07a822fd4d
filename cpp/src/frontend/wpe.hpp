// Weighted prediction error (WPE): late echo is what earlier frames can predict of the present one.
//
// Yoshioka and Nakatani, "Generalization of multi-channel linear prediction methods for blind MIMO
// impulse response shortening", IEEE TASLP 20(10), 2012.
#pragma once

#include "unbraid/dereverberate.hpp"
#include "unbraid/limits.hpp"

namespace unbraid {

/// Throws for options that suit no recording.
void validate(const DereverbOptions& options);

/// The audio less its late echo, by one filter for the whole of it. Sound above `top_hertz` is
/// left as it is.
Audio wpe(AudioView audio, double rate, const DereverbOptions& options,
          double top_hertz = limits::highest_rate);

}  // namespace unbraid
