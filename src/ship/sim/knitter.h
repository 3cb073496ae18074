// The knitter's part: bad news, a stall of his own, a confession, a stool, and a hat.
#pragma once

#include "ship/sim/state.h"

namespace ship {

// Where the day finds him.
void placeKnitter(const Rules& rules, State& state);
void tickKnitter(const Rules& rules, State& state);
// Begins Phase::Deciding.
void hearConfession(const Rules& rules, State& state);
void tickDeciding(const Rules& rules, State& state, Choice choice);

}  // namespace ship
