// Faults that are seen in the air and need no memory: the whistle of a crack, and the haze from a dry trap.
// They go in the "splashes" draw.
#pragma once

#include "ship/view/show.h"

namespace ship {

void describeAir(const Moment& now, scene::Frame& frame, float share);

}  // namespace ship
