// What each fluorescent tube adds besides its light: a streak on the waxed deck, a halo, and dust in its
// beam.
#pragma once

#include "ship/view/show.h"

namespace ship {

// One draw. `share` is the tier's share of particles.
void addSheen(const Moment& now, scene::Frame& frame, float share);

}  // namespace ship
