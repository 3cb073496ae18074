#include "corner/view/cast/alligator_figure.h"

namespace corner {
namespace {

using core::moved;
using core::turned;

constexpr float kLength = 0.32F;
constexpr std::array<float, AlligatorFigure::kLengths> kGirths{0.34F, 0.42F, 0.43F, 0.37F,
                                                               0.28F, 0.21F, 0.15F, 0.09F};
constexpr float kStride = 0.8F;
constexpr float kStance = 0.62F;

int jointOf(int leg) { return leg < 2 ? 1 : 4; }

}  // namespace

AlligatorFigure::Joints AlligatorFigure::joints(float blend) const {
  Joints spine{track_.at(blend) + core::kUp * mood_.at(blend).x};
  for (int length = 0; length < kLengths; ++length) {
    spine[length + 1] = spine[length] - core::lifted(core::forward(bends_[length].at(blend)) * kLength, 0);
    // The tail drags.
    if (length >= 4) spine[length + 1].y = glm::mix(spine[length].y, 0.05F, 0.3F);
  }
  return spine;
}

vec3 AlligatorFigure::beside(const Joints& spine, int leg, float distance) const {
  const vec2 right = core::rightOf(core::forward(bends_[jointOf(leg) - 1].value));
  return spine[jointOf(leg)] - core::lifted(right * (sideOf(leg) * distance), 0);
}

void AlligatorFigure::appear(const Person& gator) {
  *this = {};
  heading_.snap(gator.heading);
  for (auto& bend : bends_) bend.snap(gator.heading);
  track_.snap(core::lifted(gator.position, kFloor));
  for (int settle = 0; settle < 240; ++settle) tick(gator);
}

void AlligatorFigure::tickBody(const Person& gator) {
  const bool asleep = gator.activity == Activity::Sleep;
  const bool smitten = gator.activity == Activity::Admire;
  const float pace = core::saturate(gator.speed);
  heading_.follow(heading_.value + core::wrapAngle(gator.heading - heading_.value), 1.6F);
  // It curls up to sleep, and to fit a pool.
  const float curl = (asleep ? -0.17F : gator.swimming ? 0.3F : 0.05F) * (1 - pace);
  float leader = heading_.value + 0.2F * pace * core::sin(cycle_ * core::kTau);
  for (int length = 0; length < kLengths; ++length) {
    const float wag = smitten && length >= 4 ? 0.45F * beat(ticks_ - 5 * length, 1.8F) : 0;
    bends_[length].follow(leader + wag, 1.6F + 1.2F * pace, 0.8F);
    leader = bends_[length].value + curl;
  }

  vec3 mood(0.3F + 0.07F * pace, 0.06F, 0.8F);
  if (asleep) mood = {0.21F + 0.012F * beat(ticks_, 0.22F), 0.05F + 0.05F * beat(ticks_, 0.22F), 0};
  if (smitten || gator.activity == Activity::Follow) mood.y = 0.25F + 0.05F * beat(ticks_, 2);
  if (smitten) mood.z = beat(ticks_, 1.5F) > 0.5F ? 0.2F : 0.65F;
  if (gator.activity == Activity::Snap) mood = {0.42F, beat(gator.ticks, 1.6F) > -0.4F ? 0.95F : 0, 1.1F};
  if (gator.swimming) mood.x = 0.02F;
  mood_.follow(mood, gator.activity == Activity::Snap ? 9 : 3, 0.8F);
}

void AlligatorFigure::tick(const Person& gator) {
  ++ticks_;
  track_.moveTo(core::lifted(gator.position, kFloor));
  const vec3 velocity = core::limited(track_.velocity(), 4);
  const float speed = glm::length(velocity);
  cycle_ = glm::fract(cycle_ + glm::max(speed / kStride, 1.0F) * core::kTickSeconds);
  tickBody(gator);
  const Joints spine = joints(1);
  for (int leg = 0; leg < 4; ++leg) {
    figure::Foot& foot = feet_[leg];
    const vec3 home = core::lifted(core::flat(beside(spine, leg, kStance)), gator.swimming ? -0.25F : kFloor);
    const float stray = glm::distance(foot.at(1), home);
    if (stray > 0.8F) foot.snap(home);
    const bool resting = speed < 0.05F && foot.planted() && stray < 0.1F;
    const float phase = glm::fract(cycle_ + (leg == 0 || leg == 3 ? 0 : 0.5F));
    foot.tick(home, resting ? 1 : phase, 0.45F, core::limited(velocity * 0.3F, 0.22F), 0.1F);
  }
}

Pegs AlligatorFigure::describe(scene::Frame& frame, int model) const {
  const float blend = frame.blend;
  const Joints spine = joints(blend);
  const vec3 mood = mood_.at(blend);
  const float heading = heading_.at(blend);
  const mat4 jaw = core::placed(spine[0] + core::kUp * 0.02F, heading) * turned({-0.25F * mood.y, 0, 0});
  const mat4 snout = jaw * turned({-0.8F * mood.y, 0, 0});
  const std::span<scene::Bone> bones = frame.addActor(model, jaw);
  bones[kSnout].transform = snout;
  bones[kLids].transform = snout * moved({0, 0.2F, 0.08F}) * turned({glm::mix(1.2F, -0.9F, mood.z), 0, 0});
  for (int length = 0; length < kLengths; ++length) {
    bones[kSpine + length].transform =
        core::spanning(spine[length], spine[length + 1], core::kUp, kGirths[length]);
    if (length % 3 == 0) frame.addBlob({spine[length].x, kFloor, spine[length].z}, 2 * kGirths[length], 0.4F);
  }
  for (int leg = 0; leg < 4; ++leg) {
    const vec3 shoulder = beside(spine, leg, 0.3F);
    const figure::Limb limb = figure::reach(shoulder, feet_[leg].at(blend), 0.56F, core::kUp);
    scene::Bone* const parts = &bones[kLegs + 3 * leg];
    parts[0].transform = core::spanning(shoulder, limb.joint, jaw[2]);
    parts[1].transform = core::spanning(limb.joint, limb.end, jaw[2]);
    parts[2].transform =
        core::placed(limb.end + core::kUp * 0.02F, bends_[jointOf(leg) - 1].value + 0.4F * sideOf(leg));
  }
  return {jaw * moved({0, 0.22F, -0.2F}) * turned({-0.12F, 0, 0.1F}), spine[0], spine[0], heading};
}

}  // namespace corner
