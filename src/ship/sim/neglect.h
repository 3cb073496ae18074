// What one trouble leads to when it is left: cascades, a filling tank, gas, and yesterday's tape.
#pragma once

#include "ship/sim/state.h"

namespace ship {

void tickNeglect(const Rules& rules, State& state);
// Old tape lets go, and the leak under it is back.
void burstTape(const Rules& rules, State& state, int fitting);

}  // namespace ship
