#include "figure/stance.h"

namespace figure {
namespace {

constexpr vec3 kRightShoulder{-0.2F, 0.48F, 0};

void setHands(Stance& stance, vec3 left) { stance.hands = {left, left * vec3(-1, 1, 1)}; }

void foldArms(Stance& stance) {
  stance.hands = {vec3(-0.1F, 0.33F, 0.26F), vec3(0.1F, 0.27F, 0.28F)};
  stance.lean.x = -0.06F;
}

}  // namespace

Stance stanceFor(Gesture gesture, float seconds, vec3 aim) {
  const auto beat = [seconds](float hertz) { return core::sin(seconds * hertz * core::kTau); };
  Stance stance;
  vec3& left = stance.hands[0];
  vec3& right = stance.hands[1];
  switch (gesture) {
    case Gesture::Idle:
      stance.armSwing = 1;
      stance.hips.x = 0.015F * beat(0.17F);
      stance.lean.z = 0.025F * beat(0.17F);
      break;
    case Gesture::FoldArms:
      foldArms(stance);
      stance.face.z = 0.7F;
      break;
    case Gesture::TapFoot:
      foldArms(stance);
      stance.toes[1] = {-0.05F, 0.05F * glm::max(beat(3), 0.0F), 0.12F};
      stance.hips = {0.05F, 0.006F * beat(3), 0};
      stance.lean.z = 0.07F;
      stance.face = {0, -1, 0.6F};
      break;
    case Gesture::Dance:
      setHands(stance, {0.05F, 0.02F, 0.26F});
      stance.toes = {vec3(-0.06F, 0.2F * glm::max(beat(2.1F), 0.0F), 0),
                     vec3(0.06F, 0.2F * glm::max(-beat(2.1F), 0.0F), 0)};
      stance.hips = {-0.08F * beat(2.1F), -0.09F + 0.04F * beat(4.2F), -0.06F};
      stance.lean = {0.25F, 0.25F * beat(1.05F), -0.2F * beat(2.1F)};
      stance.gaze.x = -0.35F;
      stance.face = {0.45F, 1, 1.4F};
      break;
    case Gesture::Point:
      left = {0.3F, 0.1F, 0.03F};
      right = kRightShoulder + aim * (0.6F + 0.07F * beat(2.5F));
      stance.lean.x = 0.08F;
      stance.face.y = -0.7F;
      break;
    case Gesture::Reach:
      setHands(stance, {0.14F, 0.45F, 0.05F});
      left += aim * 0.55F;
      right += aim * 0.55F;
      stance.lean.x = 0.15F + 0.7F * glm::max(-aim.y, 0.0F);
      stance.hips = vec3(0, 0.2F, 0.12F) * glm::min(aim.y, 0.0F);
      break;
    case Gesture::Carry:
      right = {-0.2F, 0.5F, 0.5F};
      stance.lean.x = -0.1F;
      stance.gaze.x = -0.12F;
      stance.face.z = 0.6F;
      break;
    case Gesture::Sip: {
      const float raised = glm::smoothstep(0.6F, 0.85F, beat(0.19F));
      left = {0.3F, 0.1F, 0.03F};
      right = glm::mix(vec3(-0.2F, 0.3F, 0.33F), vec3(-0.07F, 0.62F, 0.29F), raised);
      stance.gaze.x = -0.25F * raised;
      stance.face.z = 1 - 0.8F * raised;
      break;
    }
    case Gesture::Cheer:
      setHands(stance, {0.36F, 0.95F + 0.07F * beat(2.6F), 0.08F});
      stance.hips.y = 0.09F * glm::max(beat(2.6F), -0.6F);
      stance.toes.fill({0, 0.1F * glm::max(beat(2.6F), 0.0F), 0});
      stance.gaze.x = -0.25F;
      stance.face = {1, 1, 0.5F};
      break;
    case Gesture::Flail:
      left = {0.48F, 0.7F + 0.3F * beat(3.3F), 0.25F * beat(2.4F)};
      right = {-0.48F, 0.7F - 0.3F * beat(2.9F), -0.25F * beat(2.7F)};
      stance.toes[0] = {0.05F, 0.14F + 0.1F * beat(3.3F), 0.2F};
      stance.lean = {-0.3F, 0, 0.15F * beat(1.7F)};
      stance.face = {1.2F, 1.3F, 1.6F};
      break;
    case Gesture::Shrug:
      setHands(stance, {0.52F, 0.44F, 0.2F});
      stance.hips.y = 0.02F;
      stance.gaze.z = 0.25F;
      stance.face = {0.1F, 1.2F, 0.8F};
      break;
    case Gesture::Slump:
      setHands(stance, {0.28F, -0.06F, 0.2F});
      stance.armSwing = 0.3F;
      stance.hips.y = -0.04F;
      stance.lean.x = 0.25F;
      stance.gaze.x = 0.35F;
      stance.face = {0.1F, 0.5F, 0.4F};
      break;
    case Gesture::HandsOnHips:
      setHands(stance, {0.3F, 0.11F, 0.03F});
      stance.lean.x = -0.1F;
      stance.face.y = -0.8F;
      break;
    case Gesture::Halt:
      right = {-0.26F, 0.78F, 0.42F};
      stance.lean.x = -0.08F;
      stance.face.z = 0.55F;
      break;
    case Gesture::ShakeFist:
      left = {0.3F, 0.1F, 0.03F};
      right = {-0.32F, 0.88F, 0.22F + 0.12F * beat(4)};
      stance.lean = {0.15F, 0.15F, 0};
      stance.face = {0.7F + 0.3F * beat(3), -1.3F, 1};
      break;
    case Gesture::Write:
      left = {0.08F, 0.3F, 0.34F};
      right = {-0.05F + 0.04F * beat(1.1F), 0.37F + 0.015F * beat(5), 0.33F};
      stance.gaze.x = 0.4F;
      stance.face.y = -0.6F;
      break;
    case Gesture::Wave:
      right = {-0.42F + 0.12F * beat(2.4F), 0.88F, 0.12F};
      stance.lean.z = -0.08F;
      stance.face = {0.5F, 0.8F, 1};
      break;
    case Gesture::Sit:
      setHands(stance, {0.16F, 0.06F, 0.36F});
      stance.hips = {0, -0.2F, -0.3F};
      stance.lean.x = 0.12F;
      break;
  }
  return stance;
}

}  // namespace figure
