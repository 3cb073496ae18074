#include "ship/sim/autopilot.h"

#include "ship/sim/player.h"

namespace ship {
namespace {

input::Turn turnToFace(const Player& player, vec2 direction) {
  const float off = core::wrapAngle(player.heading - core::headingOf(direction));
  return input::Turn::from({glm::clamp(off * 0.12F, -0.07F, 0.07F), 0});
}

}  // namespace

int Autopilot::mostUrgent(const Rules& rules, const State& state) const {
  int best = kNone;
  int highest = 0;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const FittingState& fitting = state.fittings[index];
    const int branch = rules.deck.fittings[index].branch;
    const bool shut = state.branches[branch].shut;
    const int need = fitting.fault && fitting.faultAge < reaction_ ? 0 : urgency(rules, state, index);
    if (need <= highest) continue;
    highest = need;
    best = fitting.fault == FaultKind::LineClog && !shut ? rules.deck.branches[branch].lever : index;
  }
  return best;
}

std::optional<input::Command> Autopilot::walkToward(const Rules& rules, const State& state, vec2 goal) {
  const Player& player = state.player;
  input::Command command;
  if (player.inCloseUp()) {
    command.buttons.set(input::Button::Back);
    return command;
  }
  if (goal != goal_ || state.tick - plannedAt_ > core::ticks(0.5F)) {
    path_ = rules.deck.playerWalks.plan(player.position, goal);
    goal_ = goal;
    plannedAt_ = state.tick;
  }
  const vec2 direction = world::steerAlong(path_, player.position, 0.15F);
  if (path_.empty()) return std::nullopt;

  const float pace = glm::clamp(glm::distance(player.position, path_.back()) * 1.5F, 0.25F, 1.0F);
  const vec2 ahead = core::forward(player.heading);
  command.look = turnToFace(player, direction);
  command.move = input::Stick::from(
      vec2(glm::dot(direction, core::rightOf(ahead)), glm::dot(direction, ahead) * 0.8F) * pace);
  return command;
}

input::Command Autopilot::play(const Rules& rules, const State& state) {
  const Player& player = state.player;
  if (player.inCloseUp()) return practisedHand(player.job);

  const int index = mostUrgent(rules, state);
  if (index == kNone) {
    // Between calls, stand in the passage and look along the longer way.
    const core::Box ship = rules.deck.level.bounds();
    const vec2 post(rules.deck.start.position.x, player.position.y);
    if (std::abs(post.x - player.position.x) > 0.5F) {
      if (const auto command = walkToward(rules, state, post)) return *command;
    }
    return {.look = turnToFace(player, {0, ship.center().z - post.y})};
  }
  const Fitting& fitting = rules.deck.fittings[index];
  const vec2 toward = core::flat(fitting.position) - player.position;
  if (glm::length(toward) > kReach - 0.6F || !inReach(rules, player, index)) {
    if (const auto command = walkToward(rules, state, fitting.front(1))) return *command;
  }
  const bool facing = glm::dot(core::normalizedOr(toward, vec2(0)), core::forward(player.heading)) > 0.95F;
  return {.look = turnToFace(player, toward), .target = static_cast<uint8_t>(facing ? index + 1 : 0)};
}

}  // namespace ship
