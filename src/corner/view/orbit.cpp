#include "corner/view/orbit.h"

#include "core/transform.h"

namespace corner {
namespace {

using core::radians;

// Each pair is the widest, then the closest.
struct Framing {
  float aspect;
  float fieldOfView;
  vec2 distance;
  vec2 pitch;
  // How far above the raccoon it looks, so that more is seen ahead than behind.
  float lead;
};

constexpr std::array<Framing, 2> kFramings{{
    {0.5F, radians(75), {Orbit::kWidest, 11.4F}, {radians(29), radians(38)}, radians(9.5F)},
    {2, radians(50), {Orbit::kWidest, 8.6F}, {radians(19), radians(27)}, radians(7)},
}};
constexpr float kNearPlane = 0.15F;
constexpr float kEyeRoom = 0.3F;
// Nearer to the raccoon than this stand the people that it is dealing with, who should not fade.
constexpr float kStage = 3;

int orientationOf(float aspect) { return aspect < 1 ? 0 : 1; }
float between(vec2 ends, float share) { return glm::mix(ends.x, ends.y, share); }

vec3 towardEye(float heading, float pitch) {
  return core::lifted(core::forward(heading) * -core::cos(pitch), core::sin(pitch));
}

}  // namespace

Orbit::Orbit(std::span<const world::Solid> solids, const Rules& rules) {
  for (world::Solid solid : solids) {
    const vec2 size = solid.half + solid.radius;
    const bool bulky =
        glm::min(size.x, size.y) > 1.6F || (solid.bottom < 1 && glm::max(size.x, size.y) > 0.5F);
    if (solid.opaque && solid.top > 0.9F && glm::max(size.x, size.y) > 0.55F) screens_.push_back(solid);
    solid.opaque = true;
    if (solid.top > 1.8F) (bulky ? buildings_ : posts_).push_back(solid);
  }
  for (const WatcherRules& watcher : rules.watchers) {
    posts_.push_back(
        {core::flat(watcher.eye), vec2(0), {1, 0}, 0.8F, watcher.eye.y - 0.7F, watcher.eye.y + 0.7F});
  }
}

float Orbit::floorAt(vec2 point, float slope) const {
  float height = 0;
  for (const world::Solid& solid : buildings_) {
    const float away = glm::max(world::distanceTo(solid, point) - kEyeRoom, 0.0F);
    height = glm::max(height, solid.top + 2 * kEyeRoom - slope * away);
  }
  return height;
}

vec3 Orbit::outside(vec3 eye) const {
  eye.y = glm::max(eye.y, floorAt(core::flat(eye), 3));
  for (const world::Solid& solid : posts_) {
    const float depth = kEyeRoom - world::distanceTo(solid, core::flat(eye));
    if (depth <= 0) continue;
    // The nudge eases off above and below, so that it never jumps.
    const float level = core::saturate(2 * glm::min(eye.y - solid.bottom, solid.top - eye.y) + 1.2F);
    eye += core::lifted(world::outwardFrom(solid, core::flat(eye)) * (depth * level), 0);
  }
  eye.y = glm::max(eye.y, floorAt(core::flat(eye), 3));
  return eye;
}

vec3 Orbit::freeEye(int orientation, float blend) const {
  const Framing& framing = kFramings[orientation];
  const float closeness = closeness_.at(blend);
  const float pitch =
      glm::max(between(framing.pitch, closeness) * (1 + tilt_.at(blend)) + playersTilt_, radians(7));
  const vec3 boom = towardEye(core::mixAngle(headingBefore_, heading_, blend), pitch);
  return aim_.at(blend) + core::lifted(aside_.at(blend), 0) + boom * between(framing.distance, closeness);
}

float Orbit::liftFor(int orientation) const {
  const vec3 eye = freeEye(orientation, 1);
  return glm::max(floorAt(core::flat(eye), 0.7F) + 0.8F - eye.y, 0.0F);
}

vec2 Orbit::blockageOf(int orientation) const {
  const vec3 eye = camera(1, kFramings[orientation].aspect).eye;
  const vec3 offstage = subject_.value + glm::normalize(eye - subject_.value) * kStage;
  const bool hidden = world::sightShare(screens_, subject_.value, eye, 0.05F) < 1 ||
                      world::sightShare(posts_, subject_.value, eye, 0.05F) < 1;
  const bool cluttered = world::sightShare(posts_, offstage, eye, 0.7F) < 1 ||
                         world::sightShare(buildings_, offstage, eye, 0.7F) < 1;
  return {hidden ? 1 : 0, hidden || cluttered ? 1 : 0};
}

void Orbit::restart() {
  heading_ = headingBefore_ = core::kPi;
  playersTilt_ = 0;
  swing_.snap(0);
}

void Orbit::settle(const Shot& shot) {
  aside_.snap(shot.aside);
  subject_.snap(shot.subject);
  aim_.snap(shot.subject);
  closeness_.snap(shot.closeness);
  tilt_.snap(shot.tilt);
  indoors_.snap(shot.indoors ? 1 : 0);
  for (int orientation = 0; orientation < 2; ++orientation) {
    rigs_[orientation].lift.snap(liftFor(orientation));
    rigs_[orientation].blocked.snap(blockageOf(orientation));
  }
}

void Orbit::tick(const Shot& shot, vec2 look) {
  headingBefore_ = heading_;
  swing_.follow(shot.heading && look == vec2(0) ? 2 * core::wrapAngle(*shot.heading - heading_) : 0, 1.8F);
  heading_ = core::wrapAngle(heading_ - look.x + swing_.value * core::kTickSeconds);
  playersTilt_ = glm::clamp(playersTilt_ + look.y * 0.5F, radians(-9), radians(25));

  const vec3 step = shot.subject - subject_.value;
  subject_ = {shot.subject, glm::length(step) > 0.3F ? vec3(0) : step / core::kTickSeconds};
  // Aiming ahead by more than the spring lags shows a running raccoon where it is going.
  aim_.follow(shot.subject + subject_.velocity * vec3(0.42F, 0, 0.42F), 1.1F);
  aside_.follow(shot.aside * (1 - core::saturate(glm::length(subject_.velocity) / 6)), 0.5F);
  closeness_.follow(shot.closeness, 0.4F);
  tilt_.follow(shot.tilt, 0.6F);
  indoors_.follow(shot.indoors ? 1 : 0, 2);
  for (int orientation = 0; orientation < 2; ++orientation) {
    Rig& rig = rigs_[orientation];
    rig.lift.follow(liftFor(orientation), 1);
    const vec2 blocked = blockageOf(orientation);
    rig.blocked.follow(blocked, blocked.x > rig.blocked.value.x ? 5 : 2.5F);
  }
}

scene::Camera Orbit::camera(float blend, float aspect) const {
  const int orientation = orientationOf(aspect);
  const Framing& framing = kFramings[orientation];
  const vec3 aim = aim_.at(blend) + core::lifted(aside_.at(blend), 0);
  const vec3 lifted = freeEye(orientation, blend) + core::kUp * rigs_[orientation].lift.at(blend);
  const vec3 centre = aim_.at(blend);
  const vec3 eye = outside(centre + core::limited(lifted - centre, kWidest));
  const vec3 up = core::squareTo(glm::normalize(aim - eye), core::kUp);
  return {eye, aim + up * (framing.lead * glm::distance(eye, aim)), framing.fieldOfView, aspect, kNearPlane};
}

scene::Clearing Orbit::clearing(const scene::Camera& camera, float blend) const {
  const vec2 blocked = glm::clamp(rigs_[orientationOf(camera.aspect)].blocked.at(blend), 0.0F, 1.0F);
  const float indoors = core::saturate(indoors_.at(blend));
  const vec3 subject = subject_.at(blend) - core::kUp * 0.25F;
  const float distance = glm::distance(camera.eye, subject);
  const float along = kStage * (1 - blocked.x);
  const scene::Clearing outdoors{glm::mix(subject, camera.eye, along / distance),
                                 2.3F * blocked.y * (1 - along / distance)};
  // Indoors, the whole building is cut off just above everybody's heads.
  const vec3 beyond = core::lifted(core::flat(subject) + core::forward(heading_) * 2.2F, 2.15F);
  const float radius = glm::mix(outdoors.radius, 22.0F, indoors);
  // It never shuts altogether, because it also clears the wires that pass the lens.
  return {glm::mix(outdoors.center, beyond, indoors), glm::max(radius, 0.01F)};
}

}  // namespace corner
