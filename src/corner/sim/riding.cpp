#include "corner/sim/riding.h"

#include "corner/sim/doors.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

constexpr float kKick = 8;
constexpr float kRollingDrag = 1.4F;
constexpr float kFootBrake = 7;
constexpr float kMilesPerHour = 2.237F;

// Wheels only go the way they point, and turn wider the faster they go.
void skate(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  const float top = evening.rules.props[raccoon.mount].speed * glm::length(stick);
  float speed = glm::length(raccoon.velocity);
  if (stick != vec2(0)) {
    raccoon.heading = core::turnToward(raccoon.heading, core::headingOf(stick),
                                       (9 - glm::min(speed, 6.0F)) * core::kTickSeconds);
  }
  const vec2 ahead = core::forward(raccoon.heading);
  const bool braking = glm::dot(stick, ahead) < 0 || (stick == vec2(0) && speed < 2.5F);
  speed = speed < top && !braking ? core::approach(speed, top, kKick * core::kTickSeconds)
                                  : speed - (braking ? kFootBrake : kRollingDrag) * core::kTickSeconds;
  for (const Zone& zone : evening.rules.zones) {
    if (zone.holds(raccoon.position))
      speed += glm::max(glm::dot(zone.downhill, ahead), 0.0F) * core::kTickSeconds;
  }
  speed = glm::clamp(speed, 0.0F, raccoon.swimming ? 1.5F : 12);

  const vec2 before = raccoon.position;
  raccoon.velocity = ahead * speed;
  moveRaccoon(evening);
  const float made = glm::dot(raccoon.position - before, ahead) * core::kTicksPerSecond;
  if (made >= speed * 0.6F) return;
  if (speed > 3) evening.emit(Event::Kind::Bumped, raccoon.mount, raccoon.position);
  raccoon.velocity = ahead * glm::max(made, speed * 0.5F);
}

}  // namespace

void stepOnToRoof(Evening& evening, vec2 where) {
  Raccoon& raccoon = evening.state.raccoon;
  dismount(evening, where);
  raccoon.position = where;
  raccoon.height = evening.rules.roof.height;
  raccoon.onRoof = true;
}

void mount(Evening& evening, int prop) {
  Raccoon& raccoon = evening.state.raccoon;
  const Prop& self = evening.state.props[prop];
  raccoon.become(Raccoon::Mode::Riding);
  raccoon.mount = prop;
  raccoon.holder = kNone;
  raccoon.position = evening.ground.standable(self.position);
  evening.emit(Event::Kind::Mounted, prop, self.position);
}

bool mayGetOff(const Evening& evening) {
  const Prop& prop = evening.state.props[evening.state.raccoon.mount];
  return prop.raised == 0 && prop.raiseTicks == 0;
}

void getOff(Evening& evening, vec2 direction) {
  const Raccoon& raccoon = evening.state.raccoon;
  const vec2 from = evening.ground.standable(evening.state.props[raccoon.mount].position);
  dismount(evening, moveBody(evening, from,
                             direction * glm::min(evening.rules.props[raccoon.mount].bulk + 0.45F, 1.0F)));
}

void ride(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  const Prop& prop = evening.state.props[raccoon.mount];
  const PropKind& kind = evening.rules.props[raccoon.mount];
  if (kind.is(Tag::Rolls) && prop.place != Prop::Place::Held) {
    if (prop.place != Prop::Place::Ridden) {
      hand(evening, raccoon.mount, Prop::Place::Ridden);
      raccoon.position = evening.ground.standable(raccoon.position);
    }
    skate(evening, stick);
  } else if (kind.lift && prop.raised == 1) {
    stepOnToRoof(evening, kind.lift->landing);
  } else if (raccoon.settled && glm::length(stick) > 0.6F && mayGetOff(evening)) {
    getOff(evening, glm::normalize(stick));
  }
}

void carryRaccoon(Evening& evening) {
  State& state = evening.state;
  Raccoon& raccoon = state.raccoon;
  if (raccoon.holder != kNone) {
    raccoon.position = state.people[raccoon.holder].position;
    raccoon.heading = state.people[raccoon.holder].heading;
    raccoon.velocity = vec2(0);
  }
  if (raccoon.mode != Raccoon::Mode::Riding) return;
  const Prop& prop = state.props[raccoon.mount];
  const vec3 seat = seatOf(evening, raccoon.mount);
  raccoon.height = seat.y;
  if (prop.place == Prop::Place::Ridden) return;
  const int driver = prop.host.asPerson();
  raccoon.position = core::flat(seat);
  raccoon.heading = prop.heading;
  raccoon.velocity = driver == kNone ? vec2(0) : core::forward(prop.heading) * state.people[driver].speed;
}

void tickSpeedSign(Evening& evening) {
  State& state = evening.state;
  const SpeedSign& sign = evening.rules.speedSign;
  if (state.signFlashTicks > 0) --state.signFlashTicks;
  const bool timed =
      state.raccoon.inTheOpen() && glm::distance(state.raccoon.position, sign.position) < sign.range;
  const int reading =
      timed ? static_cast<int>(std::floor(glm::length(state.raccoon.velocity) * kMilesPerHour + 0.5F)) : 0;
  // A record stays up for as long as it flashes.
  const bool showingRecord = state.signFlashTicks > 0 && state.signReading > sign.limit;
  if (reading > sign.limit) {
    if (!showingRecord) evening.emit(Event::Kind::Sped, reading, state.raccoon.position);
    state.signFlashTicks = kSignFlashTicks;
  }
  state.signReading = showingRecord ? glm::max(state.signReading, reading) : reading;
}

}  // namespace corner
