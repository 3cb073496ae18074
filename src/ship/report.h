// The shift as scripts see it. docs/head-count.md lists the fields.
#pragma once

#include "game/game.h"
#include "ship/view/show.h"

namespace ship {

core::Json reportOf(const Moment& now, const scene::Camera& camera, vec2 screen);

}  // namespace ship
