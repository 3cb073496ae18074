#include "ship/sim/player.h"

#include "ship/sim/work.h"

namespace ship {
namespace {

using input::Button;

constexpr float kPitchLimit = 0.7F;
// Metres a second, each second: on the deck, and on wet wax.
constexpr float kGrip = 24;
constexpr float kWaxGrip = 4;
// Metres a second for each radian of roll.
constexpr float kDrift = 7;

// Bends a walk toward the middle of a doorway ahead, and out of one that it only passes, so that no
// shoulder catches a frame.
vec2 steeredThroughDoors(const Deck& deck, vec2 position, vec2 wish) {
  const float eye = deck.eyeAt(position).y;
  for (const world::Portal& portal : deck.level.portals) {
    // Not the hatch underfoot, nor a door on another deck.
    if (eye < portal.opening.min.y || eye > portal.opening.max.y) continue;
    const int through = portal.axis == 0 ? 0 : 1;
    const int across = 1 - through;
    const vec2 offset = core::flat(portal.opening.center()) - position;
    if (wish[through] * offset[through] <= 0 || std::abs(offset[across]) > 1.05F) continue;
    // Someone already in the frame means to go through, even at a slant.
    const float slant = std::abs(offset[through]) < 0.5F ? 2 : 1;
    const bool brushingPast = std::abs(wish[across]) > 2 * std::abs(wish[through]);
    if (brushingPast && std::abs(offset[through]) < 0.62F) wish[through] = 0;
    if (std::abs(wish[through]) * slant <= std::abs(wish[across]) || std::abs(offset[through]) > 1.3F)
      continue;
    const float miss = offset[across] - glm::clamp(offset[across], -0.15F, 0.15F);
    const float speed = glm::length(wish);
    wish[across] = glm::mix(wish[across], glm::clamp(miss * 2.5F, -1.0F, 1.0F) * speed,
                            core::saturate(std::abs(miss) * 6));
    return core::limited(wish, speed);
  }
  return wish;
}

// The gaze dips toward trouble that is being walked up to, which would otherwise pass under the screen.
float walkingPitch(const Rules& rules, const State& state) {
  const Player& player = state.player;
  float pitch = restingPitch(rules, player.position);
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    if (!state.fittings[index].fault) continue;
    const vec3 toward = rules.deck.fittings[index].position - rules.deck.eyeAt(player.position);
    const float distance = glm::length(core::flat(toward));
    const bool ahead = glm::dot(core::flat(toward), core::forward(player.heading)) > 0.7F * distance;
    if (ahead && inReach(rules, player, index))
      pitch = glm::min(pitch, 0.6F * core::atan2(toward.y, distance));
  }
  return glm::max(pitch, -kPitchLimit);
}

void walk(const Rules& rules, State& state, const input::Command& command) {
  const Deck& deck = rules.deck;
  Player& player = state.player;
  const vec2 look = command.look.value();
  const vec2 move = core::limited(command.move.value(), 1);
  player.heading = core::wrapAngle(player.heading - look.x);
  player.pitch = glm::clamp(player.pitch + look.y, -kPitchLimit, kPitchLimit);
  vec2 wish(0);
  if (move != vec2(0)) {
    player.pitch = glm::mix(player.pitch, walkingPitch(rules, state), 0.05F * glm::length(move));
    const vec2 ahead = core::forward(player.heading);
    wish =
        steeredThroughDoors(deck, player.position, ahead * move.y + core::rightOf(ahead) * (move.x * 0.8F));
  }
  const bool booted = state.has(Upgrade::Boots);
  wish *= kWalkingSpeed * (booted ? 1.2F : 1) * (player.staggeringFor > 0 ? 0.25F : 1);
  if (!booted) wish.x += state.seas.roll * kDrift;

  // The ropes keep the player off the wax, but let out one who was caught on it.
  const bool waxing = state.during(Twist::Waxing);
  const bool onWax = waxing && world::distanceTo(deck.ropes, player.position) < kPlayerBody.radius - 0.01F;
  player.velocity += core::limited(wish - player.velocity, (onWax ? kWaxGrip : kGrip) * core::kTickSeconds);
  if (player.velocity == vec2(0)) return;
  vec2 motion = player.velocity * core::kTickSeconds;
  if (waxing && !onWax)
    motion = world::slide({&deck.ropes, 1}, kPlayerBody, player.position, motion) - player.position;
  const vec2 next = world::walk(deck.level, kPlayerBody, player.position, motion);
  // A door's frame must not nudge the player under the rope.
  if (waxing && !onWax && world::distanceTo(deck.ropes, next) < kPlayerBody.radius - 0.01F) return;
  player.walked += glm::distance(next, player.position);
  player.position = next;
}

}  // namespace

float restingPitch(const Rules& rules, vec2 position) {
  const Deck& deck = rules.deck;
  const bool inHead =
      std::ranges::find(deck.branches, deck.cellOf(position), &Branch::cell) != deck.branches.end();
  return inHead ? -0.17F : -0.05F;
}

bool inReach(const Rules& rules, const Player& player, int fitting) {
  const Deck& deck = rules.deck;
  const Fitting& goal = deck.fittings[fitting];
  if (glm::distance(player.position, core::flat(goal.position)) > kReach) return false;
  const vec3 eye = deck.eyeAt(player.position);
  if (deck.level.cellAt(eye) == goal.cell) return true;
  const vec3 before = core::lifted(goal.front(0.9F), deck.level.cells[goal.cell].bounds.min.y + kEyeHeight);
  return std::abs(before.y - eye.y) < 0.5F && world::sightShare(deck.level.solids, eye, before, 0.15F) == 1;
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
  if (state.player.staggeringFor > 0) --state.player.staggeringFor;
  if (state.player.inCloseUp()) return tickWork(rules, state, command);
  walk(rules, state, command);
  int target = command.target - 1;
  if (command.buttons.has(Button::Primary) && !state.lastCommand.buttons.has(Button::Primary)) {
    target = aimedFitting(rules, state);
  }
  if (target >= 0 && target < std::ssize(rules.deck.fittings) && inReach(rules, state.player, target)) {
    choose(rules, state, target);
  }
}

}  // namespace ship
