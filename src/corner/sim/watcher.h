// The surveillance cameras. Each sweeps, notices, labels whatever it saw by what that wore, and summons.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

// What one can see on this tick.
Cone watchedGround(const Evening& evening, int watcher);
// Whether any can see the point.
bool isWatched(const Evening& evening, vec2 point);
// The label that a prop or the raccoon would get, or kNone.
int labelFor(const Evening& evening, Thing subject);
void startWatchers(Evening& evening);
void tickWatchers(Evening& evening);

}  // namespace corner
