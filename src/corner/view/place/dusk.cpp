#include "corner/view/place/dusk.h"

#include "core/random.h"
#include "corner/view/art.h"
#include "kit/look_file.h"

namespace corner {
namespace {

// Just beyond the last trees: any further, and the fog would have it.
constexpr float kSkyDistance = 175;

vec3 toward(float heading, float elevation) {
  return core::lifted(core::forward(heading) * core::cos(elevation), core::sin(elevation));
}

Dusk readDusk(const core::Node& node, const scene::Look& base) {
  Dusk dusk{base};
  scene::Look& look = dusk.look;
  const auto change = [&](const char* key, vec3& light) {
    if (const core::Node value = node[key]) light = kit::readLight(value);
  };
  change("above", look.outdoors.above);
  change("below", look.outdoors.below);
  change("key", look.key);
  change("horizon", look.sky.horizon);
  change("middle", look.sky.middle);
  change("zenith", look.sky.zenith);
  change("glow", look.sky.glow);
  change("cloud", look.sky.cloud);
  change("fog", look.fog);
  look.sky.stars = node["stars"].numberOr(look.sky.stars, 0, 8);
  if (const core::Node heading = node["keyHeading"]) {
    look.towardKey =
        toward(core::radians(heading.number(0, 360)), core::radians(node["keyElevation"].number(5, 90)));
  }
  const core::Node sun = node["sun"];
  dusk.sunHeading = core::radians(sun["heading"].number(0, 360));
  dusk.sunElevation = core::radians(sun["elevation"].number(0, 90));
  dusk.sunSize = core::radians(sun["size"].number(0, 20));
  dusk.sunColor = kit::readLight(sun["color"]);
  dusk.lamps = node["lamps"].integer(1, kLamps);
  dusk.lightningTicks = core::ticks(node["lightning"].number(2, 600));
  return dusk;
}

void addToSky(scene::Frame& frame, vec3 direction, vec2 angles, vec3 color, float opacity,
              scene::SpriteShape shape) {
  const vec3 across = glm::normalize(glm::cross(direction, core::kUp));
  frame.addSprite(kGlows, {frame.camera.eye + direction * kSkyDistance, across * (angles.x * kSkyDistance),
                           glm::cross(across, direction) * (angles.y * kSkyDistance), color, opacity, shape,
                           shape == scene::SpriteShape::Soft ? 1.0F : 0.0F});
}

}  // namespace

std::array<Dusk, kEvenings> readDusks(const core::Node& file, const scene::Look& base) {
  std::array<Dusk, kEvenings> dusks;
  const std::vector<core::Node> nodes = file.items(kEvenings);
  for (size_t index = 0; index < nodes.size() && index < dusks.size(); ++index) {
    dusks[index] = readDusk(nodes[index], base);
  }
  return dusks;
}

void lightEvening(scene::Frame& frame, const Dusk& dusk, float spent) {
  scene::Look& look = frame.look;
  look = dusk.look;
  look.key *= 1 - 0.3F * spent;
  look.outdoors.above *= 1 - 0.08F * spent;
  look.sky.middle = glm::mix(look.sky.middle, look.sky.zenith, 0.22F * spent);
  look.sky.cloud *= 1 - 0.2F * spent;
  look.sky.stars *= 1 + spent;
}

void describeSky(scene::Frame& frame, const Dusk& dusk, bool lightning) {
  using scene::SpriteShape;
  const vec3 sun = toward(dusk.sunHeading, dusk.sunElevation);
  addToSky(frame, sun, vec2(4.5F, 3) * dusk.sunSize, dusk.sunColor, 0.16F, SpriteShape::Soft);
  addToSky(frame, sun, vec2(dusk.sunSize), dusk.sunColor, 1, SpriteShape::Disc);

  // One swell of light, low in the north, too far off to hear.
  const int moment = frame.tick + dusk.lightningTicks / 2;
  const float age = (static_cast<float>(moment % dusk.lightningTicks) + frame.blend) / 26;
  if (!lightning || age >= 1) return;
  core::Random random(moment / dusk.lightningTicks);
  const float heading = core::kPi + random.between(-0.7F, 0.7F);
  const float strength = glm::min(8 * age, 1.0F) * (1 - age) * (1 - age);
  for (int cloud = 0; cloud < 3; ++cloud) {
    const vec3 spread = random.spread();
    addToSky(frame, toward(heading + 0.09F * spread.x, 0.07F + 0.03F * spread.y), {0.14F, 0.055F},
             vec3(1, 0.9F, 0.85F), 0.4F * strength, SpriteShape::Soft);
  }
}

}  // namespace corner
