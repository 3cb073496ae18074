#include "corner/view/place/lamps.h"

#include "core/color.h"
#include "core/random.h"
#include "corner/view/motion.h"

namespace corner {
namespace {

constexpr int kWarm = core::ticks(7);

float warmthOf(int ticks) { return glm::smoothstep(60.0F, float{kWarm}, static_cast<float>(ticks)); }

void addMoths(scene::Frame& frame, vec3 lamp, int count) {
  const float seconds = secondsOf(frame);
  for (int moth = 0; moth < count; ++moth) {
    core::Random random(moth * 31 + static_cast<int>(lamp.x * 7));
    const vec3 rates = random.spread() * 1.6F + vec3(3.4F);
    const vec3 phases = random.spread() * core::kPi;
    const vec3 offset(core::sin(seconds * rates.x + phases.x),
                      0.6F * core::sin(seconds * rates.y + phases.y) - 0.6F,
                      core::sin(seconds * rates.z + phases.z));
    addDot(frame, lamp + offset * 0.7F, 0.026F + 0.01F * core::sin(seconds * 40 + phases.x),
           vec3(1.5F, 1.25F, 0.8F), 0.9F);
  }
}

}  // namespace

void addGlow(scene::Frame& frame, vec3 center, float radius, vec3 color, float opacity) {
  scene::Sprite sprite = frame.billboard(center, radius, color, opacity);
  sprite.additive = 1;
  frame.addSprite(kGlows, sprite);
}

void addDot(scene::Frame& frame, vec3 center, float radius, vec3 color, float opacity) {
  scene::Sprite sprite = frame.billboard(center, radius, color, opacity);
  sprite.shape = scene::SpriteShape::Disc;
  frame.addSprite(kGlows, sprite);
}

void glowUnderLamps(const scene::Frame& frame, std::span<scene::Bone> bones) {
  for (scene::Bone& bone : bones) {
    for (int index = 0; index < frame.lightColors.size(); ++index) {
      bone.glow += 0.55F * core::luminance(frame.lightColors[index]) *
                   frame.stage->lights[index].reaching(bone.transform[3]);
    }
  }
}

void Lamps::appear(const Evening& evening, const Art& art) {
  const int lit = art.dusks[evening.state.evening - 1].lamps + evening.tasksDone();
  for (int lamp = 0; lamp < kLamps; ++lamp) {
    burning_[lamp] = lamp < lit ? std::optional(lamp == 0 ? 0 : kWarm) : std::nullopt;
  }
}

void Lamps::tick(const Evening& evening, const Art& art, const scene::Stage& stage) {
  for (std::optional<int>& ticks : burning_) {
    if (ticks) ticks = glm::min(*ticks + 1, kWarm);
  }
  const auto distanceTo = [&](int lamp) {
    return glm::distance(core::flat(stage.lights[art.lamps[lamp]].position), evening.state.raccoon.position);
  };
  for (const Event& event : evening.state.events) {
    if (event.kind != Event::Kind::TaskDone) continue;
    int nearest = kNone;
    for (int lamp = 0; lamp < kLamps; ++lamp) {
      if (!burning_[lamp] && (nearest == kNone || distanceTo(lamp) < distanceTo(nearest))) nearest = lamp;
    }
    if (nearest != kNone) burning_[nearest] = 0;
  }
}

void Lamps::light(scene::Frame& frame, const Art& art) const {
  for (int lamp = 0; lamp < kLamps; ++lamp) {
    const int ticks = burning_[lamp].value_or(kNone);
    vec3& color = frame.lightColors[art.lamps[lamp]];
    // Sodium strikes a dim pink, stumbles once, and takes its time over gold.
    const bool dark = ticks < 0 || (ticks > 24 && ticks < 44);
    color = dark ? vec3(0) : glm::mix(core::hexColor(0xFF7A96) * (0.35F * color.r), color, warmthOf(ticks));
  }
}

void Lamps::describe(scene::Frame& frame, const Art& art, float mothShare) const {
  for (int lamp = 0; lamp < kLamps; ++lamp) {
    const vec3 color = frame.lightColors[art.lamps[lamp]];
    if (color == vec3(0)) continue;
    const vec3 lens = frame.stage->lights[art.lamps[lamp]].position - core::kUp * 0.1F;
    // One that is about to brush the viewer's face is spared its glare.
    const float glare = glm::smoothstep(3.0F, 7.0F, glm::distance(lens, frame.camera.eye));
    addGlow(frame, lens, 1.3F, color, 0.13F * glare);
    addMoths(frame, lens, static_cast<int>((2 + 8 * warmthOf(*burning_[lamp])) * mothShare * glare));
  }
}

}  // namespace corner
