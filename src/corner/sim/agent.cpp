#include "corner/sim/agent.h"

#include "corner/sim/raccoon.h"
#include "corner/sim/traffic.h"

namespace corner {
namespace {

constexpr float kTurnRate = 7;
constexpr float kAcceleration = 7;
// The cosine of the widest angle that they see at.
constexpr float kCornerOfTheEye = 0.42F;
constexpr float kUnderfoot = 1;
constexpr float kElbowRoom = 0.9F;

vec2 aroundOthers(const Agent& agent, vec2 direction) {
  for (const Official& other : agent.evening.state.officials) {
    const vec2 offset = other.position - agent.self.position;
    if (&other == &agent.self || glm::length(offset) > kElbowRoom || glm::dot(offset, direction) <= 0)
      continue;
    const vec2 side = core::rightOf(core::normalizedOr(offset, direction));
    return glm::dot(side, direction) < -0.1F ? -side : side;
  }
  return direction;
}

}  // namespace

Priority priorityOf(Activity activity) {
  if (activity >= Activity::Startled) return Priority::Reaction;
  if (activity >= Activity::Argue) return Priority::Committed;
  if (activity >= Activity::Answer) return Priority::Summons;
  if (activity >= Activity::Alert) return Priority::Chase;
  return activity >= Activity::Fetch ? Priority::Tidy : Priority::Routine;
}

void turnHeads(Evening& evening, vec2 toward) {
  for (Official& official : evening.state.officials) {
    const bool hears = glm::distance(official.position, toward) < evening.rules.raccoon.chitterCarries;
    if (!hears || official.activity != Activity::Routine) continue;
    official.listenTicks = core::ticks(2);
    official.focus = toward;
  }
}

void Agent::begin(Activity activity) const {
  const vec2 ahead = self.position + core::forward(self.heading);
  if (activity != Activity::PutAway) evening.putDown(self.holding, ahead);
  if (self.activity == Activity::Evict && evening.state.raccoon.mode == Raccoon::Mode::Held)
    tumble(evening, ahead);
  // A summons outlasts a fright, and nothing else that ends it.
  const Priority next = priorityOf(activity);
  if (priority() == Priority::Summons && next != Priority::Summons && next != Priority::Reaction)
    self.summons = {};
  self.activity = activity;
  self.ticks = self.arrivedTicks = self.listenTicks = 0;
  self.path.clear();
}

bool Agent::sees(vec2 point) const {
  const vec2 offset = point - self.position;
  const float distance = glm::length(offset);
  const bool hunting = priority() == Priority::Chase;
  const bool facing = glm::dot(offset, core::forward(self.heading)) > kCornerOfTheEye * distance;
  return distance < role.sight * (hunting ? 1.6F : 1) && (facing || hunting || distance < kUnderfoot) &&
         evening.ground.inSight(self.position, point);
}

bool Agent::seesRaccoon() const {
  return evening.state.raccoon.inTheOpen() && !fooled() && sees(evening.state.raccoon.position);
}

void Agent::face(float heading) const {
  self.heading = core::turnToward(self.heading, heading, kTurnRate * core::kTickSeconds);
}

void Agent::faceToward(vec2 point) const {
  if (point != self.position) face(core::headingOf(point - self.position));
}

bool Agent::walkTo(vec2 goal, float speed, float reach) const {
  if (glm::distance(self.position, goal) <= reach) return true;
  // A detour round a car may have spoilt the plan, so it is made again now and then.
  if (self.ticks % 90 == 1 || glm::distance(goal, self.destination) > 0.5F) {
    self.path = evening.ground.navigator().plan(self.position, goal);
    self.destination = goal;
  }
  vec2 direction = world::steerAlong(self.path, self.position, 0.15F);
  if (self.path.empty()) direction = core::normalizedOr(goal - self.position, vec2(0, 1));
  direction = aroundCars(evening, self.position, aroundOthers(*this, direction));

  face(core::headingOf(direction));
  self.speed = core::approach(self.speed, speed, kAcceleration * core::kTickSeconds);
  const vec2 before = self.position;
  const vec2 wanted = clearOfCars(evening, before + direction * (self.speed * core::kTickSeconds));
  self.position = evening.ground.slide(before, wanted - before);
  return self.path.empty() && glm::distance(before, self.position) < self.speed * core::kTickSeconds / 4;
}

}  // namespace corner
