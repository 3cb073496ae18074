// A camera set-up that keeps its subject whole on any shape of screen.
#pragma once

#include "core/math.h"

namespace ship {

struct Shot {
  vec3 eye{0};
  vec3 focus{0, 0, 1};
  // Half of what must fit on the screen, in metres at the focus.
  vec2 frames{1};

  // The tangent of half the field of view, top to bottom.
  [[nodiscard]] float spread(float aspect) const {
    return glm::max(frames.y, frames.x / aspect) / glm::distance(eye, focus);
  }
};

}  // namespace ship
