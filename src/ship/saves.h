// Between a player's saved progress and the career that a day starts with. docs/head-count.md lists the
// names.
#pragma once

#include "game/progress.h"
#include "ship/sim/state.h"

namespace ship {

// Only what was earned on earlier days counts, so that a day can be played again as it was.
Career careerFrom(const Rules& rules, const game::Progress& progress);
void recordShift(const Rules& rules, const State& state, game::Progress& progress);
std::vector<game::Chapter> chaptersFrom(const Rules& rules, const game::Progress& progress);

}  // namespace ship
