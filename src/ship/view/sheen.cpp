#include "ship/view/sheen.h"

#include "core/random.h"

namespace ship {
namespace {

constexpr int kMotesPerTube = 14;
// The share of its shine that the deck has lost by age 1.
constexpr float kWaxLoss = 0.85F;

void addLight(scene::Frame& frame, scene::Sprite sprite) {
  sprite.additive = 1;
  frame.addSprite("sheen", sprite);
}

// Where a mirror would show the tube, smeared toward the eye as wax smears it.
void addStreak(scene::Frame& frame, vec3 tube, float deck, vec3 color) {
  const vec3 eye = frame.camera.eye;
  if (eye.y - deck <= 0.1F) return;
  const vec2 span = core::flat(tube - eye);
  const float share = (eye.y - deck) / (eye.y + tube.y - 2 * deck);
  const float distance = glm::length(span) * share;
  const vec2 along = core::normalizedOr(span, vec2(0, 1));
  const vec3 center = core::lifted(core::flat(eye) + span * share, deck + 0.018F);
  // A grazing view reflects more.
  const float strength = glm::mix(0.04F, 0.24F, core::saturate(distance / 3.5F));
  const vec3 across = core::lifted(core::rightOf(along), 0);
  const auto smear = [&](float aside, float width, float length, float opacity) {
    addLight(frame,
             {center + across * aside, across * width, core::lifted(along * length, 0), color, opacity});
  };
  smear(0, 0.36F, 0.4F + 0.3F * distance, strength * 0.4F);
  smear(0, 0.2F, 0.14F + 0.13F * distance, strength * 0.7F);
  // The buffer leaves grooves, and each draws the light out by its own length.
  for (const vec2 groove :
       {vec2(-0.12F, 0.8F), vec2(-0.045F, 1.15F), vec2(0.035F, 0.9F), vec2(0.11F, 1.05F)}) {
    smear(groove.x, 0.06F, groove.y * (0.3F + 0.3F * distance), strength * 0.16F);
  }
}

void addMotes(scene::Frame& frame, vec3 tube, uint32_t seed, int count, float seconds) {
  core::Random random(seed);
  for (int mote = 0; mote < count; ++mote) {
    const vec3 home = random.spread();
    const float phase = seconds * 0.25F + random.between(0, core::kTau);
    const vec3 drift(core::sin(phase), core::sin(phase * 0.7F + 2), core::cos(phase * 0.9F));
    const vec3 position = tube + vec3(0, -0.75F, 0) + home * vec3(0.7F, 0.5F, 0.9F) + drift * 0.14F;
    const float near = core::saturate(glm::distance(position, frame.camera.eye) - 0.5F);
    addLight(frame, frame.billboard(position, 0.008F, vec3(1, 0.95F, 0.8F), near * (0.5F + 0.3F * drift.x)));
  }
}

// 1 in a lamp's own room, fading through its doorway. The whole passage counts as one room.
float inSight(const world::Level& level, const world::Cell& room, vec3 eye) {
  vec3 outside = room.bounds.nearest(eye) - eye;
  if (room.id.starts_with("passage")) outside.z = glm::max(eye.z - level.outdoorBounds.min.z, 0.0F);
  return core::saturate(1 - glm::length(outside) / 0.5F);
}

}  // namespace

void addSheen(scene::Frame& frame, const Mood& mood, float share) {
  const vec3 eye = frame.camera.eye;
  const float wax = 1 - kWaxLoss * mood.age;
  for (int index = 0; index < frame.lightColors.size(); ++index) {
    const scene::Light& lamp = frame.stage->lights[index];
    const world::Cell& room = frame.stage->level.cells[lamp.cell];
    const vec3 color = frame.lightColors[index] * inSight(frame.stage->level, room, eye);
    if (color == vec3(0)) continue;
    if (lamp.id.find("tube-") == std::string::npos) {
      // Drawn toward the eye, clear of the wall that the lamp is on.
      const vec3 center = lamp.position + core::limited(eye - lamp.position, 0.35F);
      const float far = core::saturate(glm::distance(eye, lamp.position) - 0.6F);
      if (lamp.downward > 0) addLight(frame, frame.billboard(center, 0.34F, color, 0.07F * far));
      continue;
    }
    addStreak(frame, lamp.position, room.bounds.min.y, color * wax);
    const vec3 glass = lamp.position + core::kUp * 0.02F;
    addLight(frame, frame.streak(glass - vec3(0.42F, 0, 0), glass + vec3(0.42F, 0, 0), 0.2F, color, 0.15F));
    if (glm::distance(eye, lamp.position) > 8 || mood.blackout > 0.5F) continue;
    addMotes(frame, lamp.position, index, static_cast<int>(kMotesPerTube * share), mood.seconds);
  }
}

}  // namespace ship
