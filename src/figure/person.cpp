#include "figure/person.h"

#include "core/random.h"
#include "core/transform.h"

namespace figure {
namespace {

using core::moved;
using core::scaled;
using core::turned;

// Of the "person" model.
constexpr float kHipHeight = 0.72F;
constexpr float kNeck = 0.58F;
constexpr float kLegLength = 0.6F;
constexpr float kArmLength = 0.56F;
constexpr float kAnkle = 0.07F;

constexpr std::array<float, 2> kSides{1, -1};

}  // namespace

Build Build::read(const core::Node& node, const scene::Stage& stage) {
  const Build build{node["model"].oneOf(stage.models),
                    node["height"].numberOr(1, 0.3F, 2),
                    node["girth"].numberOr(1, 0.5F, 2),
                    node["skin"].color(),
                    node["shirt"].color(),
                    node["trousers"].color()};
  if (!node.reader().failed() &&
      core::indexOf(stage.models[build.model].bones, "foot2") != kPersonBones - 1) {
    node["model"].expected("a model whose first part is {\"use\": \"person\"}");
  }
  return build;
}

void Person::appear(const Build& build, const Intent& intent, uint32_t seed) {
  *this = {};
  build_ = build;
  ticks_ = static_cast<int>(core::scramble(seed) % 1000);
  position_ = before_ = intent.position;
  heading_.snap(intent.heading);
  for (int side = 0; side < 2; ++side) feet_[side].snap(footHome(side));
  for (int settle = 0; settle < 40; ++settle) tickStance(intent);
}

vec3 Person::footHome(int side) const {
  const vec2 left = -core::rightOf(core::forward(heading_.value));
  return position_ + core::lifted(left * (kSides[side] * 0.125F * build_.height * build_.girth), 0);
}

void Person::startle(float strength) {
  stretch_.velocity += 4 * strength;
  hat_.velocity += 3.5F * strength;
  face_.value = {1, 1.5F, 1.7F};
}

void Person::tick(const Intent& intent) {
  // A copy, because appearing starts by forgetting everything.
  if (glm::distance(intent.position, position_) > 1) return appear(Build{build_}, intent, ticks_);
  ++ticks_;
  before_ = position_;
  position_ = intent.position;
  const vec3 velocity = (position_ - before_) / core::kTickSeconds;
  velocity_.follow(velocity, 3);
  heading_.follow(heading_.value + core::wrapAngle(intent.heading - heading_.value), 3);
  tickFeet(velocity);
  tickStance(intent);
}

void Person::tickFeet(vec3 velocity) {
  const float speed = glm::length(velocity) / build_.height;
  const float stepsPerSecond = glm::max(3.2F, speed / glm::min(0.42F + 0.09F * speed, 0.8F));
  const float swingShare = glm::clamp(0.4F + 0.06F * speed, 0.45F, 0.66F);
  // A standing body steps only to bring a stray foot home.
  const auto wantsToStep = [&](int side) {
    return !feet_[side].planted() || glm::distance(feet_[side].at(1), footHome(side)) > 0.07F;
  };
  if (speed > 0.05F || wantsToStep(0) || wantsToStep(1)) {
    cycle_ = glm::fract(cycle_ + stepsPerSecond / 2 * core::kTickSeconds);
  }
  const vec3 lead = velocity * ((1 - swingShare) / stepsPerSecond);
  for (int side = 0; side < 2; ++side) {
    const bool resting = speed <= 0.05F && !wantsToStep(side);
    const float cycle = resting ? 1 : glm::fract(cycle_ + 0.5F * static_cast<float>(side));
    feet_[side].tick(footHome(side), cycle, swingShare, lead, 0.05F + 0.04F * glm::min(speed, 4.0F));
  }
}

void Person::tickStance(const Intent& intent) {
  const float seconds = static_cast<float>(ticks_ % 36000) * core::kTickSeconds;
  const mat4 toLocal = turned({0, -heading_.value, 0});
  const auto aimFrom = [&](float height) {
    if (!intent.attention) return vec3(0, 0, 1);
    const vec3 offset = *intent.attention - position_ - core::kUp * (height * build_.height);
    return core::normalizedOr(core::direction(toLocal, offset), vec3(0, 0, 1));
  };
  Stance stance = intent.stance ? *intent.stance : stanceFor(intent.gesture, seconds, aimFrom(1.2F));

  const vec3 travel = core::direction(toLocal, velocity_.value);
  const float pace = glm::min(glm::length(travel), 4.0F);
  const float moving = core::saturate(pace);
  const float stride = core::cos(cycle_ * core::kTau) * moving;
  stance.hips.y += moving * (-0.03F - (0.02F + 0.008F * pace) * core::cos(2 * cycle_ * core::kTau));
  stance.lean += vec3(0.06F * travel.z, 0.16F * stride, 0.07F * moving * core::sin(cycle_ * core::kTau));
  const vec3 sight = aimFrom(1.5F);
  const float turn = glm::clamp(core::headingOf(core::flat(sight)), -1.3F, 1.3F);
  stance.gaze += vec3(glm::clamp(-sight.y, -0.6F, 0.6F) - 0.05F * travel.z, turn - 0.16F * stride, 0);
  if (intent.talking) {
    stance.face.x = 0.55F + 0.55F * core::sin(seconds * 29) * core::sin(seconds * 7);
    stance.gaze.x += 0.07F * core::sin(seconds * 11);
  }

  for (int side = 0; side < 2; ++side) {
    const vec3 swing(0, 0.05F * pace, kSides[side] * stride * (0.16F + 0.06F * pace) + 0.03F * pace);
    hands_[side].follow(stance.hands[side] + swing * stance.armSwing, 5, 0.55F);
    toes_[side].follow(stance.toes[side] * (1 - moving), 9);
  }
  hips_.follow(stance.hips, 8, 0.7F);
  lean_.follow(stance.lean, 3.5F, 0.45F);
  gaze_.follow(stance.gaze, 3, 0.6F);
  face_.follow(stance.face, 7);
  stretch_.follow(0.01F * core::sin(seconds * 2), 3, 0.15F);
  hat_.follow(0, 1.8F, 0.15F);
}

mat4 Person::rootAt(float blend) const {
  return core::placed(glm::mix(before_, position_, blend), heading_.at(blend)) * scaled(vec3(build_.height));
}

vec3 Person::headTop(float blend) const {
  return core::point(rootAt(blend), hips_.at(blend) + core::kUp * 1.8F);
}

std::span<scene::Bone> Person::describe(scene::Frame& frame) const {
  const float blend = frame.blend;
  const mat4 root = rootAt(blend);
  const std::span<scene::Bone> bones = frame.addActor(build_.model, root);
  const auto& rest = frame.stage->models[build_.model].bones;
  frame.addBlob(root[3], 0.5F * build_.height * build_.girth);

  const float stretch = 1 + stretch_.at(blend);
  const vec3 bulk(build_.girth / std::sqrt(stretch), stretch, build_.girth / std::sqrt(stretch));
  const mat4 waist = root * moved(hips_.at(blend) + core::kUp * kHipHeight) * turned(lean_.at(blend));
  bones[kTorso] = {waist * scaled(bulk), build_.shirt};
  bones[kHips] = {bones[kTorso].transform, build_.trousers};

  const mat4 head = waist * moved(core::kUp * (kNeck * stretch)) * turned(gaze_.at(blend));
  const auto onHead = [&](int bone) { return head * moved(vec3(rest[bone].rest[3] - rest[kHead].rest[3])); };
  const vec3 face = face_.at(blend);
  const bool blinking = ticks_ % 210 < 7;
  bones[kHead] = {head, build_.skin};
  bones[kEyes].transform = onHead(kEyes) * scaled({1, blinking ? 0.15F : face.z, 1});
  bones[kBrows].transform = onHead(kBrows) * moved({0, 0.016F * face.y, -0.004F * face.y});
  bones[kMouth].transform = onHead(kMouth) * scaled({1, 0.16F + 0.84F * glm::max(face.x, 0.0F), 1});
  bones[kHat].transform = onHead(kHat) * moved(core::kUp * std::abs(hat_.at(blend)));

  const vec3 ahead = glm::normalize(vec3(root[2]));
  const float limbGirth = build_.height * std::sqrt(build_.girth);
  for (int side = 0; side < 2; ++side) {
    const vec3 outward = glm::normalize(vec3(root[0])) * kSides[side];
    const auto poseLimb = [&](int first, vec3 from, const Limb& limb, vec3 upper, vec3 lower) {
      bones[first] = {core::spanning(from, limb.joint, ahead, limbGirth), upper};
      bones[first + 1] = {core::spanning(limb.joint, limb.end, ahead, limbGirth), lower};
    };
    const vec3 shoulder = core::point(bones[kTorso].transform, {0.19F * kSides[side], 0.47F, 0});
    const Limb arm = reach(shoulder, core::point(bones[kTorso].transform, hands_[side].at(blend)),
                           kArmLength * build_.height, outward - ahead * 0.5F - core::kUp * 0.4F);
    poseLimb(kArms + 3 * side, shoulder, arm, build_.shirt, build_.skin);
    const vec3 fingers = core::normalizedOr(arm.end - arm.joint, -core::kUp) * build_.height;
    bones[kArms + 3 * side + 2] = {core::spanning(arm.end, arm.end + fingers, outward, build_.height),
                                   build_.skin};

    const vec3 hip = core::point(bones[kHips].transform, {0.12F * kSides[side], -0.07F, 0});
    const vec3 sole = feet_[side].at(blend) + core::direction(root, toes_[side].at(blend));
    const vec3 ankle = core::kUp * (kAnkle * build_.height);
    // Legs stretch a little rather than pull a planted foot along.
    const float length =
        glm::clamp(glm::distance(hip, sole + ankle), kLegLength * build_.height, 0.8F * build_.height);
    const Limb leg = reach(hip, sole + ankle, length, ahead);
    poseLimb(kLegs + 3 * side, hip, leg, build_.trousers, build_.trousers);
    bones[kLegs + 3 * side + 2].transform =
        core::placed(leg.end - ankle, heading_.at(blend) + 0.2F * kSides[side]) * scaled(vec3(build_.height));
  }
  return bones;
}

}  // namespace figure
