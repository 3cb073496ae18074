// Which lights each cell takes. Nothing here knows of a camera, and there is no cap across cells:
// keep only the lights nearest the eye, and rooms blink as it moves.
#pragma once

#include <string>

#include "scene/stage.h"

namespace visibility {

// Gives each chunk the strongest 8 of the lights that reach it, and counts the rest in `droppedLights`.
// Indoors, light travels only through portals. Returns a sentence about the first cell that overflowed.
std::string chooseLightSets(scene::Stage& stage);

}  // namespace visibility
