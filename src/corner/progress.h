// What is kept between visits: "task.<id>" for each task that has ever been done, and "ending" once seen.
#pragma once

#include "corner/sim/evening.h"
#include "game/progress.h"

namespace corner {

Start startFrom(const game::Progress& progress, const Rules& rules, int evening, uint32_t seed);
// All but one of an evening's tasks opens the next.
std::vector<game::Chapter> chaptersOf(const game::Progress& progress, const Rules& rules);
// Rises whenever there is more to record.
int checkpointsOf(const Evening& evening);
void recordIn(game::Progress& progress, const Evening& evening);

}  // namespace corner
