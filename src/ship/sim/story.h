// Runs the day's twists: when each is announced, begins and ends, and the sea that one of them brings.
#pragma once

#include "ship/sim/state.h"

namespace ship {

void tickTwists(const Rules& rules, State& state);
void beginTwist(State& state, const ScriptedTwist& twist);
void placeBuckets(const Rules& rules, State& state);
void tickSeas(const Rules& rules, State& state);

}  // namespace ship
