// The rules' front door: a state and one command give the next state, with its events.
#pragma once

#include "ship/sim/state.h"

namespace ship {

State beginShift(const Rules& rules, uint32_t seed, bool endless = false);
// After the ending the ship carries on behind the result, but nothing more counts.
void tickShift(const Rules& rules, State& state, const input::Command& command);
int stars(const Day& day, const State& state);

}  // namespace ship
