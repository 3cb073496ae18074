#include "ship/view/plant/puddles.h"

#include "ship/sim/plumbing.h"
#include "ship/sim/sailors.h"

namespace ship {
namespace {

// The ceiling's lights, as streaks that slide across the water as the eye moves.
void addGlints(scene::Frame& frame, vec3 center, float radius, float seconds) {
  const vec2 toEye = core::normalizedOr(core::flat(frame.camera.eye - center), vec2(0, 1));
  const vec3 along = core::lifted(toEye, 0);
  const vec3 across = core::lifted(core::rightOf(toEye), 0);
  // Across, along and length.
  for (const vec3 glint :
       {vec3(-0.2F, -0.32F, 0.34F), vec3(-0.05F, -0.16F, 0.2F), vec3(0.26F, 0.2F, 0.14F)}) {
    const float waver = 0.03F * core::sin(seconds * 3 + glint.y * 20);
    frame.addSprite("sheen", {center + (across * (glint.x + waver) + along * glint.y) * radius,
                              across * (glint.z * radius), along * (0.035F * radius), kFoam * 1.6F, 0.6F,
                              scene::SpriteShape::Disc});
  }
}

void addRipples(scene::Frame& frame, vec3 center, float radius, float seconds) {
  for (uint32_t ring = 0; ring < 6; ++ring) {
    const float cycle = seconds * 1.3F + static_cast<float>(ring) / 6;
    core::Random place(static_cast<uint32_t>(cycle) * 6 + ring);
    const float age = glm::fract(cycle);
    scene::Sprite ripple = scene::Frame::decal(center + place.spread() * vec3(0.38F, 0, 0.38F) * radius,
                                               0.02F + 0.26F * age * radius, kFoam * 1.3F, 0.6F * (1 - age));
    ripple.shape = scene::SpriteShape::Ring;
    frame.addSprite("sheen", ripple);
  }
}

}  // namespace

void describePuddles(const Moment& now, scene::Frame& frame) {
  const float seconds = now.seconds(frame.blend);
  for (int index = 0; index < now.fittingCount(); ++index) {
    const FittingState& state = now.state.fittings[index];
    const bool brimming = state.fault == FaultKind::BowlClog;
    if (state.puddle <= 0 && !brimming) continue;
    const vec3 center =
        now.onDeck(brimming ? now.fitting(index).front(0.4F) : puddleCenter(now.fitting(index)));
    const float radius =
        brimming ? 0.5F * std::sqrt(core::saturate(static_cast<float>(state.faultAge) / core::ticks(4)))
                 : 0.9F * puddleRadius(state);
    const float wobble = 0.02F * core::sin(seconds * 2.3F);
    now.show.add(frame, Prop::Puddle,
                 core::placed(center + core::kUp * 0.002F, static_cast<float>(index)) *
                     core::scaled({radius * (1 + wobble), 1, radius * (1 - wobble)}));
    addGlints(frame, center + core::kUp * 0.02F, radius, seconds);
    if (brimming || leaking(now.rules, now.state, index))
      addRipples(frame, center + core::kUp * 0.02F, radius, seconds);
  }
}

}  // namespace ship
