#include "ship/view/gloves.h"

#include "ship/view/chief.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

// A carried hand is drawn small and near, which looks the same and never pokes through a wall.
constexpr float kCarryScale = 0.27F;
constexpr float kRight = 1;
constexpr float kLeft = -1;

}  // namespace

struct Gloves::Pose {
  const Moment& now;
  scene::Frame& frame;
  const scene::Camera& camera;
  mat3 axes;
  float closeness;
  // The fitting's space, sinking out of the view as the close-up ends.
  mat4 work;

  [[nodiscard]] vec3 at(vec3 local) const { return core::point(work, local); }

  // A fist round a bar that passes through `grip`, on an arm from below the camera and `side` to its right.
  void fist(vec3 grip, vec3 bar, float side, float size = 1) const {
    const vec3 shoulder = camera.eye + axes * vec3(0.5F * side, -1.1F, -0.1F) * size;
    const vec3 toShoulder = core::normalizedOr(shoulder - grip, -core::kUp);
    const vec3 x = glm::normalize(bar);
    const vec3 z = core::squareTo(x, toShoulder);
    const std::span<scene::Bone> bones = now.show.add(
        frame, Prop::Glove,
        mat4(vec4(x * size, 0), vec4(glm::cross(z, x) * size, 0), vec4(z * size, 0), vec4(grip, 1)));
    const vec3 wrist = core::point(bones[0].transform, {0, 0.012F, 0.075F});
    bones[kArmBone].transform = core::spanning(wrist, wrist + toShoulder * size, axes[1], size);
  }
};

void Gloves::tick(const Moment& now) {
  const Player& player = now.state.player;
  const Job& job = player.job;
  const float stride = core::sin(player.walked * 3.4F) * glm::length(player.velocity) * 0.004F;
  sway_.follow(
      core::limited(now.state.lastCommand.look.value() * vec2(-1, 1), 0.05F) + vec2(stride, std::abs(stride)),
      2.5F, 0.5F);
  if (now.state.tick == kCatchAt) sway_.velocity.y += 2.2F;

  if (player.working() && job.age == 0) {
    effort_.snap(0);
    glove_.snap(job.task == Task::Reseat ? job.glove : vec2(0));
    mended_ = false;
  }
  for (const Event& event : now.state.events) {
    mended_ = mended_ || event.what == Happening::Repaired;
    if (event.what == Happening::KnockRang || event.what == Happening::KnockThudded)
      sway_.velocity += vec2(-2, -2.5F);
  }
  // The cup rises as the rebound comes, which is the beat to plunge on.
  const float sunk =
      job.strokes > 0 ? core::saturate(2 - 2.0F * static_cast<float>(job.sinceStroke) / kReboundFrom) : 0;
  effort_.follow(job.task == Task::Plunge ? glm::max(sunk, job.stroke * 1.5F) : job.progress, 9, 0.5F);
  glove_.follow(job.wiggles > 0            ? vec2(job.stroke * 3, 0)
                : job.task == Task::Reseat ? job.glove
                                           : vec2(0),
                14);
  if (player.working()) flourish_.snap(0);
  flourish_.follow(player.working() ? 0 : 1, 2, 0.55F);
}

void Gloves::carry(const Pose& pose) const {
  const float time = static_cast<float>(pose.now.state.tick) + pose.frame.blend;
  const vec2 corner = pose.camera.aspect < 1 ? vec2(0.84F, 0.92F) : vec2(0.8F, 0.93F);
  const vec3 ray =
      pose.camera.rayThrough(corner + sway_.at(pose.frame.blend) + vec2(0, pose.closeness * 1.2F));
  const vec3 grip = pose.camera.eye + ray * (0.95F * kCarryScale / -glm::dot(ray, pose.axes[2]));
  const mat4 held =
      moved(grip) * mat4(pose.axes) * turned({-0.35F, -0.5F, -1.3F}) * scaled(vec3(kCarryScale));
  pose.fist(grip, held[0], kRight, kCarryScale);
  if (time < kTossAt) return;

  const float flown = core::saturate((time - kTossAt) / (kCatchAt - kTossAt));
  const vec3 thrown = (pose.now.show.chiefPost.position + vec3(-0.15F, 1.2F, -0.5F) - grip) * (1 - flown) +
                      core::kUp * (2.4F * flown * (1 - flown) * (1 - flown));
  pose.now.show.add(pose.frame, Prop::Wrench,
                    moved(thrown) * held * scaled(vec3(glm::mix(1 / kCarryScale, 1.0F, flown) * 0.85F)) *
                        turned({0, 0, (1 - flown) * 12}) * moved({-0.27F, 0, 0}));
}

void Gloves::plunge(const Pose& pose) const {
  const float depth = effort_.at(pose.frame.blend);
  const float done = flourish_.at(pose.frame.blend);
  const mat4 foot = pose.work * moved(vec3(0, 0.06F - 0.14F * depth, 0) + vec3(0.24F, 0.3F, 0.1F) * done) *
                    turned({0.12F, 0, -0.2F - 0.3F * done});
  const float squash = 1 - 0.45F * depth * (1 - done);
  const std::span<scene::Bone> bones = pose.now.show.add(pose.frame, Prop::Plunger, foot);
  bones[kCup].transform =
      foot * scaled({2 - std::sqrt(glm::max(squash, 0.0F)), squash, 2 - std::sqrt(glm::max(squash, 0.0F))});
  bones[kStick].transform = foot * moved({0, 0.13F * squash, 0});
  pose.fist(core::point(bones[kStick].transform, {0, 0.38F, 0}), -foot[1], kRight);
}

void Gloves::haul(const Pose& pose) const {
  constexpr int kLinks = 22;
  constexpr float kHandOverHands = 3.25F;
  const Moment& now = pose.now;
  const float length = effort_.at(pose.frame.blend) * kHandOverHands;
  const float shake = glove_.at(pose.frame.blend).x;
  const auto along = [&](float share) {
    return pose.at({(0.1F + 0.3F * shake) * share, -0.5F * share * share, 0.1F + 0.75F * share});
  };
  for (int link = 0; link < kLinks; ++link) {
    // Its stripes slide out with it.
    const float from = (static_cast<float>(link) + 4 * glm::fract(length * 2) - 4) / (kLinks - 4);
    if (from < -0.05F) continue;
    now.show
        .add(pose.frame, Prop::Link,
             core::spanning(along(from), along(from + 1.0F / (kLinks - 4)), core::kUp, 0.018F))[0]
        .tint = link % 4 == 0 ? vec3(0.85F, 0.5F, 0.05F) : vec3(0.45F, 0.5F, 0.55F);
  }
  for (const float side : {kRight, kLeft}) {
    const float phase = length * core::kTau;
    const float share = 0.46F - 0.15F * side * core::cos(phase);
    const float letGo = glm::max(-side * core::sin(phase), 0.0F);
    pose.fist(along(share) + vec3(pose.work[0]) * (0.1F * side * letGo),
              (along(share + 0.1F) - along(share)) * side, side);
  }
}

void Gloves::showTrophy(const Pose& pose) const {
  const Moment& now = pose.now;
  const float done = flourish_.at(pose.frame.blend);
  const int kinds =
      static_cast<int>(pose.frame.stage->models[now.show.models.of(Prop::Trophy)].bones.size()) - 1;
  const int trophy = 1 + (now.state.repairsOf(FaultKind::LineClog) - 1) % kinds;
  const vec3 held = glm::mix(vec3(0, 0, 0.2F), vec3(0.1F, 0.1F, 0.46F), done);
  const float swing = 0.15F * core::sin(now.seconds(pose.frame.blend) * 5);
  now.show.addOnly(pose.frame, Prop::Trophy, trophy,
                   pose.work * moved(held) * turned({0, 0.4F, swing}) * scaled(vec3(done)));
  // At arm's length, from the side, as such a thing deserves.
  pose.fist(pose.at(held + vec3(0.01F, 0.02F, 0)), pose.work[2], 5 * kRight, 0.85F);
}

void Gloves::throwLever(const Pose& pose, Task task, float angle) const {
  const mat4 handle = pose.work * turned({0, 0, angle});
  if (task != Task::Tag) return pose.fist(core::point(handle, {0.3F, 0, 0.18F}), handle[0], kRight);
  const vec3 hook = glm::mix(pose.at({0.17F, -0.12F, 0.42F}), core::point(handle, {0.16F, 0, 0.24F}),
                             effort_.at(pose.frame.blend));
  const float done = flourish_.at(pose.frame.blend);
  if (pose.now.state.player.working()) {
    pose.now.show.addOnly(pose.frame, Prop::Lever, kTag, moved(hook) * mat4(mat3(pose.work)));
  }
  pose.fist(hook + core::direction(pose.work, vec3(0.035F + 0.3F * done, 0.01F, 0)), -core::kUp, kRight);
}

void Gloves::describe(const Moment& now, scene::Frame& frame, const scene::Camera& camera, const Rig& rig,
                      const Fixtures& fixtures) const {
  const float closeness = rig.closeness(frame.blend);
  Pose pose{now, frame, camera, camera.axes(), closeness, mat4(1)};
  if (closeness < 0.45F) return carry(pose);
  const int subject = rig.subject();
  const float away = (1 - closeness) / 0.55F;
  pose.work = now.frameOf(subject) * moved(vec3(0.3F, -0.9F, 1) * away);
  const float angle = fixtures.turn(subject, frame.blend);

  switch (rig.task()) {
    case Task::Tighten: {
      const mat4 wrench = pose.work *
                          moved(vec3(0, 0, 0.2F) + vec3(0.5F, -0.42F, 0.1F) * flourish_.at(frame.blend)) *
                          turned({0, 0, angle - core::kPi / 3}) * scaled(vec3(0.95F));
      now.show.add(frame, Prop::Wrench, wrench);
      // The hand keeps its own angle while the handle turns in it, as on a crank.
      return pose.fist(core::point(wrench, {0.28F, 0, 0.03F}), pose.work[0] + pose.work[1] * 0.5F, kRight);
    }
    case Task::Plunge:
      return plunge(pose);
    case Task::Reseat:
      return pose.fist(pose.at(overBowl(glove_.at(frame.blend)) + vec3(0.01F, -0.05F, 0.04F) +
                               vec3(0.35F, -0.2F, 0.2F) * flourish_.at(frame.blend)),
                       -core::kUp, kRight, 1.15F);
    case Task::Haul:
      return mended_ ? showTrophy(pose) : haul(pose);
    default:
      return throwLever(pose, rig.task(), angle);
  }
}

}  // namespace ship
