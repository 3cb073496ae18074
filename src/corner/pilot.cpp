#include "corner/pilot.h"

#include "corner/sim/raccoon.h"
#include "corner/sim/traffic.h"

namespace corner {
namespace {

using input::Button;
using input::Command;
using Verb = PawAction::Verb;

Command pressing(Button button, bool down = true) {
  Command command;
  command.buttons.set(button, down);
  return command;
}

}  // namespace

Playbook Playbook::read(core::Reader& reader, const Rules& rules) {
  const core::Node file = reader.open("corner/autoplay.json");
  return {file["lookout"].pair(), file["onTheRoad"].pair(), file["onTheLawn"].pair(),
          file["disguise"].oneOf(rules.props)};
}

void Pilot::reset() { plannedAt_ = kNone; }

std::optional<Command> Pilot::walkTo(vec2 goal, float reach) {
  const State& state = evening_.state;
  const vec2 position = state.raccoon.position;
  const float distance = glm::distance(position, goal);
  if (distance <= reach) return std::nullopt;
  if (plannedAt_ == kNone || state.tick - plannedAt_ > 20 || goal != goal_) {
    path_ = evening_.ground.navigator().plan(position, goal);
    goal_ = goal;
    plannedAt_ = state.tick;
  }
  vec2 direction = world::steerAlong(path_, position, 0.3F);
  if (path_.empty()) direction = (goal - position) / distance;
  const float tilt = glm::clamp(distance / 1.2F, 0.45F, 1.0F);
  return Command{.move = input::Stick::from(aroundCars(evening_, position, direction) * tilt)};
}

Command Pilot::tapPaw() const { return pressing(Button::Primary, evening_.state.raccoon.pawTicks == 0); }

bool Pilot::binIsUnwatched() const {
  const State& state = evening_.state;
  const float bearing = core::headingOf(evening_.rules.bin - core::flat(evening_.rules.watcher.eye));
  const auto isFarOff = [&](float heading, float angle) {
    return std::abs(core::wrapAngle(heading - bearing)) > angle;
  };
  const auto onGuard = [&](const Official& official) {
    return official.activity != Activity::Argue &&
           glm::distance(official.position, evening_.rules.bin) < 4.5F;
  };
  return isFarOff(state.watcher.heading, 0.3F) &&
         isFarOff(evening_.rules.watcher.stops[state.watcher.stop].heading, 1) &&
         std::ranges::none_of(state.officials, onGuard);
}

Command Pilot::raidBin() {
  if (evening_.state.raccoon.mode == Raccoon::Mode::Climbing) return {};
  if (!evening_.state.binDown && !binIsUnwatched())
    return walkTo(playbook_.lookout, 0.3F).value_or(Command{});
  if (pawAction(evening_).verb == Verb::Climb) return tapPaw();
  return walkTo(evening_.rules.bin, 0).value_or(Command{});
}

Command Pilot::standAndChitter(vec2 spot) {
  const auto isCalled = [](const Official& official) { return official.summons.label != kNone; };
  const bool ignored = std::ranges::none_of(evening_.state.officials, isCalled);
  return walkTo(spot, 0.3F).value_or(pressing(Button::Secondary, ignored && evening_.state.tick % 150 == 0));
}

Command Pilot::lureToSprinkler() {
  const Verb verb = pawAction(evening_).verb;
  if (verb == Verb::Drop || verb == Verb::TakeOff) return tapPaw();
  if (evening_.state.sprayTicks > 0) return standAndChitter(evening_.rules.sprinkler);
  return verb == Verb::TurnTap ? tapPaw() : walkTo(evening_.rules.tap, 0).value_or(Command{});
}

Command Pilot::poseAt(vec2 spot) {
  const Raccoon& raccoon = evening_.state.raccoon;
  const int disguise = playbook_.disguise;
  if (raccoon.worn == disguise) return standAndChitter(spot);
  if (raccoon.carried == disguise)
    return pressing(Button::Primary, raccoon.pawTicks < evening_.rules.raccoon.holdTicks);
  const PawAction action = pawAction(evening_);
  if (action.verb == Verb::Drop || action.prop == disguise) return tapPaw();
  return walkTo(evening_.positionOf(disguise), 0.1F).value_or(Command{});
}

Command Pilot::pursue(const Task& task) {
  switch (task.goal) {
    case Goal::InBin:
      return raidBin();
    case Goal::Queue:
      return poseAt(playbook_.onTheRoad);
    case Goal::Wet:
      return lureToSprinkler();
    case Goal::Argument:
      return poseAt(playbook_.onTheLawn);
  }
  return {};
}

Command Pilot::playOn() {
  const State& state = evening_.state;
  // A moment to enjoy each task, and to hear the opening.
  if (state.tick < std::ranges::max(state.doneAt) + core::ticks(3)) return {};
  for (int task = 0; task < state.doneAt.size(); ++task) {
    if (state.doneAt[task] == kNone) return pursue(evening_.rules.tasks[task]);
  }
  return {};
}

}  // namespace corner
