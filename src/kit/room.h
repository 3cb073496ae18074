// The watertight shell of an indoor cell, with a hole for each portal, and the frame that lines such a hole.
#pragma once

#include "kit/mesh.h"
#include "world/level.h"

namespace kit {

struct Room {
  Mesh floor;
  Mesh ceiling;
  // Below and above the dado line.
  Mesh dado;
  Mesh walls;
  std::vector<world::Solid> solids;
};

// Walls and ceiling stand this far inside their cell.
constexpr float kWallInset = 0.04F;

Room buildRoom(const world::Level& level, int cell, float step, float dadoHeight);
// It seals the gap between the two rooms' walls, and leaves exactly the portal's opening clear.
Mesh buildPortalFrame(const world::Portal& portal, float step);

}  // namespace kit
