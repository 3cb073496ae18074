// Speech and thought bubbles, laid out so that they follow heads and keep off each other.
#pragma once

#include "corner/view/cast/cast.h"
#include "scene/hud.h"

namespace corner {

// Where a point of the world is, in pixels. Off screen it waits at the edge, toward that point.
struct Pin {
  vec2 pixels{0};
  bool inView = false;
};

Pin pinOf(vec3 point, const scene::Camera& camera, vec2 screen);
void setPin(scene::Hud& hud, std::string_view x, std::string_view y, const Pin& pin);

void describeBubbles(scene::Hud& hud, const scene::Frame& frame, vec2 screen, const Evening& evening,
                     const Words& words, const Cast& cast);

}  // namespace corner
