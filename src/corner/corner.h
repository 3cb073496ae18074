// Not My Pole: a raccoon, a street corner, and a camera that nobody will admit to owning.
#pragma once

#include "game/game.h"

namespace corner {

game::Loaded load(const core::Files& files);

}  // namespace corner
