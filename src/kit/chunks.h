// Sorts scenery into one chunk for each cell.
#pragma once

#include "kit/assembler.h"

namespace kit {

// A triangle belongs to the cell that it faces into, or else to the nearest. Each chunk gets its own
// vertices, which are baked for its own lights.
void addChunks(scene::Stage& stage, const Geometry& scenery);

}  // namespace kit
