#include "corner/view/orbit.h"

namespace corner {
namespace {

using core::radians;

// Each pair is the widest, then the closest.
struct Framing {
  float fieldOfView;
  vec2 distance;
  vec2 pitch;
  // How far above the raccoon it looks, so that more is seen ahead than behind.
  float lead;
};

constexpr std::array<Framing, 2> kFramings{{
    {radians(68), {Orbit::kWidest, 11.6F}, {radians(25), radians(32)}, radians(6)},
    {radians(47), {Orbit::kWidest, 8.1F}, {radians(18), radians(24)}, radians(6)},
}};
constexpr float kSteepest = radians(82);
constexpr float kNearPlane = 0.15F;
constexpr float kEyeRoom = 0.24F;
// Lines of sight keep this far from things: little enough that a raccoon against a corner is still outside.
constexpr float kMargin = 0.16F;

float between(vec2 ends, float share) { return glm::mix(ends.x, ends.y, share); }

vec3 towardEye(float heading, float pitch) {
  return core::lifted(core::forward(heading) * -core::cos(pitch), core::sin(pitch));
}

vec3 outside(std::span<const world::Solid> solids, vec3 eye) {
  for (const world::Solid& solid : solids) {
    const float depth = kEyeRoom - world::distanceTo(solid, core::flat(eye));
    if (depth > 0 && eye.y > solid.bottom - kEyeRoom && eye.y < solid.top + kEyeRoom) {
      eye += core::lifted(world::outwardFrom(solid, core::flat(eye)) * depth, 0);
    }
  }
  return eye;
}

}  // namespace

Orbit::Orbit(std::span<const world::Solid> solids) : solids_(solids) {
  for (const world::Solid& solid : solids) {
    const vec2 size = solid.half + solid.radius;
    if (glm::max(size.x, size.y) > 0.38F) screens_.push_back(solid);
    if (glm::max(size.x, size.y) > 1.9F && solid.top > 2.5F) buildings_.push_back(solid);
  }
}

void Orbit::restart() {
  heading_ = headingBefore_ = core::kPi;
  tilt_ = 0;
}

float Orbit::clearPitch(vec3 subject, int orientation) const {
  const Framing& framing = kFramings[orientation];
  const float wanted = between(framing.pitch, closeness_.value) + tilt_;
  const float distance = between(framing.distance, closeness_.value);
  const vec3 aim = aim_.value + core::lifted(aside_.value, 0);
  float best = wanted;
  float bestShare = 0;
  for (int step = 0; bestShare < 1; ++step) {
    const float pitch = wanted + radians(3) * static_cast<float>(step);
    if (pitch > kSteepest) break;
    const float share =
        world::sightShare(screens_, subject, aim + towardEye(heading_, pitch) * distance, kMargin + 0.04F);
    if (share <= bestShare) continue;
    best = pitch;
    bestShare = share;
  }
  return best;
}

void Orbit::settle(const Shot& shot) {
  const auto [subject, closeness, aside] = shot;
  aside_.snap(aside);
  subject_.snap(subject);
  aim_.snap(subject);
  closeness_.snap(closeness);
  for (int orientation = 0; orientation < 2; ++orientation)
    pitch_[orientation].snap(clearPitch(subject, orientation));
}

void Orbit::tick(const Shot& shot, vec2 look) {
  const auto [subject, closeness, aside] = shot;
  aside_.follow(aside, 0.5F);
  headingBefore_ = heading_;
  heading_ = core::wrapAngle(heading_ - look.x);
  tilt_ = glm::clamp(tilt_ + look.y * 0.5F, radians(-9), radians(25));
  const vec3 velocity = core::limited((subject - subject_.value) / core::kTickSeconds, 5);
  subject_ = {subject, velocity};
  // Aiming ahead by as much as the spring lags keeps a running raccoon in the middle of a narrow screen.
  aim_.follow(subject + vec3(velocity.x, 0, velocity.z) * 0.3F, 1.2F);
  closeness_.follow(closeness, 0.4F);
  for (int orientation = 0; orientation < 2; ++orientation) {
    const float pitch = clearPitch(subject, orientation);
    pitch_[orientation].follow(pitch, pitch > pitch_[orientation].value ? 1.6F : 0.7F);
  }
}

scene::Camera Orbit::camera(float blend, float aspect) const {
  const int orientation = aspect < 1 ? 0 : 1;
  const Framing& framing = kFramings[orientation];
  const float heading = core::mixAngle(headingBefore_, heading_, blend);
  const float pitch = pitch_[orientation].at(blend);
  const vec3 subject = subject_.at(blend);
  const vec3 boom = towardEye(heading, pitch) * between(framing.distance, closeness_.at(blend));
  const vec3 aim = aim_.at(blend) + core::lifted(aside_.at(blend), 0);
  const vec3 wanted = core::limited(aim + boom - subject, kWidest);

  // Until the climb catches up, rise at once, and no further than it takes. Straight overhead is always
  // clear, because nothing can be walked under.
  const auto eyeAt = [&](float rise) {
    return outside(solids_, subject + glm::mix(wanted, core::kUp * glm::length(wanted), rise));
  };
  const auto isClear = [&](float rise) {
    return world::sightShare(buildings_, subject, eyeAt(rise), kMargin) == 1;
  };
  float blocked = 0;
  float rise = isClear(0) ? 0 : 1;
  while (rise - blocked > 0.002F) {
    const float halfway = (blocked + rise) / 2;
    (isClear(halfway) ? rise : blocked) = halfway;
  }
  const vec3 eye = eyeAt(rise);
  const vec3 middle = glm::mix(aim, subject, rise);
  const vec3 up = towardEye(heading, pitch + core::kPi / 2);
  return {eye, middle + up * (framing.lead * glm::distance(eye, middle)), framing.fieldOfView, aspect,
          kNearPlane};
}

}  // namespace corner
