// The words that open a day, and the report that closes it, with its choice of upgrade.
#pragma once

#include "scene/hud.h"
#include "ship/view/show.h"

namespace ship {

void describeOpening(const Moment& now, scene::Hud& hud);
void describeResult(const Moment& now, scene::Hud& hud);

}  // namespace ship
