// Water on the deck, under a spraying gland or a brimming bowl. Its glints and ripples go in the "sheen"
// draw.
#pragma once

#include "ship/view/show.h"

namespace ship {

void describePuddles(const Moment& now, scene::Frame& frame);

}  // namespace ship
