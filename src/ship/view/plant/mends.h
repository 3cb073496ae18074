// The player's history, on the pipes: tape that yellows and bursts, and proper repairs that stay shiny.
#pragma once

#include "ship/view/show.h"

namespace ship {

// Where a fitting leaks: takes a pipe of radius 1 along x to that place in the world.
mat4 leakSeat(const Moment& now, int fitting);
// Twinkles go in the "splashes" draw.
void describeMends(const Moment& now, scene::Frame& frame);

}  // namespace ship
