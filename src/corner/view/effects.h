// Particles for what happens: dust, spray, drips, litter and confetti.
#pragma once

#include "corner/sim/evening.h"
#include "scene/particles.h"

namespace corner {

// The label of every sprite that is not a particle, so that they share a draw.
constexpr const char* kGlows = "glows";

void emitEffects(scene::Particles& particles, const Evening& evening);
// Rings on the ground: round whatever Paw would take or use, and as far as spray or a chitter reaches.
void describeRings(scene::Frame& frame, const Evening& evening);

// The watcher takes a picture of whatever it labels.
void describeFlash(scene::Frame& frame, const Evening& evening);

}  // namespace corner
