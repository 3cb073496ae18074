// A test deck for cells, portals and lights, with somebody to walk it and a camera that orbits them.
#pragma once

#include "game/game.h"

namespace hub {

constexpr int kDefaultLights = 401;

game::Loaded load(const core::Files& files, int lights);

}  // namespace hub
