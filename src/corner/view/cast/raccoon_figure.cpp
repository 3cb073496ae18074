#include "corner/view/cast/raccoon_figure.h"

#include "core/color.h"
#include "corner/view/motion.h"

namespace corner {
namespace {

using core::moved;
using core::scaled;
using core::turned;

// The model is drawn this much larger than it is made, to read on a phone.
constexpr float kSize = 1.26F;
constexpr float kHeadSize = 1.14F;
constexpr float kSitPitch = 1.15F;
constexpr float kLegLength = 0.34F;
// How far the body travels over a planted foot.
constexpr float kStance = 0.4F;
constexpr float kRingLength = 0.115F;
constexpr std::array<float, RaccoonFigure::kRings> kRingRadii{0.085F, 0.11F,  0.128F, 0.135F,
                                                              0.13F,  0.112F, 0.08F};
// Each leg's place in the cycle, at a trot and at a bound.
constexpr std::array<vec2, 4> kPhases{vec2(0, 0), vec2(0.5F, 0.12F), vec2(0.5F, 0.5F), vec2(1, 0.58F)};

}  // namespace

void RaccoonFigure::appear(const RaccoonPose& pose) {
  *this = {};
  position_ = before_ = goal_ = pose.position;
  ground_ = pose.ground;
  heading_.snap(pose.heading);
  for (auto& ring : tail_) ring.snap({pose.heading, 0});
  for (int settle = 0; settle < 60; ++settle) {
    tickBody(pose);
    tickTail(pose);
  }
  for (int leg = 0; leg < 4; ++leg) feet_[leg].snap(footHome(leg));
}

vec3 RaccoonFigure::footHome(int leg) const {
  const float upright = core::saturate(upright_.value);
  const vec3 local =
      leg < 2 ? vec3(0.12F, 0, 0.24F) : glm::mix(vec3(0.17F, 0, -0.17F), vec3(0.19F, 0, 0.06F), upright);
  return core::point(core::placed(position_, heading_.value), local * vec3(sideOf(leg), 1, 1) * kSize);
}

void RaccoonFigure::tick(const RaccoonPose& pose) {
  ++ticks_;
  const vec3 step = pose.position - goal_;
  const bool leapt = glm::length(step) > 0.25F;
  if (leapt) {
    lag_.value -= step;
    lag_.velocity.y += 9 * glm::min(glm::length(core::flat(step)), 1.0F);
  }
  lag_.follow(vec3(0), 2.4F, 0.75F);
  goal_ = pose.position;
  before_ = position_;
  position_ = goal_ + lag_.value;
  somersault_ = pose.somersault;
  ground_ = pose.ground;
  const vec3 velocity = leapt ? vec3(0) : vec3(step.x, 0, step.z) / core::kTickSeconds;
  speed_.follow(pose.pedalling ? 0 : glm::length(velocity), 4);
  heading_.follow(heading_.value + core::wrapAngle(pose.heading - heading_.value), 5, 0.8F);
  tickFeet(pose, velocity);
  tickBody(pose);
  tickTail(pose);
}

void RaccoonFigure::tickFeet(const RaccoonPose& pose, vec3 velocity) {
  const float speed = glm::length(velocity);
  const float stride = 0.5F + 0.17F * speed;
  const float bound = glm::smoothstep(2.2F, 3.8F, speed_.value) * (1 - core::saturate(upright_.value));
  const float swingShare = glm::max(0.42F, 1 - kStance / stride);
  cycle_ = glm::fract(cycle_ + glm::max(speed / stride, 2.2F) * core::kTickSeconds);
  const vec3 lead = core::limited(velocity * 0.15F, kStance / 2);
  for (int leg = 0; leg < 4; ++leg) {
    figure::Foot& foot = feet_[leg];
    const vec3 home = footHome(leg);
    const float stray = glm::distance(foot.at(1), home);
    if (pose.pedalling || stray > 0.9F) foot.snap(home);
    // A standing body steps only to bring a stray foot home.
    const bool resting = speed < 0.05F && foot.planted() && stray < 0.05F;
    const float phase = glm::fract(cycle_ + glm::mix(kPhases[leg].x, kPhases[leg].y, bound));
    foot.tick(home, resting ? 1 : phase, swingShare, lead, 0.05F + 0.025F * speed);
  }
}

void RaccoonFigure::tickBody(const RaccoonPose& pose) {
  const float pace = core::saturate(speed_.value / 1.2F);
  const float bound = glm::smoothstep(2.2F, 3.8F, speed_.value) * (1 - core::saturate(upright_.value));
  const float swing = core::sin(cycle_ * core::kTau);
  const float lunge = core::cos(cycle_ * core::kTau);
  const float waddle = pace * (1 - bound) * (0.1F + 0.14F * upright_.value) * swing;
  const float banking = glm::clamp(-0.012F * heading_.velocity * speed_.value, -0.4F, 0.4F);
  upright_.follow(pose.upright, pose.upright > upright_.value ? 2.6F : 5, 0.6F);
  carriage_.follow({-0.3F * bound * swing,
                    0.03F * pace * std::abs(swing) + bound * (0.07F - 0.08F * lunge) - 0.13F * pose.crouch,
                    waddle + banking},
                   9, 0.7F);
  stretch_.follow(0.018F * beat(ticks_, 0.5F) + 0.06F * bound, 4, 0.25F);

  vec3 gaze(-0.2F, 0.05F * heading_.velocity, pose.headTilt);
  if (pose.attention) {
    const vec3 offset =
        core::direction(turned({0, -heading_.value, 0}), *pose.attention - position_ - core::kUp * 0.7F);
    gaze.x = glm::clamp(-core::atan2(offset.y, glm::length(core::flat(offset))), -0.55F, 0.4F);
    gaze.y = glm::clamp(core::headingOf(core::flat(offset)), -2.0F + pace, 2.0F - pace);
  }
  gaze_.follow(gaze, 3.5F, 0.65F);
  face_.follow({pose.mouth, pose.eyes, pose.ears - bound + (ticks_ % 263 > 257 ? 2.0F : 0.0F)}, 10, 0.6F);
  for (int side = 0; side < 2; ++side) hands_[side].follow(pose.hands[side], 8, 0.7F);
  dangle_.follow({pose.pedalling ? 1 : 0, pose.pedalling.value_or(0)}, 7);
}

void RaccoonFigure::stareAt(vec3 point) {
  const float turn = core::wrapAngle(core::headingOf(core::flat(point - position_)) - heading_.value);
  gaze_.snap({-0.3F, glm::clamp(turn, -1.9F, 1.9F), 0.12F});
  face_.snap({face_.value.x, 1.3F, 0.6F});
  // Which is between blinks.
  ticks_ = 0;
}

void RaccoonFigure::tickTail(const RaccoonPose& pose) {
  const float rest = 1 - core::saturate(speed_.value / 2);
  const float wag = pose.tailWag * (beat(ticks_, 0.55F) + pose.tailWag * beat(ticks_, 2.4F));
  vec2 leader(heading_.value + wag, 0.15F + pose.tailLift - 1.2F * carriage_.value.x - 0.3F * upright_.value);
  // At rest it curls up and round, where it can be seen from in front as well.
  const vec2 curl(0.26F * rest * core::saturate(upright_.value),
                  0.03F + 0.11F * rest * (1 - core::saturate(std::abs(pose.tailLift))));
  for (auto& ring : tail_) {
    ring.follow(leader, 7, 0.7F);
    leader = ring.value + curl;
  }
}

void RaccoonFigure::poseHead(std::span<scene::Bone> bones, const mat4& head, float blend) const {
  const vec3 face = face_.at(blend);
  const float open = ticks_ % 170 > 163 ? 0.1F : face.y;
  bones[kHead].transform = head;
  bones[kEyes].transform = head * moved({0, 0.012F, 0.176F}) * scaled({1, open, 1});
  bones[kJaw].transform = head * moved({0, -0.105F, 0.125F}) * turned({0.75F * face.x, 0, 0});
  for (int ear = 0; ear < 2; ++ear) {
    bones[kEars + ear].transform =
        head * moved({0.14F * sideOf(ear), 0.13F, -0.02F}) *
        turned({-0.15F + 0.35F * face.z, 0.3F * sideOf(ear), (0.12F * face.z - 0.45F) * sideOf(ear)});
  }
}

void RaccoonFigure::poseTail(std::span<scene::Bone> bones, vec3 root, float blend) const {
  for (int ring = 0; ring < kRings; ++ring) {
    const vec2 bend = tail_[ring].at(blend);
    vec3 end = root + core::lifted(core::forward(bend.x) * -core::cos(bend.y), core::sin(bend.y)) *
                          (kRingLength * kSize);
    if (root.y > ground_) end.y = glm::max(end.y, ground_ + kRingRadii[ring]);
    bones[kTail + ring] = {core::spanning(root, end, core::kUp, kRingRadii[ring] * kSize),
                           core::hexColor(ring % 2 == 0 ? 0x38363F : 0xC9C0B2)};
    root = end;
  }
}

void RaccoonFigure::poseLegs(std::span<scene::Bone> bones, const mat4& root, const mat4& chest,
                             float blend) const {
  const vec3 ahead = glm::normalize(vec3(root[2]));
  const vec2 dangle = dangle_.at(blend);
  for (int leg = 0; leg < 4; ++leg) {
    const bool fore = leg < 2;
    const float side = sideOf(leg);
    const vec3 joint = core::point(
        bones[kBody].transform, fore ? vec3(0.14F * side, -0.08F, 0.32F) : vec3(0.19F * side, -0.1F, -0.05F));
    const vec3 pedal = vec3(0, beat(ticks_, 4.5F), beat(ticks_ + 3, 4.5F)) * (0.11F * side * dangle.y);
    const vec3 aloft = fore ? core::point(chest, hands_[leg].at(blend))
                            : core::point(root, vec3(0.17F * side, -0.02F, 0.06F) + pedal);
    const float raised = fore ? glm::smoothstep(0.1F, 0.55F, upright_.at(blend)) : dangle.x;
    const vec3 goal = glm::mix(feet_[leg].at(blend) + core::kUp * 0.03F, aloft, raised);
    // Legs stretch a little rather than pull a planted foot along.
    const float length = glm::clamp(glm::distance(joint, goal), kLegLength * kSize, 0.5F * kSize);
    const figure::Limb limb = figure::reach(
        joint, goal, length, fore ? vec3(root[0]) * (side * raised) - ahead - core::kUp * raised : ahead);
    scene::Bone* const parts = &bones[kLegs + 3 * leg];
    parts[0].transform = core::spanning(joint, limb.joint, ahead, kSize * (fore ? 0.8F : 1.3F));
    parts[1].transform = core::spanning(limb.joint, limb.end, ahead, kSize);
    parts[2].transform = core::placed(limb.end + ahead * 0.025F, heading_.at(blend)) *
                         scaled(vec3(kSize * (fore ? 0.9F : 1.2F)));
  }
}

RaccoonFigure::Mounts RaccoonFigure::describe(scene::Frame& frame, int model) const {
  const float blend = frame.blend;
  const vec3 place = position(blend);
  const mat4 root = core::placed(place + core::kUp * 0.5F, heading_.at(blend)) * turned({somersault_, 0, 0}) *
                    moved(core::kUp * -0.5F) * scaled(vec3(kSize));
  const std::span<scene::Bone> bones = frame.addActor(model, root);
  frame.addBlob({place.x, ground_, place.z}, 0.7F);

  const float upright = upright_.at(blend);
  const vec3 carriage = carriage_.at(blend);
  const float stretch = glm::max(1 + stretch_.at(blend), 0.5F);
  const float girth = 1 / std::sqrt(stretch);
  const mat4 hips = root * moved({0, 0.43F - 0.08F * upright + carriage.y, -0.14F + 0.06F * upright}) *
                    turned({0, 0, carriage.z});
  const mat4 spine = hips * turned({0.12F + carriage.x - (kSitPitch + 0.12F) * upright, 0, 0});
  bones[kBody].transform = spine * scaled({girth, girth, stretch});

  // The head and the hands keep level, whatever the spine does.
  const auto levelAt = [&](vec3 local) {
    mat4 level = root;
    level[3] = bones[kBody].transform * vec4(local, 1);
    return level;
  };
  const mat4 head = levelAt({0, 0.21F - 0.24F * upright, 0.53F + 0.04F * upright}) *
                    turned(gaze_.at(blend) + vec3(0, 0, carriage.z * 0.5F)) * scaled(vec3(kHeadSize));
  const mat4 chest = levelAt({0, -0.04F, 0.3F});
  poseHead(bones, head, blend);
  poseTail(bones, core::point(hips, {0, 0.06F - 0.16F * upright, -0.21F}), blend);
  poseLegs(bones, root, chest, blend);
  // A little light of its own parts grey fur from grey road.
  for (scene::Bone& bone : bones) bone.glow = 0.14F;
  const mat4 lifeSize = scaled(vec3(1 / kSize));
  return {head, hips * moved({0, 0, 0.14F}) * turned({carriage.x * 0.4F, 0, 0}),
          chest * moved((hands_[0].at(blend) + hands_[1].at(blend)) / 2.0F) * turned({0, 0, carriage.z}) *
              lifeSize};
}

}  // namespace corner
