#include "ship/commands.h"

#include "ship/sim/player.h"
#include "ship/view/hud/guidance.h"

namespace ship {
namespace {

using input::Button;

// Radians for each CSS pixel dragged, and for each second at full tilt.
constexpr vec2 kDragRate{0.0085F, -0.004F};
constexpr vec2 kTurnRate{2.9F, 1.2F};
// CSS pixels to one unit of a Command's `hand`.
constexpr float kHandSpan = 170;
static_assert(kHandSpan > input::kLongestHandStep,
              "A longer step would wrap round, and read as going backwards.");
// A tap this near to a fitting is meant for it; nearer still for one that is sound.
constexpr float kUrgentTapRadius = 110;
constexpr float kIdleTapRadius = 48;
constexpr float kArmsLength = 1.3F;

int tappedFitting(const input::Controls& controls, const Moment& now, const scene::Camera& camera) {
  int best = kNone;
  float least = 1;
  for (int index = 0; index < now.fittingCount(); ++index) {
    const std::optional<vec2> spot = camera.project(handleOf(now, index));
    if (!spot || !inReach(now.rules, now.state.player, index)) continue;
    const float radius = needsHands(now.rules, now.state, index) ? kUrgentTapRadius : kIdleTapRadius;
    const float miss = glm::distance(*spot * controls.screen, *controls.tap) / radius;
    if (miss >= least) continue;
    least = miss;
    best = index;
  }
  if (best != kNone) return best;
  // Trouble at arm's length may be off the edge of the screen, so any tap is meant for it.
  for (int index = 0; index < now.fittingCount(); ++index) {
    const float distance = glm::distance(core::flat(now.fitting(index).position), now.state.player.position);
    if (distance < kArmsLength && needsHands(now.rules, now.state, index) &&
        inReach(now.rules, now.state.player, index)) {
      return index;
    }
  }
  return kNone;
}

input::Command working(const input::Controls& controls, const Job& job) {
  if (controls.pressed.has(Button::Third)) return {.choice = static_cast<uint8_t>(Choice::Tape)};
  if (controls.held.has(Button::Secondary)) return practisedHand(job);
  input::Command command{.move = input::Stick::from(core::limited(controls.move + controls.turn, 1))};
  command.buttons.set(Button::Primary, controls.held.has(Button::Primary));
  // Where there is no HUD, a tap above the work is the way out.
  const bool tappedAway =
      controls.tap && controls.tap->y < controls.screen.y * 0.2F && job.age > core::ticks(0.6F);
  command.buttons.set(Button::Back, controls.pressed.has(Button::Back) || tappedAway);
  if (controls.hand) {
    command.buttons.set(Button::Touching);
    command.hand =
        input::Stick::from(wrapped((*controls.hand - controls.handStart) * vec2(1, -1) / kHandSpan));
  }
  return command;
}

}  // namespace

input::Command commandFrom(const input::Controls& controls, const Moment& now, const scene::Camera& camera) {
  if (now.state.player.inCloseUp()) return working(controls, now.state.player.job);
  // A stick pushed a little turns finely.
  const vec2 turn = controls.turn * glm::length(controls.turn) * kTurnRate * core::kTickSeconds;
  input::Command command{input::Stick::from(controls.move),
                         input::Turn::from(controls.drag * kDragRate + turn)};
  command.buttons.set(Button::Primary, controls.held.has(Button::Primary));
  if (controls.tap) command.target = static_cast<uint8_t>(tappedFitting(controls, now, camera) + 1);
  return command;
}

}  // namespace ship
