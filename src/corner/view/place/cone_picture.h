// Everything cyan: the watchers' cones, the pictograms that they throw, and the dotted lines to whoever is
// coming.
#pragma once

#include "corner/sim/evening.h"
#include "corner/view/art.h"

namespace corner {

// The triangles at exactly this height are the detection shape. It clears the kerbs.
constexpr float kFanHeight = 0.07F;

void describeCone(scene::Frame& frame, const Evening& evening, int watcher);
void describePictograms(scene::Frame& frame, const Evening& evening, const Art& art);
void describeSummonses(scene::Frame& frame, const Evening& evening);

}  // namespace corner
