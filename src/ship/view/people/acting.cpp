#include "ship/view/people/acting.h"

namespace ship {
namespace {

using figure::Gesture;
using figure::Stance;

Stance stanceOf(Pose pose, float seconds) {
  const auto beat = [seconds](float hertz) { return core::sin(seconds * hertz * core::kTau); };
  Stance stance =
      figure::stanceFor(pose == Pose::KnitSeated ? Gesture::Sit : Gesture::Idle, seconds, {0, 0, 1});
  vec3& left = stance.hands[0];
  vec3& right = stance.hands[1];
  const auto both = [&](vec3 hand) { stance.hands = {hand, hand * vec3(-1, 1, 1)}; };
  stance.armSwing = 0;
  switch (pose) {
    case Pose::Sob:
      both({0.085F + 0.012F * beat(3), 0.66F, 0.17F});
      stance.hips.y = -0.04F + 0.025F * beat(2.8F);
      stance.lean = {0.05F + 0.1F * beat(0.4F), 0.15F * beat(0.3F), 0};
      stance.gaze.x = -0.3F;
      stance.face = {1.2F + 0.3F * beat(2.8F), 1.4F, 0.15F};
      break;
    case Pose::Knit:
    case Pose::KnitSeated:
      both({0.1F, 0.33F, 0.29F});
      left += vec3(0.012F * beat(2.2F), 0.018F * beat(4.4F), 0);
      right.y -= 0.014F * beat(2.2F);
      stance.lean.x = 0;
      stance.gaze.x = 0.2F;
      stance.face = {0.35F, 0.8F, 0.7F};
      break;
    case Pose::Wring:
      both({0.035F, 0.3F, 0.27F});
      left.y += 0.02F * beat(1.6F);
      right.y -= 0.02F * beat(1.6F);
      stance.lean.y = 0.08F * beat(0.4F);
      stance.gaze = {0.14F, 0, 0.14F};
      stance.face = {0.3F, 1.4F, 1.15F};
      break;
    case Pose::Cradle:
      stance.hands = {vec3(-0.06F, 0.2F, 0.36F), vec3(-0.19F, 0.08F, 0.31F)};
      stance.lean = {-0.04F, 0.04F * beat(0.45F), 0};
      stance.gaze.z = 0.16F;
      stance.face = {0.8F, 1.1F, 0.85F};
      break;
    case Pose::Salute:
      left = {0.31F, -0.02F, 0};
      right = {-0.18F, 0.86F, 0.15F};
      stance.lean = {-0.07F, 0, 0};
      stance.face = {0, 0.3F, 0.8F};
      break;
    case Pose::Offer:
      both({0.06F, 0.4F, 0.33F});
      stance.lean.x = 0.06F;
      stance.face = {0.5F, 1.2F, 1.1F};
      break;
    case Pose::Display:
      left = {0.3F, 0.1F, 0.03F};
      right = {-0.24F, 0.74F, 0.33F};
      stance.lean.x = -0.08F;
      stance.face = {0, -0.9F, 0.75F};
      break;
    case Pose::Tiptoe:
      both({0.13F, 0.52F, 0.24F});
      stance.hips.y = -0.03F + 0.04F * beat(1.6F);
      stance.lean.x = 0.14F;
      stance.face = {0.1F, 1.5F, 1.35F};
      break;
    case Pose::HoldNose:
      left = {0.3F + 0.08F * beat(2.5F), 0.62F, 0.3F};
      right = {-0.03F, 0.7F, 0.27F};
      stance.lean.x = -0.12F;
      stance.face = {0.1F, -1, 0.2F};
      break;
    case Pose::Fan:
      left = {0.08F, 0.1F, 0.27F};
      right = {-0.1F + 0.09F * beat(3), 0.6F, 0.36F};
      stance.hips.y = 0.02F * beat(3);
      stance.face = {1.3F, 1.3F, 1.5F};
      break;
    case Pose::Push:
      both({0.16F, 0.27F, 0.38F});
      stance.lean.x = 0.08F;
      stance.gaze.x = 0.25F;
      stance.face.z = 0.5F;
      break;
    case Pose::Read:
      both({0.17F, 0.4F, 0.34F});
      stance.gaze = {0.3F, 0.12F * beat(0.6F), 0};
      break;
  }
  return stance;
}

}  // namespace

void Act::applyTo(figure::Intent& intent, float seconds) const {
  intent.gesture = gesture;
  intent.stance = pose ? std::optional(stanceOf(*pose, seconds)) : std::nullopt;
}

bool Act::miserable() const {
  if (pose)
    return pose == Pose::Sob || pose == Pose::Wring || pose == Pose::HoldNose || pose == Pose::Fan ||
           pose == Pose::Display;
  return gesture == Gesture::Dance || gesture == Gesture::TapFoot || gesture == Gesture::Flail ||
         gesture == Gesture::Slump || gesture == Gesture::ShakeFist || gesture == Gesture::Point;
}

Act readAct(const core::Node& node) {
  const std::string name = node.text();
  if (const int pose = core::indexOf(kPoseNames, name); pose >= 0) return static_cast<Pose>(pose);
  if (const int gesture = core::indexOf(figure::kGestureNames, name); gesture >= 0)
    return static_cast<Gesture>(gesture);
  node.expected("one of " + core::listNames(figure::kGestureNames) + ", " + core::listNames(kPoseNames));
  return {};
}

Held readHeld(const core::Node& node) {
  const std::string name = node.text();
  if (const int what = core::indexOf(kBelongingNames, name); what >= 0) return {static_cast<Belonging>(what)};
  if (const int trophy = core::indexOf(kTrophyNames, name); trophy >= 0)
    return {Belonging::Trophy, static_cast<Trophy>(trophy)};
  node.expected("one of " + core::listNames(kBelongingNames) + ", " + core::listNames(kTrophyNames));
  return {};
}

}  // namespace ship
