// Decides what goes wrong and who comes next: the day's schedule, and seeded trouble in the gaps around it.
#pragma once

#include "ship/sim/state.h"

namespace ship {

void tickDirector(const Rules& rules, State& state);

}  // namespace ship
