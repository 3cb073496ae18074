// What lamps add besides their light: a halo, a streak on the waxed deck, and dust in a tube's beam.
#pragma once

#include "ship/view/lighting.h"

namespace ship {

// One draw, after Lighting::apply. `share` is the tier's share of particles.
void addSheen(scene::Frame& frame, const Mood& mood, float share);

}  // namespace ship
