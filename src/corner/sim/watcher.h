// The surveillance camera. It sweeps, notices, labels whatever it saw by what that wore, and summons.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

// What it can see on this tick.
Cone watchedGround(const Evening& evening);
// The label that a prop or kRaccoon would get.
int labelFor(const Evening& evening, int subject);
void tickWatcher(Evening& evening);

}  // namespace corner
