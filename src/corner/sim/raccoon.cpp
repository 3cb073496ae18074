#include "corner/sim/raccoon.h"

#include "corner/sim/doors.h"
#include "corner/sim/paw.h"
#include "corner/sim/props.h"
#include "corner/sim/riding.h"
#include "corner/sim/traffic.h"

namespace corner {
namespace {

using Mode = Raccoon::Mode;

constexpr float kAcceleration = 26;
constexpr float kTurnRate = 13;
constexpr float kPaddling = 0.55F;
constexpr float kTumbleDrag = 4;
constexpr float kBinSide = 0.68F;
constexpr int kLeastTicksInBin = core::ticks(1.2F);
constexpr int kTeeterTicks = core::ticks(0.3F);

vec2 nudgedFrom(vec2 position, vec2 obstacle, float radius) {
  const float overlap = radius - glm::distance(position, obstacle);
  return overlap > 0
             ? position + core::normalizedOr(position - obstacle, vec2(1, 0)) * glm::min(overlap, 0.12F)
             : position;
}

// People and bulky props give a little, so they turn the raccoon aside and can never pen it in.
vec2 clearOfOthers(const Evening& evening, vec2 position) {
  const State& state = evening.state;
  for (const Person& person : state.people) {
    if (person.present) position = nudgedFrom(position, person.position, 0.55F);
  }
  for (int index = 0; index < state.props.size(); ++index) {
    const Prop& prop = state.props[index];
    const float bulk = evening.rules.props[index].bulk;
    if (bulk > 0 && prop.place != Prop::Place::Away && prop.height < 1 && index != state.raccoon.mount)
      position = nudgedFrom(position, prop.position, bulk + 0.2F);
  }
  for (const float end : {-1.2F, 1.2F}) {
    if (state.vanHere) position = nudgedFrom(position, state.van + vec2(0, end), 1.4F);
  }
  return position;
}

void walkRoof(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  const Roof& roof = evening.rules.roof;
  raccoon.position = glm::clamp(raccoon.position + raccoon.velocity * core::kTickSeconds, roof.min, roof.max);
  raccoon.edgeTicks = raccoon.position.y == roof.max.y && stick.y > 0.4F ? raccoon.edgeTicks + 1 : 0;
  if (raccoon.edgeTicks < kTeeterTicks) return;
  raccoon.edgeTicks = 0;
  raccoon.onRoof = false;
  raccoon.become(Mode::Tumbling);
  raccoon.velocity = (dropPoint(evening) - raccoon.position) / (kTumbleTicks * core::kTickSeconds);
  evening.emit(Event::Kind::Hopped, kNone, raccoon.position);
}

void steer(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  const RaccoonRules& rules = evening.rules.raccoon;
  const bool laden = raccoon.carried != kNone || raccoon.worn != kNone;
  const float top = (laden ? rules.laden : rules.scamper) * (raccoon.swimming ? kPaddling : 1);
  // Half a tilt is well under half the speed, which leaves room to creep.
  const vec2 wanted = stick * (0.35F + 0.65F * glm::length(stick)) * top;
  raccoon.velocity += core::limited(wanted - raccoon.velocity, kAcceleration * core::kTickSeconds);
  if (stick != vec2(0)) {
    raccoon.heading =
        core::turnToward(raccoon.heading, core::headingOf(stick), kTurnRate * core::kTickSeconds);
  }
  if (raccoon.onRoof) return walkRoof(evening, stick);
  moveRaccoon(evening);
}

void climb(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  const Prop& bin = evening.state.props[raccoon.mount];
  const vec2 away = core::normalizedOr(raccoon.position - bin.position, vec2(0, 1));
  raccoon.velocity = core::limited((bin.position + away * kBinSide - raccoon.position) * 10.0F, 4);
  raccoon.heading = core::turnToward(raccoon.heading, core::headingOf(-away), kTurnRate * core::kTickSeconds);
  moveRaccoon(evening);
  if (bin.toppled || raccoon.modeTicks >= evening.rules.raccoon.climbTicks) {
    raccoon.become(Mode::InBin);
    raccoon.position = bin.position;
    raccoon.velocity = vec2(0);
    evening.emit(Event::Kind::EnteredBin, raccoon.mount, bin.position);
  } else if (raccoon.settled && glm::dot(stick, away) > 0.5F) {
    raccoon.become(Mode::Free);
  }
}

void leaveBin(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.modeTicks < kLeastTicksInBin || glm::length(stick) < 0.4F) return;
  raccoon.heading = core::headingOf(stick);
  dismount(evening, raccoon.position + glm::normalize(stick));
}

void roll(Evening& evening) {
  Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.height > 0) {
    // A leap from the roof, over everything.
    const float flown = static_cast<float>(raccoon.modeTicks) / kTumbleTicks;
    raccoon.position += raccoon.velocity * core::kTickSeconds;
    raccoon.height = evening.rules.roof.height * (1 - flown) * (1 + 1.8F * flown);
  } else {
    moveRaccoon(evening);
    raccoon.velocity *= 1 - kTumbleDrag * core::kTickSeconds;
  }
  if (raccoon.modeTicks >= kTumbleTicks) raccoon.become(Mode::Free);
}

}  // namespace

void moveRaccoon(Evening& evening) {
  Raccoon& raccoon = evening.state.raccoon;
  const vec2 wanted =
      clearOfCars(evening, clearOfOthers(evening, raccoon.position + raccoon.velocity * core::kTickSeconds));
  raccoon.position = moveBody(evening, raccoon.position, core::limited(wanted - raccoon.position, 0.5F));
}

vec2 dropPoint(const Evening& evening) {
  const Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.height > 2) return evening.ground.standable({raccoon.position.x, evening.rules.roof.landing});
  return moveBody(evening, raccoon.position, core::forward(raccoon.heading) * 0.75F);
}

void dismount(Evening& evening, vec2 where) {
  Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.mount != kNone) {
    evening.emit(Event::Kind::Hopped, raccoon.mount, raccoon.position);
    if (evening.state.props[raccoon.mount].place == Prop::Place::Ridden)
      putDown(evening, raccoon.mount, raccoon.position);
  }
  raccoon.become(Mode::Free);
  raccoon.position = evening.ground.standable(where);
  raccoon.height = 0;
  raccoon.onRoof = false;
  raccoon.velocity = vec2(0);
}

void tumble(Evening& evening, vec2 to) {
  Raccoon& raccoon = evening.state.raccoon;
  const bool inside = raccoon.mode == Mode::InBin;
  dismount(evening, inside ? glm::mix(raccoon.position, to, 0.5F) : raccoon.position);
  putDown(evening, raccoon.carried, raccoon.position);
  raccoon.become(Mode::Tumbling);
  raccoon.velocity = core::limited(to - raccoon.position, 4) * kTumbleDrag;
}

void tickRaccoon(Evening& evening, const input::Command& command) {
  Raccoon& raccoon = evening.state.raccoon;
  const vec2 stick = core::limited(command.move.value(), 1);
  const vec2 before = raccoon.position;
  ++raccoon.modeTicks;
  if (glm::length(stick) < 0.2F) raccoon.settled = true;
  switch (raccoon.mode) {
    case Mode::Free:
      steer(evening, stick);
      break;
    case Mode::Climbing:
      climb(evening, stick);
      break;
    case Mode::InBin:
      leaveBin(evening, stick);
      break;
    case Mode::Tumbling:
      roll(evening);
      break;
    case Mode::Riding:
      ride(evening, stick);
      break;
    case Mode::Held:
    case Mode::Posted:
      break;
  }
  raccoon.swimming = raccoon.height < 1 && evening.ground.isWater(raccoon.position);
  raccoon.stillTicks = glm::distance(before, raccoon.position) < 0.004F ? raccoon.stillTicks + 1 : 0;
  tickPaw(evening, command.buttons.has(input::Button::Primary));

  if (raccoon.chitterTicks > 0) {
    --raccoon.chitterTicks;
  } else if (command.buttons.has(input::Button::Secondary)) {
    raccoon.chitterTicks = kChitterTicks;
    evening.emit(Event::Kind::Chittered, raccoon.mode == Mode::InBin ? raccoon.mount : raccoon.worn,
                 raccoon.position);
  }
}

}  // namespace corner
