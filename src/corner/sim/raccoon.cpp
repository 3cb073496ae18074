#include "corner/sim/raccoon.h"

#include "corner/sim/traffic.h"

namespace corner {
namespace {

using Mode = Raccoon::Mode;
using Verb = PawAction::Verb;

constexpr float kAcceleration = 26;
constexpr float kTurnRate = 13;
constexpr float kTumbleDrag = 4;
constexpr float kBinSide = 0.68F;
constexpr int kLeastTicksInBin = core::ticks(1.6F);

void move(Evening& evening) {
  Raccoon& raccoon = evening.state.raccoon;
  const vec2 wanted = clearOfCars(evening, raccoon.position + raccoon.velocity * core::kTickSeconds);
  raccoon.position = evening.ground.slide(raccoon.position, wanted - raccoon.position);
}

void steer(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  const RaccoonRules& rules = evening.rules.raccoon;
  const bool laden = raccoon.carried != kNone || raccoon.worn != kNone;
  // Half a tilt is well under half the speed, which leaves room to creep.
  const vec2 wanted = stick * (0.35F + 0.65F * glm::length(stick)) * (laden ? rules.laden : rules.scamper);
  raccoon.velocity += core::limited(wanted - raccoon.velocity, kAcceleration * core::kTickSeconds);
  if (stick != vec2(0)) {
    raccoon.heading =
        core::turnToward(raccoon.heading, core::headingOf(stick), kTurnRate * core::kTickSeconds);
  }
  move(evening);
}

void enterBin(Evening& evening) {
  evening.state.raccoon.become(Mode::InBin);
  evening.state.raccoon.position = evening.rules.bin;
  evening.emit(Event::Kind::EnteredBin, kNone, evening.rules.bin);
}

void climb(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  const vec2 away = core::normalizedOr(raccoon.position - evening.rules.bin, vec2(0, 1));
  raccoon.velocity = (evening.rules.bin + away * kBinSide - raccoon.position) * 10.0F;
  raccoon.heading = core::turnToward(raccoon.heading, core::headingOf(-away), kTurnRate * core::kTickSeconds);
  move(evening);
  if (evening.state.binDown || raccoon.modeTicks >= evening.rules.raccoon.climbTicks) {
    enterBin(evening);
  } else if (raccoon.modeTicks > 20 && glm::dot(stick, away) > 0.5F) {
    raccoon.become(Mode::Free);
  }
}

void leaveBin(Evening& evening, vec2 stick) {
  Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.modeTicks < kLeastTicksInBin || glm::length(stick) < 0.4F) return;
  evening.placeRaccoon(evening.rules.bin + glm::normalize(stick));
  raccoon.heading = core::headingOf(stick);
}

vec2 ahead(const Raccoon& raccoon) { return raccoon.position + core::forward(raccoon.heading) * 0.75F; }

void press(Evening& evening) {
  Raccoon& raccoon = evening.state.raccoon;
  const PawAction action = pawAction(evening);
  raccoon.pawDrops = action.verb == Verb::Drop || action.verb == Verb::TakeOff;
  if (action.verb == Verb::None) {
    evening.emit(Event::Kind::Swiped, kNone, raccoon.position);
  } else if (action.verb == Verb::Take) {
    raccoon.carried = action.prop;
    evening.state.props[action.prop].place = Prop::Place::Carried;
    evening.emit(Event::Kind::Took, action.prop, action.where);
  } else if (action.verb == Verb::Climb) {
    evening.putDown(raccoon.carried, raccoon.position);
    raccoon.become(Mode::Climbing);
  } else if (action.verb == Verb::TurnTap) {
    evening.state.sprayTicks = evening.rules.sprayTicks;
    evening.emit(Event::Kind::TurnedTap, kNone, action.where);
  }
}

void wearLoad(Evening& evening) {
  Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.carried == kNone || !evening.rules.props[raccoon.carried].wearable) return;
  evening.putDown(raccoon.worn, ahead(raccoon));
  raccoon.worn = raccoon.carried;
  raccoon.carried = kNone;
  raccoon.pawDrops = false;
  evening.state.props[raccoon.worn].place = Prop::Place::Worn;
  evening.emit(Event::Kind::Wore, raccoon.worn, raccoon.position);
}

// Taking and using answer the press. Dropping waits for the release, since the press may become a hold.
void paw(Evening& evening, bool down) {
  Raccoon& raccoon = evening.state.raccoon;
  raccoon.pawTicks = down ? raccoon.pawTicks + 1 : 0;
  if (raccoon.mode != Mode::Free) {
    raccoon.pawDrops = false;
  } else if (raccoon.pawTicks == 1) {
    press(evening);
  } else if (raccoon.pawTicks == evening.rules.raccoon.holdTicks) {
    wearLoad(evening);
  } else if (!down && raccoon.pawDrops) {
    raccoon.pawDrops = false;
    evening.putDown(raccoon.carried != kNone ? raccoon.carried : raccoon.worn, ahead(raccoon));
  }
}

}  // namespace

PawAction pawAction(const Evening& evening) {
  const Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.mode != Mode::Free) return {};
  PawAction best;
  if (raccoon.worn != kNone) best = {Verb::TakeOff, raccoon.worn, raccoon.position};
  if (raccoon.carried != kNone) best = {Verb::Drop, raccoon.carried, raccoon.position};

  float nearest = evening.rules.raccoon.reach;
  const auto consider = [&](const PawAction& action, float size) {
    const float distance = glm::distance(action.where, raccoon.position) - size;
    if (distance >= nearest) return;
    nearest = distance;
    best = action;
  };
  consider({Verb::Climb, kNone, evening.rules.bin}, evening.state.binDown ? 0.9F : 0.3F);
  consider({Verb::TurnTap, kNone, evening.rules.tap}, 0.1F);
  for (int index = 0; index < evening.state.props.size() && raccoon.carried == kNone; ++index) {
    const Prop& prop = evening.state.props[index];
    const bool atHome = prop.place == Prop::Place::Home && !evening.rules.props[index].hat;
    if (atHome || prop.place == Prop::Place::Loose) consider({Verb::Take, index, prop.position}, 0.1F);
  }
  return best;
}

void tumble(Evening& evening, vec2 to) {
  Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.mode == Mode::InBin)
    raccoon.position = evening.ground.standable(glm::mix(raccoon.position, to, 0.5F));
  evening.putDown(raccoon.carried, raccoon.position);
  raccoon.become(Mode::Tumbling);
  raccoon.velocity = (to - raccoon.position) * kTumbleDrag;
}

void tickRaccoon(Evening& evening, const input::Command& command) {
  Raccoon& raccoon = evening.state.raccoon;
  const vec2 stick = core::limited(command.move.value(), 1);
  const vec2 before = raccoon.position;
  ++raccoon.modeTicks;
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
    case Mode::Held:
      break;
    case Mode::Tumbling:
      move(evening);
      raccoon.velocity *= 1 - kTumbleDrag * core::kTickSeconds;
      if (raccoon.modeTicks >= kTumbleTicks) raccoon.become(Mode::Free);
      break;
  }
  raccoon.stillTicks = glm::distance(before, raccoon.position) < 0.004F ? raccoon.stillTicks + 1 : 0;
  paw(evening, command.buttons.has(input::Button::Primary));

  if (raccoon.chitterTicks > 0) {
    --raccoon.chitterTicks;
  } else if (command.buttons.has(input::Button::Secondary)) {
    raccoon.chitterTicks = kChitterTicks;
    evening.emit(Event::Kind::Chittered, raccoon.worn, raccoon.position);
  }
}

}  // namespace corner
