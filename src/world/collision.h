// Bodies and lines of sight against a level's solids. Pure queries, the same on every platform.
#pragma once

#include <span>

#include "world/level.h"

namespace world {

// An upright cylinder. Solids wholly under `bottom` are stepped over, and those above `top` are ducked.
struct Body {
  float radius = 0.3F;
  float bottom = 0.25F;
  float top = 1.6F;

  [[nodiscard]] Body standingAt(float ground) const { return {radius, bottom + ground, top + ground}; }
};

// From a point on the ground to a solid's side: negative inside.
float distanceTo(const Solid& solid, vec2 point);
// The direction in which that distance grows.
vec2 outwardFrom(const Solid& solid, vec2 point);
// How far the body's side is from the nearest solid: negative when they overlap.
float clearance(std::span<const Solid> solids, const Body& body, vec2 position);
// Where the body ends up after trying to move, sliding along whatever it meets.
vec2 slide(std::span<const Solid> solids, const Body& body, vec2 position, vec2 motion);
// The same on the level's own ground, up and down its slopes. A ledge stops the body as a wall does.
vec2 walk(const Level& level, const Body& body, vec2 position, vec2 motion);
// The share of the way from `from` to `to` that no opaque solid blocks: 1 when the view is clear.
// `margin` fattens the solids, for cameras.
float sightShare(std::span<const Solid> solids, vec3 from, vec3 to, float margin = 0);

}  // namespace world
