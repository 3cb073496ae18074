// What comes of choosing a fitting: a knock, or a job seen through from its first task to its reward.
#pragma once

#include "ship/sim/state.h"

namespace ship {

void choose(const Rules& rules, State& state, int fitting);
// While the player is in a close-up.
void tickWork(const Rules& rules, State& state, const input::Command& command);
void leaveCloseUp(Player& player);

}  // namespace ship
