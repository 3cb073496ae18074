// Particles for what happens: dust, spray, drips, litter and confetti.
#pragma once

#include "corner/sim/evening.h"
#include "scene/particles.h"

namespace corner {

void emitEffects(scene::Particles& particles, const Evening& evening);
// A ring on the ground round whatever Paw would take or use, and the ripple of a chitter.
void describeRings(scene::Frame& frame, const Evening& evening);

}  // namespace corner
