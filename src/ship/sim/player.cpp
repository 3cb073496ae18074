#include "ship/sim/player.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::ticks;
using input::Button;

constexpr float kPitchLimit = 0.7F;

vec3 eyeOf(const Player& player) { return core::lifted(player.position, kEyeHeight); }

// Bends a walk toward the middle of a doorway ahead, and out of one that it only passes, so that no
// shoulder catches a frame.
vec2 steeredThroughDoors(const world::Level& level, vec2 position, vec2 wish) {
  for (const world::Portal& portal : level.portals) {
    const int through = portal.axis == 0 ? 0 : 1;
    const int across = 1 - through;
    const vec2 offset = core::flat(portal.opening.center()) - position;
    if (wish[through] * offset[through] <= 0 || std::abs(offset[across]) > 1.05F) continue;
    const bool brushingPast = std::abs(wish[across]) > 2 * std::abs(wish[through]);
    if (brushingPast && std::abs(offset[through]) < 0.62F) wish[through] = 0;
    if (std::abs(wish[through]) <= std::abs(wish[across]) || std::abs(offset[through]) > 1.3F) continue;
    const float miss = offset[across] - glm::clamp(offset[across], -0.15F, 0.15F);
    const float speed = glm::length(wish);
    wish[across] = glm::mix(wish[across], glm::clamp(miss * 2.5F, -1.0F, 1.0F) * speed,
                            core::saturate(std::abs(miss) * 6));
    return core::limited(wish, speed);
  }
  return wish;
}

void walk(const Rules& rules, Player& player, const input::Command& command) {
  const vec2 look = command.look.value();
  const vec2 move = core::limited(command.move.value(), 1);
  player.heading = core::wrapAngle(player.heading - look.x);
  player.pitch = glm::clamp(player.pitch + look.y, -kPitchLimit, kPitchLimit);
  player.pitch = glm::mix(player.pitch, restingPitch(rules, player.position), 0.05F * glm::length(move));

  const vec2 ahead = core::forward(player.heading);
  const vec2 wish = steeredThroughDoors(rules.deck.level, player.position,
                                        ahead * move.y + core::rightOf(ahead) * (move.x * 0.8F));
  player.velocity += core::limited(wish * kWalkingSpeed - player.velocity, 24 * core::kTickSeconds);
  if (player.velocity == vec2(0)) return;
  const vec2 next = world::slide(rules.deck.level.solids, kPlayerBody, player.position,
                                 player.velocity * core::kTickSeconds);
  player.walked += glm::distance(next, player.position);
  player.position = next;
}

void beginJob(Player& player, int fitting, Task task) {
  player.fitting = fitting;
  player.job = {task};
  player.velocity = vec2(0);
}

// Touching something sound is a question: a bowl flushes, and a pipe rings or thuds.
void choose(const Rules& rules, State& state, int index) {
  constexpr std::array kTasks{Task::Tighten, Task::Plunge, Task::Reseat, Task::Haul};
  const Fitting& fitting = rules.deck.fittings[index];
  const std::optional<FaultKind> fault = state.fittings[index].fault;
  const bool shut = state.branches[fitting.branch].shut;
  if (fitting.kind == FittingKind::Lever) {
    beginJob(state.player, index, shut ? Task::Open : Task::Shut);
  } else if (fault == FaultKind::LineClog && !shut) {
    state.events.push({Happening::KnockThudded, index});
  } else if (fault) {
    beginJob(state.player, index, kTasks[static_cast<size_t>(*fault)]);
  } else if (vacant(rules, state, index)) {
    flush(rules, state, index);
  } else {
    state.events.push({Happening::KnockRang, index});
  }
}

void finishJob(const Rules& rules, State& state) {
  Player& player = state.player;
  const int branch = rules.deck.fittings[player.fitting].branch;
  switch (player.job.task) {
    case Task::Shut:
      setLever(rules, state, branch, true);
      player.job = {Task::Tag};
      return;
    case Task::Tag:
      state.branches[branch].tagged = true;
      state.events.push({Happening::Tagged, player.fitting});
      player.admiringFor = ticks(0.4F);
      return;
    case Task::Open:
      setLever(rules, state, branch, false);
      player.admiringFor = ticks(0.5F);
      return;
    default:
      repair(rules, state, player.fitting);
      player.admiringFor = ticks(player.job.task == Task::Haul ? 2.2F : 1.4F);
  }
}

void work(const Rules& rules, State& state, const input::Command& command) {
  Player& player = state.player;
  const Fitting& fitting = rules.deck.fittings[player.fitting];

  if (player.admiringFor > 0) {
    if (--player.admiringFor == 0) player.fitting = kNone;
    return;
  }
  const bool reopened = player.job.task == Task::Haul && !state.branches[fitting.branch].shut;
  if (reopened || command.buttons.has(Button::Back)) {
    player.fitting = kNone;
    return;
  }
  constexpr std::array kHappenings{Happening::Stroke, Happening::Slip, Happening::Snag};
  const Beat beat = player.job.advance(command, state.lastCommand);
  if (beat == Beat::Done) {
    finishJob(rules, state);
  } else if (beat != Beat::None) {
    state.events.push({kHappenings[static_cast<size_t>(beat) - 1], player.fitting});
  }
}

}  // namespace

float restingPitch(const Rules& rules, vec2 position) {
  const int cell = rules.deck.level.cellAt(core::lifted(position, kEyeHeight));
  const bool inHead =
      std::ranges::find(rules.deck.branches, cell, &Branch::cell) != rules.deck.branches.end();
  return inHead ? -0.17F : -0.05F;
}

bool inReach(const Rules& rules, const Player& player, int fitting) {
  const Fitting& goal = rules.deck.fittings[fitting];
  if (glm::distance(player.position, core::flat(goal.position)) > kReach) return false;
  const world::Level& level = rules.deck.level;
  return level.cellAt(eyeOf(player)) == goal.cell ||
         world::sightShare(level.solids, eyeOf(player), core::lifted(goal.front(0.9F), kEyeHeight), 0.15F) ==
             1;
}

bool needsHands(const Rules& rules, const State& state, int fitting) {
  const Fitting& place = rules.deck.fittings[fitting];
  if (place.kind != FittingKind::Lever) return state.fittings[fitting].fault.has_value();
  return state.branches[place.branch].shut !=
         (faultOn(rules, state, place.branch, FaultKind::LineClog) != kNone);
}

int urgency(const Rules& rules, const State& state, int fitting) {
  // By FaultKind.
  constexpr std::array kHarm{1, 2, 4, 3};
  if (const std::optional<FaultKind> fault = state.fittings[fitting].fault)
    return kHarm[static_cast<size_t>(*fault)];
  return state.branches[rules.deck.fittings[fitting].branch].shut && needsHands(rules, state, fitting) ? 5
                                                                                                       : 0;
}

int aimedFitting(const Rules& rules, const State& state) {
  const Player& player = state.player;
  int best = kNone;
  float bestScore = 0;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const vec2 toward = core::flat(rules.deck.fittings[index].position) - player.position;
    const float ahead = glm::dot(core::normalizedOr(toward, vec2(0)), core::forward(player.heading));
    const float score = needsHands(rules, state, index) ? (ahead - 0.5F) * 4 : ahead - 0.92F;
    if (score <= bestScore || !inReach(rules, player, index)) continue;
    best = index;
    bestScore = score;
  }
  return best;
}

void tickPlayer(const Rules& rules, State& state, const input::Command& command) {
  if (state.player.inCloseUp()) return work(rules, state, command);
  walk(rules, state.player, command);
  int target = command.target - 1;
  if (command.buttons.has(Button::Primary) && !state.lastCommand.buttons.has(Button::Primary)) {
    target = aimedFitting(rules, state);
  }
  if (target >= 0 && target < std::ssize(rules.deck.fittings) && inReach(rules, state.player, target)) {
    choose(rules, state, target);
  }
}

}  // namespace ship
