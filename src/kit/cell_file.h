// Reads the cells and portals of a level.json, and checks that they fit together.
#pragma once

#include "core/json_reader.h"
#include "world/level.h"

namespace kit {

// Indoor cells come first, in the file's order; then the tiles of the outdoors.
world::Level readCells(const core::Node& file);

}  // namespace kit
