#include "corner/sim/people/agent.h"

#include "corner/sim/doors.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/traffic.h"

namespace corner {
namespace {

constexpr float kTurnRate = 7;
constexpr float kAcceleration = 7;
// The cosine of the widest angle that they see at.
constexpr float kCornerOfTheEye = 0.42F;
constexpr float kUnderfoot = 0.8F;
constexpr float kElbowRoom = 0.9F;
constexpr float kWideBerth = 2.5F;
constexpr int kPatienceTicks = core::ticks(10);
constexpr int kBargeTicks = core::ticks(1.5F);

// Sidesteps something that lies between here and the goal.
vec2 around(const Agent& agent, vec2 direction, vec2 obstacle, float room) {
  const vec2 offset = obstacle - agent.self.position;
  if (glm::length(offset) > room || glm::dot(offset, direction) <= 0 ||
      glm::distance(obstacle, agent.self.destination) < glm::min(room, kElbowRoom) * 0.7F) {
    return direction;
  }
  const vec2 side = core::rightOf(core::normalizedOr(offset, direction));
  const vec2 aside = glm::dot(side, direction) < -0.1F ? -side : side;
  // With a wall on that side, they squeeze past instead.
  return agent.evening.ground.navigator().walkable(agent.self.position + aside * 0.3F) ? aside : direction;
}

vec2 aroundOthers(const Agent& agent, vec2 direction) {
  const Evening& evening = agent.evening;
  // Two sidesteps can cancel out, so on a long walk they now and then simply barge through.
  if (agent.self.ticks % kPatienceTicks > kPatienceTicks - kBargeTicks) return direction;
  for (int index = 0; index < evening.state.people.size(); ++index) {
    const Person& other = evening.state.people[index];
    const Role& role = evening.rules.cast[index];
    if (index == agent.index || !other.about() || agent.is(Trait::Scary)) continue;
    const bool scary = agent.fears(index) && other.activity != Activity::Sleep;
    direction = around(agent, direction, other.position,
                       scary ? kWideBerth : kElbowRoom + (agent.driving() ? 0.6F : 0));
    const int parked = role.vehicle;
    if (parked != kNone && !agent.driving())
      direction = around(agent, direction, evening.state.props[parked].position,
                         evening.rules.props[parked].bulk + 0.3F);
  }
  return direction;
}

}  // namespace

bool isFacing(const Person& person, vec2 point) {
  const vec2 offset = point - person.position;
  return glm::dot(offset, core::forward(person.heading)) > kCornerOfTheEye * glm::length(offset);
}

void Agent::begin(Activity activity) const {
  const bool carries =
      activity == Activity::PutAway || activity == Activity::Shove || activity == Activity::Deliver;
  const vec2 ahead = moveBody(evening, self.position, core::forward(self.heading));
  if (!carries) putDown(evening, self.holding, ahead);
  if (evening.state.raccoon.holder == index && activity != Activity::Deliver) tumble(evening, ahead);
  if (!driving() || (activity != Activity::Answer && activity != Activity::Park)) leaveVehicle();
  self.activity = activity;
  self.ticks = self.arrivedTicks = self.listenTicks = 0;
  self.path.clear();
}

void Agent::finish(Activity next) const {
  self.summons = {};
  begin(next);
}

void Agent::pause(float seconds, Activity next) const {
  faceToward(self.focus);
  if (after(seconds)) begin(next);
}

bool Agent::sees(vec2 point) const {
  const float distance = distanceTo(point);
  const bool hunting = priority() == Priority::Chase;
  const bool pushing = self.vehicle != kNone && !driving();
  const bool oblivious = pushing || self.activity == Activity::Sleep || self.activity == Activity::Argue;
  return !oblivious && distance < role.sight * (hunting ? 1.6F : 1) &&
         (hunting || distance < kUnderfoot || isFacing(self, point)) &&
         evening.ground.inSight(self.position, point);
}

bool Agent::fears(int other) const {
  const Role& beast = evening.rules.cast[other];
  // Somebody marching off with what it loves is too indignant to notice.
  const bool indignant =
      beast.loves && self.holding != kNone && evening.rules.props[self.holding].is(*beast.loves);
  return other != index && evening.state.people[other].about() && beast.traits.has(Trait::Scary) &&
         !indignant;
}

bool Agent::fooled() const {
  const Raccoon& raccoon = evening.state.raccoon;
  const bool redHanded = raccoon.carried != kNone && evening.rules.props[raccoon.carried].is(Tag::Guarded) &&
                         evening.rules.props[raccoon.carried].owner == index;
  return raccoon.worn != kNone && !self.sawDressing && !redHanded;
}

bool Agent::seesRaccoon() const {
  const Raccoon& raccoon = evening.state.raccoon;
  const bool stowedAway = raccoon.mode == Raccoon::Mode::Riding &&
                          evening.rules.props[raccoon.mount].is(Tag::Cover) && raccoon.stillTicks > 0;
  return raccoon.inTheOpen() && !stowedAway && !fooled() && sees(raccoon.position);
}

void Agent::face(float heading) const {
  self.heading = core::turnToward(self.heading, heading, kTurnRate * core::kTickSeconds);
}

void Agent::faceToward(vec2 point) const {
  if (point != self.position && !driving()) face(core::headingOf(point - self.position));
}

bool Agent::walkTo(vec2 goal, float speed, float reach) const {
  if (distanceTo(goal) <= reach) return true;
  // A detour round a car may have spoilt the plan, so it is made again now and then.
  if (self.ticks % 90 == 1 || glm::distance(goal, self.destination) > 0.5F) {
    self.path = (driving() ? evening.ground.roads() : evening.ground.navigator()).plan(self.position, goal);
    self.destination = goal;
  }
  vec2 direction = world::steerAlong(self.path, self.position, driving() ? 0.5F : 0.15F);
  if (self.path.empty() && driving()) return true;
  if (self.path.empty()) direction = core::normalizedOr(goal - self.position, vec2(0, 1));
  direction = aroundCars(evening, self.position, aroundOthers(*this, direction));

  face(core::headingOf(direction));
  // A vehicle slows until it points the way that it is going.
  if (driving()) speed *= glm::max(glm::dot(direction, core::forward(self.heading)), 0.15F);
  self.speed = core::approach(self.speed, speed,
                              kAcceleration * (self.speed > speed ? 3.0F : 1.0F) * core::kTickSeconds);
  const vec2 before = self.position;
  const vec2 wanted = clearOfCars(evening, before + direction * (self.speed * core::kTickSeconds));
  self.position = moveBody(evening, before, wanted - before);
  return self.path.empty() && distanceTo(before) < self.speed * core::kTickSeconds / 4;
}

bool Agent::takeCharge(int prop, float speed) const {
  if (self.vehicle == prop) return true;
  const Prop& vehicle = evening.state.props[prop];
  if (!walkTo(vehicle.position, speed, evening.rules.props[prop].bulk + 0.55F)) return false;
  hand(evening, prop, Prop::Place::Held, thing());
  self.vehicle = prop;
  self.destination = self.position;
  if (driving()) {
    self.position = evening.ground.standable(vehicle.position);
    self.heading = vehicle.heading;
    self.speed = 0;
  }
  return true;
}

bool Agent::driveTo(vec2 goal, float reach) const {
  if (role.vehicle == kNone || evening.state.props[role.vehicle].place == Prop::Place::Away)
    return walkTo(goal, role.run, reach);
  return takeCharge(role.vehicle, role.run) && walkTo(goal, evening.rules.props[role.vehicle].speed, reach);
}

bool Agent::park() const {
  if (role.vehicle == kNone) return true;
  Prop& vehicle = evening.state.props[role.vehicle];
  if (vehicle.place == Prop::Place::Home || vehicle.place == Prop::Place::Away) return true;
  if (!driveTo(evening.rules.props[role.vehicle].home, 0.6F)) return false;
  leaveVehicle();
  vehicle.place = Prop::Place::Home;
  return true;
}

void Agent::leaveVehicle() const {
  const int prop = self.vehicle;
  if (prop == kNone) return;
  Prop& vehicle = evening.state.props[prop];
  vehicle.position = evening.ground.standable(vehicle.position);
  if (driving()) {
    // They step out on the side that their business is on.
    const vec2 side = core::rightOf(core::forward(self.heading));
    self.position =
        moveBody(evening, self.position, glm::dot(side, self.focus - self.position) < 0 ? -side : side);
  }
  hand(evening, prop, Prop::Place::Loose);
  vehicle.reported = true;
  vehicle.awayTicks = 0;
  self.destination = self.position;
}

}  // namespace corner
