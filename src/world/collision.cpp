#include "world/collision.h"

namespace world {
namespace {

vec2 toLocal(const Solid& solid, vec2 point) {
  const vec2 offset = point - solid.center;
  return {glm::dot(offset, solid.across), glm::dot(offset, core::rightOf(solid.across))};
}

bool blocks(const Solid& solid, const Body& body) {
  return solid.top > body.bottom && solid.bottom < body.top;
}

// The stretch of a line, as shares of its length, that lies within a solid.
struct Span {
  float enter = 0;
  float leave = 1;

  void keepBetween(float start, float travel, float low, float high) {
    if (std::abs(travel) < 1e-9F) {
      if (start < low || start > high) leave = -1;
      return;
    }
    const float a = (low - start) / travel;
    const float b = (high - start) / travel;
    enter = glm::max(enter, glm::min(a, b));
    leave = glm::min(leave, glm::max(a, b));
  }

  void keepInCircle(vec2 start, vec2 travel, float radius) {
    const float length = glm::length(travel);
    const vec2 along = core::normalizedOr(travel, vec2(1, 0));
    const float miss = glm::dot(start, core::rightOf(along));
    if (std::abs(miss) > radius) {
      leave = -1;
      return;
    }
    const float halfChord = std::sqrt(radius * radius - miss * miss);
    keepBetween(glm::dot(start, along), length, -halfChord, halfChord);
  }
};

}  // namespace

float distanceTo(const Solid& solid, vec2 point) {
  const vec2 over = glm::abs(toLocal(solid, point)) - solid.half;
  return glm::length(glm::max(over, 0.0F)) + glm::min(glm::max(over.x, over.y), 0.0F) - solid.radius;
}

vec2 outwardFrom(const Solid& solid, vec2 point) {
  const vec2 local = toLocal(solid, point);
  const vec2 over = glm::abs(local) - solid.half;
  const vec2 nearestSide = over.x > over.y ? vec2(1, 0) : vec2(0, 1);
  const vec2 outward = core::normalizedOr(glm::max(over, 0.0F), nearestSide);
  return solid.across * (local.x < 0 ? -outward.x : outward.x) +
         core::rightOf(solid.across) * (local.y < 0 ? -outward.y : outward.y);
}

float clearance(std::span<const Solid> solids, const Body& body, vec2 position) {
  float least = 1e6F;
  for (const Solid& solid : solids) {
    if (blocks(solid, body)) least = glm::min(least, distanceTo(solid, position));
  }
  return least - body.radius;
}

vec2 slide(std::span<const Solid> solids, const Body& body, vec2 position, vec2 motion) {
  // Steps shorter than the body cannot jump a thin wall.
  const int steps = 1 + static_cast<int>(glm::length(motion) / (body.radius / 2));
  for (int step = 0; step < steps; ++step) {
    vec2 next = position + motion / static_cast<float>(steps);
    bool settled = false;
    for (int round = 0; round < 4 && !settled; ++round) {
      settled = true;
      for (const Solid& solid : solids) {
        const float overlap = blocks(solid, body) ? body.radius - distanceTo(solid, next) : 0;
        if (overlap <= 1e-4F) continue;
        next += outwardFrom(solid, next) * overlap;
        settled = false;
      }
    }
    // Wedged between solids: go no deeper.
    if (!settled && clearance(solids, body, next) < clearance(solids, body, position)) break;
    position = next;
  }
  return position;
}

vec2 walk(const Level& level, const Body& body, vec2 position, vec2 motion) {
  const float ground = level.groundAt(position);
  // Ledges run along x or z, so keeping one half of the motion slides along them.
  for (const vec2 kept : {vec2(1, 1), vec2(1, 0), vec2(0, 1)}) {
    const vec2 next = slide(level.solids, body.standingAt(ground), position, motion * kept);
    if (std::abs(level.groundAt(next) - ground) <= body.bottom + glm::distance(position, next)) return next;
  }
  return position;
}

float sightShare(std::span<const Solid> solids, vec3 from, vec3 to, float margin) {
  float share = 1;
  for (const Solid& solid : solids) {
    if (!solid.opaque) continue;
    const vec2 start = toLocal(solid, core::flat(from));
    const vec2 travel = toLocal(solid, core::flat(to)) - start;
    const vec2 half = solid.half + solid.radius + margin;
    Span span{0, share};
    span.keepBetween(from.y, to.y - from.y, solid.bottom - margin, solid.top + margin);
    if (solid.half == vec2(0)) {
      span.keepInCircle(start, travel, half.x);
    } else {
      span.keepBetween(start.x, travel.x, -half.x, half.x);
      span.keepBetween(start.y, travel.y, -half.y, half.y);
    }
    if (span.enter <= span.leave) share = span.enter;
  }
  return share;
}

}  // namespace world
