// The two who watch the player work: Chief, who points at what has been left, and the inspector.
#pragma once

#include "ship/sim/state.h"

namespace ship {

// The time from her naming a head to her verdict on it.
constexpr int kInspectionNotice = core::ticks(42);

void tickChief(const Rules& rules, State& state);
void tickInspector(const Rules& rules, State& state);

}  // namespace ship
