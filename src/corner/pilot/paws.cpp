#include "corner/pilot/paws.h"

#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/traffic.h"

namespace corner {
namespace {

using input::Command;
using Mode = Raccoon::Mode;
using Verb = PawAction::Verb;

Command pressingPaw(bool down) {
  Command command;
  command.buttons.set(input::Button::Primary, down);
  return command;
}

// Bends a direction round somebody, or something bulky, that is not itself the goal.
vec2 aroundOthers(const Evening& evening, vec2 direction, vec2 goal) {
  const vec2 position = evening.state.raccoon.position;
  const auto avoid = [&](vec2 obstacle, float room) {
    const vec2 offset = obstacle - position;
    if (glm::length(offset) > room || glm::dot(offset, direction) <= 0 ||
        glm::distance(obstacle, goal) < room)
      return;
    const vec2 side = core::rightOf(core::normalizedOr(offset, direction));
    direction = glm::dot(side, direction) < 0 ? -side : side;
  };
  for (const Person& person : evening.state.people) {
    if (person.present) avoid(person.position, priorityOf(person.activity) == Priority::Chase ? 1.8F : 1);
  }
  for (int prop = 0; prop < evening.state.props.size(); ++prop) {
    const float bulk = evening.rules.props[prop].bulk;
    if (bulk > 0 && prop != evening.state.raccoon.mount)
      avoid(evening.state.props[prop].position, bulk + 0.35F);
  }
  return direction;
}

}  // namespace

Move Paws::walkTo(vec2 goal, float reach) {
  const State& state = evening_.state;
  const vec2 position = state.raccoon.position;
  const float distance = glm::distance(position, goal);
  if (distance <= reach) return std::nullopt;
  const float tilt = glm::clamp(distance / 1.2F, 0.45F, 1.0F);
  if (state.raccoon.onRoof) return Command{.move = input::Stick::from((goal - position) / distance * tilt)};
  if (plannedAt_ == kNone || state.tick - plannedAt_ > 30 || glm::distance(goal, goal_) > 0.4F) {
    path_ = evening_.ground.navigator().plan(position, goal);
    goal_ = goal;
    plannedAt_ = state.tick;
  }
  vec2 direction = world::steerAlong(path_, position, state.raccoon.mode == Mode::Riding ? 0.6F : 0.3F);
  if (path_.empty()) direction = (goal - position) / distance;
  return Command{.move = input::Stick::from(
                     aroundCars(evening_, position, aroundOthers(evening_, direction, goal)) * tilt)};
}

Command Paws::approach(vec2 point) { return walkTo(point, 0.1F).value_or(Command{}); }

Command Paws::tap() const { return pressingPaw(evening_.state.raccoon.pawTicks == 0); }

// Only a press that began with the load in its paws does anything but wear it.
Command Paws::hold() const {
  const Raccoon& raccoon = evening_.state.raccoon;
  return pressingPaw(raccoon.pawTicks == 0 ||
                     (raccoon.pawPending && raccoon.pawTicks < evening_.rules.raccoon.holdTicks));
}

Move Paws::alight() {
  const Raccoon& raccoon = evening_.state.raccoon;
  if (raccoon.onRoof || raccoon.mode == Mode::InBin) return Command{.move = input::Stick::from({0, 1})};
  if (raccoon.mode == Mode::Free) return std::nullopt;
  return raccoon.mode == Mode::Riding && pawAction(evening_).verb == Verb::GetOff ? tap() : Command{};
}

Move Paws::drop() {
  if (evening_.state.raccoon.carried == kNone) return std::nullopt;
  return pawAction(evening_).verb == Verb::Drop ? tap() : approach(evening_.rules.raccoon.start);
}

Move Paws::shed() {
  const Raccoon& raccoon = evening_.state.raccoon;
  if (const Move move = alight()) return move;
  if (raccoon.carried == kNone && raccoon.worn == kNone) return std::nullopt;
  const Verb verb = pawAction(evening_).verb;
  const bool clear = (verb == Verb::Drop || verb == Verb::TakeOff) &&
                     gathererNear(evening_, raccoon.position, 2.5F) == kNone;
  // Somewhere with nothing else for Paw to find.
  const int attempt = evening_.state.tick / 90;
  const vec2 away = core::forward(static_cast<float>(attempt)) * 3.0F;
  return clear ? tap() : approach(evening_.ground.standable(evening_.rules.raccoon.start + away));
}

Move Paws::take(int prop) {
  const Raccoon& raccoon = evening_.state.raccoon;
  if (raccoon.carried == prop) return raccoon.pawTicks > 0 ? Move(Command{}) : std::nullopt;
  if (const Move move = alight()) return move;
  if (raccoon.carried != kNone || raccoon.worn == prop) return shed();
  const PawAction action = pawAction(evening_);
  const vec2 where = evening_.state.props[prop].position;
  // Whatever lies on top of it has to be moved first.
  const bool onTop = glm::distance(action.where, where) < 0.4F && glm::distance(raccoon.position, where) < 1;
  return action.verb == Verb::Take && !action.guarded && (action.target == Thing::prop(prop) || onTop)
             ? tap()
             : approach(where);
}

Move Paws::wear(int prop) {
  const Raccoon& raccoon = evening_.state.raccoon;
  if (raccoon.worn == prop) return raccoon.pawTicks > 0 ? Move(Command{}) : std::nullopt;
  if (raccoon.carried != prop) return take(prop);
  if (raccoon.pawTicks > 0 && raccoon.pawTicks < evening_.rules.raccoon.holdTicks) return pressingPaw(true);
  return holdAction(evening_).verb == Verb::Wear ? hold() : approach(evening_.rules.raccoon.start);
}

Move Paws::use(int prop) {
  const State& state = evening_.state;
  const auto turnedOn = [](const Event& event) { return event.kind == Event::Kind::TurnedTap; };
  if (state.raccoon.mount == prop || std::ranges::any_of(state.events, turnedOn)) return std::nullopt;
  if (const Move move = alight()) return move;
  return pawAction(evening_).target == Thing::prop(prop) ? tap() : approach(state.props[prop].position);
}

Move Paws::put(Thing host) {
  const State& state = evening_.state;
  if (state.raccoon.carried == kNone) return state.raccoon.pawTicks > 0 ? Move(Command{}) : std::nullopt;
  if (holdAction(evening_).target == host) return hold();
  vec2 goal = evening_.positionOf(host);
  if (host.asPerson() != kNone) goal -= core::forward(state.people[host.index].heading) * 1.3F;
  Command command = approach(goal);
  // Letting go now would drop it.
  command.buttons.set(input::Button::Primary, state.raccoon.pawPending);
  return command;
}

}  // namespace corner
