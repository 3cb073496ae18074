// How everyone gets about: round the wax when there is any, and then exactly along the path.
#pragma once

#include "ship/sim/state.h"

namespace ship {

constexpr float kStrollSpeed = 1.7F;
constexpr float kHurrySpeed = 2.9F;
// From the middle of a bowl to the feet of whoever sits on it.
constexpr float kSeatReach = 0.3F;

// From its warning on, the wax is avoided by all who are not already on it.
inline const Walks& walksFrom(const Rules& rules, const State& state, vec2 position) {
  const TwistState& waxing = state.twist(Twist::Waxing);
  const bool avoiding = waxing.dueIn + waxing.left > 0 && world::distanceTo(rules.deck.ropes, position) > 0;
  return avoiding ? rules.deck.detours : rules.deck.walks;
}

inline void walkTo(const Rules& rules, const State& state, Walker& walker, vec2 goal) {
  walker.path = walksFrom(rules, state, walker.position).sailors.plan(walker.position, goal);
}

// False once there.
inline bool step(Walker& walker, float speed) {
  const vec2 direction = world::steerAlong(walker.path, walker.position, 0.05F);
  if (direction == vec2(0)) return false;
  walker.position += direction * (speed * core::kTickSeconds);
  walker.heading = core::headingOf(direction);
  return true;
}

inline void face(Walker& walker, vec2 point) { walker.heading = core::headingOf(point - walker.position); }

inline vec2 nearestQuarters(const Deck& deck, vec2 position) {
  vec2 best = core::flat(deck.quarters.front().position);
  for (const world::Marker& quarters : deck.quarters) {
    const vec2 door = core::flat(quarters.position);
    if (glm::distance(door, position) < glm::distance(best, position)) best = door;
  }
  return best;
}

}  // namespace ship
