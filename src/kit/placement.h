// Where the copies of a part go: "at", "turn", "scale", "copies", "repeat", "mirror" and "vary".
#pragma once

#include <vector>

#include "core/json_reader.h"

namespace kit {

struct Placement {
  mat4 transform;
  float shade;
};

// In the world, given the transform of what the part belongs to. Limit: 4,096 copies of one part.
std::vector<Placement> readPlacements(const core::Node& part, const mat4& outer);

}  // namespace kit
