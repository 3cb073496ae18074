#include "corner/view/raccoon_pose.h"

#include "corner/sim/raccoon.h"

namespace corner {
namespace {

using Mode = Raccoon::Mode;

float beat(int tick, float hertz) {
  return core::sin(static_cast<float>(tick % 36000) * core::kTickSeconds * hertz * core::kTau);
}

void setHands(RaccoonPose& pose, vec3 left, vec3 apart = vec3(0)) {
  pose.hands = {left + apart, left * vec3(-1, 1, 1) - apart};
}

// It washes its paws, has a look round, checks on the player, and scratches.
void fidget(RaccoonPose& pose, int tick, int stillTicks, vec3 viewer) {
  pose.upright = 1;
  switch (stillTicks / core::ticks(2.2F) % 5) {
    case 0:
    case 3:
      setHands(pose, {0.04F, -0.06F, 0.25F}, {0, 0.03F * beat(tick, 3.2F), 0.025F * beat(tick + 5, 3.2F)});
      pose.attention = viewer;
      pose.headTilt = stillTicks % 660 < 330 ? 0.22F : -0.26F;
      break;
    case 1:
      pose.attention =
          pose.position +
          core::lifted(core::forward(pose.heading + (beat(tick, 0.45F) > 0 ? 1.0F : -1.0F)) * 4.0F, 1);
      pose.ears = 1;
      break;
    case 2:
      pose.hands[1] = {-0.25F, 0.24F + 0.04F * beat(tick, 6), 0.08F};
      pose.headTilt = 0.35F;
      pose.eyes = 0.3F;
      pose.tailWag = 0.6F;
      break;
    default:
      pose.attention =
          pose.position + core::lifted(core::forward(pose.heading), 1.8F + 0.15F * beat(tick, 5));
      pose.eyes = 0.6F;
  }
}

void roam(RaccoonPose& pose, const Evening& evening, const Art& art, vec3 viewer) {
  const State& state = evening.state;
  const Raccoon& raccoon = state.raccoon;
  const bool still = raccoon.stillTicks > core::ticks(0.5F) || raccoon.stillTicks >= state.tick;
  if (still) fidget(pose, state.tick, raccoon.stillTicks, viewer);
  // Left alone with its back to the player, it shuffles round to see what the delay is.
  const float towardViewer = core::headingOf(core::flat(viewer - pose.position));
  if (raccoon.stillTicks > core::ticks(2) && raccoon.carried == kNone) {
    pose.heading = core::turnToward(towardViewer, raccoon.heading, 0.6F);
  }
  const PawAction action = pawAction(evening);
  if (!still && action.verb != PawAction::Verb::None && action.where != raccoon.position) {
    pose.attention = core::lifted(action.where, 0.5F);
  }
  for (const Official& official : state.officials) {
    if (official.activity != Activity::Chase && official.activity != Activity::Alert) continue;
    pose.attention = core::lifted(official.position, 1.6F);
    pose.ears = -1;
    pose.eyes = 1.35F;
    pose.tailLift = 0.7F;
  }
  if (state.watcher.subject == kRaccoon && state.watcher.certainty > 0) {
    pose.attention = evening.rules.watcher.eye;
    pose.eyes = 1.4F;
    pose.ears = 1;
    // Bare, it puts its hands up. Dressed, it stands to attention.
    setHands(pose, raccoon.worn == kNone ? vec3(0.3F, 0.26F, 0.08F) : vec3(0.27F, -0.25F, 0.04F));
  }
  if (raccoon.carried != kNone) {
    pose.upright = 1;
    setHands(pose, {0.12F, -0.04F, 0.3F});
  } else if (raccoon.pawTicks > 0 && raccoon.worn == kNone) {
    pose.upright = glm::max(pose.upright, 0.6F);
    pose.hands[1] = {-0.08F, 0.02F, 0.5F};
  }
  if (raccoon.worn != kNone && !art.props[raccoon.worn].wornOnHead) {
    pose.upright = 0;
    pose.crouch = still ? 1 : 0;
  }
}

void climb(RaccoonPose& pose, const Evening& evening) {
  const int tick = evening.state.tick;
  const float share = static_cast<float>(evening.state.raccoon.modeTicks) /
                      static_cast<float>(evening.rules.raccoon.climbTicks);
  // Two steps up and one back.
  pose.position.y += 0.1F + 0.5F * share + 0.07F * beat(evening.state.raccoon.modeTicks, 1.4F);
  pose.upright = 1.15F - 0.7F * share * share * share;
  setHands(pose, {0.16F, 0.22F - 0.3F * share, 0.3F}, {0, 0.05F * beat(tick, 3), 0});
  pose.pedalling = 1;
  pose.tailWag = 1;
  pose.eyes = 0.5F;
}

void feast(RaccoonPose& pose, const State& state, float viewHeading, vec3 viewer) {
  const bool surfaced = state.raccoon.modeTicks > kRummageTicks;
  pose.upright = 1.1F;
  pose.pedalling = 0;
  pose.tailLift = 2.3F;
  pose.heading = state.binDown ? state.binFallHeading : viewHeading + core::kPi;
  if (state.binDown) {
    pose.position += core::lifted(core::forward(state.binFallHeading) * 0.75F, 0);
  } else {
    pose.position.y += surfaced ? 0.58F : -0.4F;
  }
  setHands(pose, {0.12F, -0.04F, surfaced ? 0.3F : 0});
  pose.attention = viewer;
  pose.mouth = 0.4F + 0.4F * beat(state.tick, 3);
  pose.eyes = beat(state.tick, 0.3F) > 0.3F ? 0.25F : 1;
  pose.headTilt = 0.14F * beat(state.tick, 0.75F);
}

void dangle(RaccoonPose& pose, const State& state, vec3 viewer) {
  pose.position += core::lifted(
      core::forward(pose.heading) * 0.8F + core::rightOf(core::forward(pose.heading)) * 0.25F, 0.62F);
  pose.upright = 1.3F;
  setHands(pose, {0.12F, -0.26F, 0.2F});
  pose.pedalling = state.raccoon.modeTicks < core::ticks(1) ? 1 : 0.1F;
  pose.attention = viewer;
  pose.eyes = 0.45F;
  pose.ears = -1;
  pose.tailLift = -1.4F;
}

void roll(RaccoonPose& pose, const Raccoon& raccoon) {
  const float share = core::saturate(static_cast<float>(raccoon.modeTicks) / (0.6F * kTumbleTicks));
  pose.position.y += 2.6F * share * (1 - share);
  pose.somersault = -core::kTau * glm::smoothstep(0.0F, 1.0F, share);
  pose.upright = 0.6F;
  setHands(pose, {0.34F, 0.1F, 0.1F});
  if (share < 1) pose.pedalling = 1;
  pose.eyes = 1.4F;
  pose.mouth = 1;
  pose.headTilt = 0.4F * beat(raccoon.modeTicks, 3);
}

}  // namespace

RaccoonPose poseRaccoon(const Evening& evening, const Art& art, float viewHeading) {
  const Raccoon& raccoon = evening.state.raccoon;
  RaccoonPose pose{core::lifted(raccoon.position, kFloor), raccoon.heading};
  const vec3 viewer = pose.position + core::lifted(core::forward(viewHeading) * -10.0F, 4);
  switch (raccoon.mode) {
    case Mode::Free:
      roam(pose, evening, art, viewer);
      break;
    case Mode::Climbing:
      climb(pose, evening);
      break;
    case Mode::InBin:
      feast(pose, evening.state, viewHeading, viewer);
      break;
    case Mode::Held:
      dangle(pose, evening.state, viewer);
      break;
    case Mode::Tumbling:
      roll(pose, raccoon);
      break;
  }
  if (raccoon.chitterTicks > kChitterTicks / 3) {
    pose.mouth = 0.7F + 0.5F * beat(raccoon.chitterTicks, 10);
    pose.ears = 1;
    pose.tailLift += 0.8F;
    pose.tailWag = 1;
  }
  return pose;
}

}  // namespace corner
