#include "ship/view/rig.h"

namespace ship {
namespace {

constexpr float kGlideSeconds = 0.5F;

// By FittingKind, in a fitting's own space.
constexpr Table<Shot, 9> kCloseUps{{{
    {{0.14F, 0.2F, 1.05F}, {0, 0.04F, 0.2F}, {0.35F, 0.42F}},
    {{0.12F, 0.88F, 1.02F}, {0, 0.14F, 0}, {0.36F, 0.52F}},
    {{0.4F, 0.2F, 1.3F}, {0, -0.02F, 0.25F}, {0.38F, 0.46F}},
    {{0.05F, 0.14F, 1.25F}, {0.1F, 0, 0.12F}, {0.42F, 0.56F}},
    {{0.03F, 0.12F, 0.85F}, {0, -0.02F, 0.1F}, {0.21F, 0.27F}},
    {{0.05F, 0.16F, 1.25F}, {0, 0.04F, 0.05F}, {0.4F, 0.5F}},
    {{0, 0.16F, 1.1F}, {-0.04F, 0.05F, 0.14F}, {0.33F, 0.4F}},
    {{0, 0.95F, 0.85F}, {0.06F, 0.15F, 0}, {0.32F, 0.42F}},
    {{0.1F, 0.2F, 1.25F}, {0, 0.04F, 0.25F}, {0.38F, 0.45F}},
}}};
// For a bowl's flush valve.
constexpr Shot kHoseShot{{0, 0.85F, 1.3F}, {0, 0.46F, -0.05F}, {0.42F, 0.6F}};

float aspectOf(const game::Audience& audience) {
  return glm::max(audience.screen.x, 1.0F) / glm::max(audience.screen.y, 1.0F);
}

// How steeply the deck ahead rises, as far as the nearest wall.
float slopeAhead(const Moment& now) {
  constexpr float kLookAhead = 2;
  const Player& player = now.state.player;
  const vec3 eye = now.onDeck(player.position, kEyeHeight);
  const vec2 ahead = core::forward(player.heading);
  const float clear = kLookAhead * world::sightShare(now.rules.deck.level.solids, eye,
                                                     eye + core::lifted(ahead * kLookAhead, 0));
  const float rise =
      now.onDeck(player.position + ahead * glm::max(clear - 0.25F, 0.0F), kEyeHeight).y - eye.y;
  return core::atan2(glm::clamp(rise, -kLookAhead, kLookAhead), kLookAhead);
}

// Tangents of half the field of view, top to bottom. Upright, a phone needs width more than it fears stretch.
float walkingSpread(float aspect) { return glm::clamp(0.5F / aspect, 0.6F, 1.02F); }

vec3 gazeOf(float heading, float pitch) {
  return core::lifted(core::forward(heading) * core::cos(pitch), core::sin(pitch));
}

// Behind the title: down the passage, with Chief and the spray above the caption.
scene::Camera attractCamera(const Moment& now, float blend, float aspect) {
  const float seconds = now.seconds(blend);
  const vec3 eye =
      now.rules.deck.chiefPost.position * vec3(0, 0, 1) +
      vec3(-0.12F + 0.14F * core::sin(seconds * 0.31F), 1.35F, -2.35F + 0.2F * core::sin(seconds * 0.19F));
  return {eye, eye + gazeOf(0.02F, -0.17F), 2 * core::atan2(glm::max(0.56F / aspect, 0.56F), 1), aspect};
}

}  // namespace

scene::Camera cameraFor(const Shot& shot, const game::Audience& audience) {
  const float aspect = aspectOf(audience);
  return {shot.eye, shot.focus, 2 * core::atan2(shot.spread(aspect), 1), aspect};
}

const Shot& Rig::closeUp(const Moment& now) const {
  const FittingKind kind = now.fitting(subject_).kind;
  return kind == FittingKind::Bowl && task_ != Task::Plunge ? kHoseShot : kCloseUps.of(kind);
}

void Rig::settle(const Moment& now) {
  const Player& player = now.state.player;
  *this = {};
  before_ = pose_ = {now.onDeck(player.position, kEyeHeight), player.heading, player.pitch};
  height_.snap(pose_.eye.y);
}

void Rig::tick(const Moment& now) {
  const Player& player = now.state.player;
  before_ = pose_;
  // One close-up is left before the next is begun.
  if (player.inCloseUp() && (pose_.glide == 0 || player.fitting == subject_)) {
    subject_ = player.fitting;
    task_ = player.job.task;
  }
  const float goal = player.inCloseUp() && player.fitting == subject_ ? 1 : 0;
  const float standing = now.onDeck(player.position, kEyeHeight).y;
  height_.follow(standing, 6);
  tip_.follow(0.7F * slopeAhead(now), 1.3F);
  pose_ = {core::lifted(player.position, glm::clamp(height_.value, standing - 0.15F, standing + 0.15F)),
           player.heading, player.pitch + tip_.value,
           core::approach(pose_.glide, goal, core::kTickSeconds / kGlideSeconds)};

  for (const Event& event : now.state.events) {
    if (event.what == Happening::Repaired) jolt_.velocity += 0.7F;
    if (event.what == Happening::Slip || event.what == Happening::Snag) jolt_.velocity -= 0.45F;
    if (event.what == Happening::BucketHit) jolt_.velocity -= 2.2F;
    if (event.what == Happening::Stroke && task_ == Task::Plunge) jolt_.velocity -= 0.4F;
  }
  jolt_.follow(0, 5, 0.2F);
}

float Rig::closeness(float blend) const {
  return glm::smoothstep(0.0F, 1.0F, glm::mix(before_.glide, pose_.glide, blend));
}

vec3 Rig::eye(const Moment& now) const {
  if (subject_ == kNone) return pose_.eye;
  return glm::mix(pose_.eye, core::point(now.frameOf(subject_), closeUp(now).eye), closeness(1));
}

scene::Camera Rig::camera(const Moment& now, float blend, const game::Audience& audience) const {
  const float aspect = aspectOf(audience);
  if (now.state.attract) return attractCamera(now, blend, aspect);
  vec3 eye = glm::mix(before_.eye, pose_.eye, blend);
  float heading = core::mixAngle(before_.heading, pose_.heading, blend);
  float pitch = glm::mix(before_.pitch, pose_.pitch, blend);
  float spread = walkingSpread(aspect);

  if (const float share = closeness(blend); share > 0) {
    const Shot& shot = closeUp(now);
    const mat4 fitting = now.frameOf(subject_);
    const vec3 closeEye = core::point(fitting, shot.eye);
    const vec3 toFocus = core::point(fitting, shot.focus) - closeEye;
    const float closeSpread = shot.spread(aspect);
    // Upright, the work sits high and leaves the bottom of the screen to the thumb.
    const float drop = core::atan2(closeSpread * (aspect < 1 ? 0.08F : 0.0F), 1);
    // A stall is entered by its door.
    const vec3 approach = now.fitting(subject_).kind == FittingKind::Bowl
                              ? core::point(fitting, shot.eye + vec3(0, 0.1F, 0.6F))
                              : (eye + closeEye) * 0.5F;
    eye = glm::mix(glm::mix(eye, approach, share), glm::mix(approach, closeEye, share), share);
    heading = core::mixAngle(heading, core::headingOf(core::flat(toFocus)), share);
    pitch = glm::mix(pitch, core::atan2(toFocus.y, glm::length(core::flat(toFocus))) - drop, share);
    spread = glm::mix(spread, closeSpread, share);
  }
  if (!audience.reducedMotion) pitch += jolt_.at(blend);
  return {eye, eye + gazeOf(heading, pitch), 2 * core::atan2(spread, 1), aspect};
}

}  // namespace ship
