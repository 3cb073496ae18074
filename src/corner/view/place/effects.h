// Whatever is too small or too brief to be a model: dust, water, litter, confetti, fireflies, rings and
// glints.
#pragma once

#include "corner/sim/evening.h"
#include "corner/view/art.h"
#include "scene/particles.h"

namespace corner {

void emitEffects(scene::Particles& particles, const Evening& evening);
// Rings on the ground: round whatever Paw would take or use, and as far as spray or a noise reaches.
void describeRings(scene::Frame& frame, const Evening& evening);
// A watcher takes a picture of whatever it labels.
void describeFlashes(scene::Frame& frame, const Evening& evening);

}  // namespace corner
