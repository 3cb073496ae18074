// Head Count: a Hull Technician keeps a carrier's vacuum toilets flushing. This is all that the app sees.
#pragma once

#include "game/game.h"

namespace ship {

game::Loaded load(const core::Files& files);

}  // namespace ship
