#include "corner/view/cast/poses.h"

#include "corner/view/motion.h"

namespace corner {
namespace {

using figure::Gesture;
using figure::Stance;

constexpr std::array kOwnNames{"doze", "drive", "push", "lug", "heave", "knock", "hug", "panic"};

void setHands(Stance& stance, vec3 left, vec3 apart = vec3(0)) {
  stance.hands = {left + apart, left * vec3(-1, 1, 1) - apart};
}

Stance ownStance(int pose, int ticks) {
  Stance stance;
  switch (pose) {
    case kDoze: {
      const float breath = beat(ticks, 0.28F);
      stance.hands = {vec3(0.08F, 0.2F, 0.3F + 0.02F * breath), vec3(-0.42F, 0.05F, 0.3F)};
      stance.lean.x = -0.36F - 0.03F * breath;
      stance.gaze = {-0.2F - 0.1F * breath, 0, 0.25F};
      stance.face = {0.55F + 0.45F * breath, 0.4F, 0.1F};
      break;
    }
    case kDrive:
      setHands(stance, {0.14F, 0.3F, 0.5F}, {0, 0.04F * beat(ticks, 1.3F), 0});
      stance.lean.x = 0.22F;
      stance.face = {0.1F, -1.2F, 0.8F};
      break;
    case kPush:
      setHands(stance, {0.24F, 0.36F, 0.42F});
      stance.lean.x = 0.2F;
      break;
    case kLug:
      setHands(stance, {0.3F, 0.18F, 0.45F});
      stance.lean.x = -0.2F;
      stance.gaze = {-0.1F, 0.35F, 0};
      stance.face = {0.2F, 0.8F, 0.7F};
      break;
    case kHeave: {
      const float swing = glm::smoothstep(8.0F, 22.0F, static_cast<float>(ticks));
      setHands(stance, glm::mix(vec3(0.2F, -0.05F, 0.25F), vec3(0.2F, 0.8F, 0.45F), swing));
      stance.lean.x = glm::mix(0.45F, -0.2F, swing);
      stance.face = {swing, -1, 0.7F};
      break;
    }
    case kKnock:
      setHands(stance, {0.22F, 0.72F, 0.38F}, {0, 0, 0.13F * beat(ticks, 2.8F)});
      stance.lean.x = 0.14F;
      stance.face = {0.8F, -1.3F, 1};
      break;
    case kHug:
      setHands(stance, {0.1F, 0.3F, 0.3F}, {0, 0.08F, 0});
      stance.hands[0] = {0.55F, 0.75F, 0.25F};
      stance.lean = {-0.14F, 0, 0.1F * beat(ticks, 0.8F)};
      stance.gaze.x = -0.3F;
      stance.face = {0.6F, 1.2F, 0.4F};
      break;
    default:
      setHands(stance, {0.3F, 0.95F, 0.05F}, {0.1F * beat(ticks, 3), 0, 0.15F * beat(ticks, 2.2F)});
      stance.lean.x = -0.3F;
      stance.face = {1.2F, 1.4F, 1.7F};
  }
  return stance;
}

}  // namespace

int readPose(const core::Node& name) {
  std::vector<std::string> names(figure::kGestureNames.begin(), figure::kGestureNames.end());
  names.insert(names.end(), kOwnNames.begin(), kOwnNames.end());
  return name.oneOf(names);
}

void strike(figure::Intent& intent, int pose, int ticks) {
  intent.gesture = pose < kDoze ? static_cast<Gesture>(pose) : Gesture::Idle;
  if (pose >= kDoze) intent.stance = ownStance(pose, ticks);
}

void seat(figure::Intent& intent, int ticks) {
  const float seconds = static_cast<float>(ticks) * core::kTickSeconds;
  Stance stance = intent.stance.value_or(figure::stanceFor(intent.gesture, seconds, {0, 0, 1}));
  stance.hips = figure::stanceFor(Gesture::Sit, 0, {0, 0, 1}).hips;
  for (vec3& toe : stance.toes) toe.z += 0.14F;
  intent.stance = stance;
}

}  // namespace corner
