// The finale: the finished hat goes down, and is chased through the pipes from lever to lever.
#pragma once

#include "ship/sim/state.h"

namespace ship {

void beginChase(const Rules& rules, State& state);
// True once the hat is out, and has been admired.
bool tickChase(const Rules& rules, State& state);
// The player has thrown the lever that it is making for, or hauled it out at its last stop.
void meetHat(const Rules& rules, State& state);

}  // namespace ship
