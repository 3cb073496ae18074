#include "corner/view/cast/crane_figure.h"

namespace corner {
namespace {

using core::moved;
using core::turned;

constexpr vec3 kAlert{1.55F, 0.36F, 0};
constexpr vec3 kGrazing{0.34F, 0.58F, 1.1F};
constexpr float kBodyHeight = 0.88F;
constexpr float kLegLength = 0.84F;
constexpr float kNeckLength = 0.72F;

}  // namespace

vec3 CraneFigure::footHome(int leg) const {
  return core::point(core::placed(track_.now, heading_.value), {0.09F * sideOf(leg), 0, 0});
}

void CraneFigure::appear(const Person& crane, int seed) {
  *this = {};
  ticks_ = seed * 97;
  track_.snap(core::lifted(crane.position, kFloor));
  heading_.snap(crane.heading);
  head_.snap(kAlert);
  for (int leg = 0; leg < 2; ++leg) feet_[leg].snap(footHome(leg));
}

void CraneFigure::tickFeet() {
  const vec3 velocity = core::limited(track_.velocity(), 5);
  const float speed = glm::length(velocity);
  const float stridesPerSecond = glm::max(1.1F, speed / (0.8F + 0.16F * speed));
  cycle_ = glm::fract(cycle_ + stridesPerSecond * core::kTickSeconds);
  for (int leg = 0; leg < 2; ++leg) {
    figure::Foot& foot = feet_[leg];
    const float stray = glm::distance(foot.at(1), footHome(leg));
    if (stray > 1.2F) foot.snap(footHome(leg));
    const bool resting = speed < 0.05F && foot.planted() && stray < 0.1F;
    foot.tick(footHome(leg), resting ? 1 : glm::fract(cycle_ + 0.5F * static_cast<float>(leg)), 0.5F,
              velocity * (0.25F / stridesPerSecond), 0.24F);
  }
}

void CraneFigure::tick(const Person& crane) {
  ++ticks_;
  track_.moveTo(core::lifted(crane.position, kFloor));
  heading_.follow(heading_.value + core::wrapAngle(crane.heading - heading_.value), 2.5F);
  tickFeet();

  vec3 head = kAlert;
  if (crane.speed > 0.1F) {
    const float hurry = core::saturate(crane.speed / 2 - 0.5F);
    head += vec3(-0.25F * hurry, 0.3F * hurry + 0.08F * core::sin(2 * cycle_ * core::kTau), 0);
  } else if (crane.activity == Activity::Admire) {
    head = glm::mix(kAlert, kGrazing + vec3(0.15F, 0.15F, -0.3F), beat(ticks_, 1.4F) > 0.2F ? 1.0F : 0.3F);
  } else if (crane.listenTicks == 0 && beat(ticks_, 0.19F) > 0) {
    head = kGrazing + vec3(0.04F * beat(ticks_, 3), 0, 0);
  }
  head_.follow(head, 4, 0.7F);
  const bool excited = crane.speed > 1.6F || priorityOf(crane.activity) == Priority::Reaction;
  wings_.follow(excited ? 0.75F + 0.35F * beat(ticks_, 2.6F) : 0, 6, 0.7F);
}

Pegs CraneFigure::describe(scene::Frame& frame, int model) const {
  const float blend = frame.blend;
  const float heading = heading_.at(blend);
  const mat4 root = core::placed(track_.at(blend), heading);
  const std::span<scene::Bone> bones = frame.addActor(model, root);
  frame.addBlob(root[3], 0.45F, 0.35F);
  const vec3 ahead = root[2];
  const vec3 pose = head_.at(blend);
  const float spread = glm::max(wings_.at(blend), 0.0F);

  const mat4 body =
      root * moved({0, kBodyHeight - 0.06F * pose.z, 0}) * turned({0.45F * pose.z - 0.1F, 0, 0});
  bones[kBody].transform = body;
  const vec3 shoulders = core::point(body, {0, 0.08F, 0.24F});
  const figure::Limb neck = figure::reach(shoulders, core::point(root, {0, pose.x, pose.y}), kNeckLength,
                                          ahead + core::kUp * pose.z);
  bones[kNeck].transform = core::spanning(shoulders, neck.joint, root[0], 1.25F);
  bones[kNeck + 1].transform = core::spanning(neck.joint, neck.end, root[0], 0.9F);
  const mat4 head = core::placed(neck.end, heading) * turned({pose.z, 0, 0}) * core::scaled(vec3(1.25F));
  bones[kHead].transform = head;
  bones[kBill].transform = head * moved({0, -0.02F, 0.08F}) * turned({0.08F + 0.4F * spread, 0, 0});

  for (int limb = 0; limb < 2; ++limb) {
    const float side = sideOf(limb);
    bones[kWings + limb].transform = body * moved({0.19F * side, 0.12F, 0.16F}) *
                                     turned({0.6F * spread, -1.2F * spread * side, spread * side}) *
                                     core::scaled(vec3(1 + 0.4F * spread));
    const vec3 hip = core::point(body, {0.09F * side, -0.12F, -0.02F});
    const figure::Limb leg = figure::reach(hip, feet_[limb].at(blend), kLegLength, -ahead);
    bones[kLegs + 3 * limb].transform = core::spanning(hip, leg.joint, ahead);
    bones[kLegs + 3 * limb + 1].transform = core::spanning(leg.joint, leg.end, ahead);
    bones[kLegs + 3 * limb + 2].transform = core::placed(leg.end + core::kUp * 0.015F, heading);
  }
  return {head * moved({0, 0.06F, 0}) * core::scaled(vec3(0.5F)), neck.end, neck.end, heading};
}

}  // namespace corner
