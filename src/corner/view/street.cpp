#include "corner/view/street.h"

#include "core/color.h"
#include "core/transform.h"
#include "corner/sim/traffic.h"
#include "corner/view/effects.h"

namespace corner {
namespace {

// Lamps that are already burning, and the one that strikes as play begins.
constexpr int kOpeningLamps = 2;

float secondsOf(const scene::Frame& frame) {
  return (static_cast<float>(frame.tick % 216000) + frame.blend) * core::kTickSeconds;
}

void addGlow(scene::Frame& frame, vec3 center, float radius, vec3 color, float opacity,
             scene::SpriteShape shape = scene::SpriteShape::Soft) {
  scene::Sprite sprite = frame.billboard(center, radius, color, opacity);
  sprite.shape = shape;
  sprite.additive = shape == scene::SpriteShape::Soft ? 1 : 0;
  frame.addSprite(kGlows, sprite);
}

vec2 drawnAt(const Evening& evening, Car car, float blend) {
  car.along -= car.speed * core::kTickSeconds * (1 - blend);
  return carPosition(evening.rules, car);
}

// Negative until it strikes.
float secondsBurning(const State& state, int lamp) {
  if (lamp < kOpeningLamps)
    return static_cast<float>(state.tick) * core::kTickSeconds + (lamp == 0 ? 0.9F : 60);
  auto doneAt = state.doneAt;
  doneAt.removeIf([](int tick) { return tick == kNone; });
  std::ranges::sort(doneAt);
  const int task = lamp - kOpeningLamps;
  return task < doneAt.size() ? static_cast<float>(state.tick - doneAt[task]) * core::kTickSeconds - 0.5F
                              : -1;
}

void addMoths(scene::Frame& frame, vec3 lamp, int count) {
  const float seconds = secondsOf(frame);
  for (int moth = 0; moth < count; ++moth) {
    core::Random random(moth * 31 + static_cast<int>(lamp.x * 7));
    const vec3 rates = random.spread() * 1.6F + vec3(3.4F);
    const vec3 phases = random.spread() * core::kPi;
    const vec3 offset(core::sin(seconds * rates.x + phases.x),
                      0.6F * core::sin(seconds * rates.y + phases.y) - 0.6F,
                      core::sin(seconds * rates.z + phases.z));
    addGlow(frame, lamp + offset * 0.7F, 0.036F + 0.012F * core::sin(seconds * 40 + phases.x),
            vec3(1.5F, 1.25F, 0.8F), 0.9F, scene::SpriteShape::Disc);
  }
}

}  // namespace

void Street::tick(const Evening& evening) {
  for (const Car& car : evening.state.cars) {
    Suspension& suspension = suspensions_[car.serial % suspensions_.size()];
    const float braking = (suspension.speed - car.speed) / core::kTickSeconds;
    suspension.dive.follow(glm::clamp(braking * 0.009F, -0.03F, 0.6F), 1.8F, 0.25F);
    suspension.speed = car.speed;
  }
}

void Street::describeCars(scene::Frame& frame, const Evening& evening, const Art& art, bool shadows) const {
  for (const Car& car : evening.state.cars) {
    const float direction = evening.rules.traffic.lanes[car.lane].direction;
    const vec2 position = drawnAt(evening, car, frame.blend);
    // Far down the road it dwindles, as if over a rise.
    const float size = core::saturate((kRoadEnd - std::abs(car.along)) / 14);
    const mat4 place =
        core::placed(core::lifted(position, 0), direction * core::kPi / 2) * core::scaled(vec3(size));
    const float dive = suspensions_[car.serial % suspensions_.size()].dive.at(frame.blend);
    scene::Bone& body = frame.addActor(art.carModel, place, shadows && std::abs(car.along) < 18)[art.carBody];
    body.transform = place * core::turned({dive, 0, 0});
    body.tint = art.carPaints[car.serial % art.carPaints.size()];
    scene::Sprite blob =
        scene::Frame::decal(core::lifted(position, 0.03F), size, vec3(0.012F, 0.018F, 0.03F), 0.7F);
    blob.across *= 2.8F;
    blob.along *= 1.5F;
    frame.blobs.push(blob);
  }
}

void describeLamps(scene::Frame& frame, std::span<scene::Bone> things, const Evening& evening, const Art& art,
                   float share) {
  for (int lamp = 0; lamp < kLamps; ++lamp) {
    const scene::Light& light = frame.stage->lights[art.lamps[lamp]];
    const float seconds = secondsBurning(evening.state, lamp);
    // Sodium strikes a dim pink, stumbles once, and takes its time over gold.
    const float warmth = glm::smoothstep(1.0F, 7.0F, seconds);
    const float strength =
        seconds < 0 || (seconds > 0.3F && seconds < 0.6F) ? 0 : glm::mix(0.3F, 1.0F, warmth);
    const vec3 hue = glm::mix(core::hexColor(0xFF7A96), light.color / glm::max(light.color.r, 1e-3F), warmth);
    frame.lightColors[art.lamps[lamp]] = hue * light.color.r * strength;
    things[art.rig.lenses[lamp]] = {core::moved(light.position + core::kUp * 0.06F),
                                    strength > 0 ? hue : vec3(0.4F), 5 * strength};
    if (strength == 0) continue;
    addGlow(frame, light.position - core::kUp * 0.1F, 1.15F, hue, 0.5F * strength);
    addMoths(frame, light.position, static_cast<int>((2 + 8 * warmth) * share));
  }
}

void describeHeadlights(scene::Frame& frame, const Evening& evening) {
  for (const Car& car : evening.state.cars) {
    const vec2 ahead(evening.rules.traffic.lanes[car.lane].direction, 0);
    const float strength = core::saturate((40 - std::abs(car.along)) / 10);
    if (strength == 0) continue;
    frame.addSprite(kGlows, {core::lifted(drawnAt(evening, car, frame.blend) + ahead * 4.2F, 0.04F),
                             {2.7F, 0, 0},
                             {0, 0, 1.4F},
                             vec3(1, 0.8F, 0.45F),
                             0.22F * strength,
                             scene::SpriteShape::Soft,
                             1});
  }
}

void describeSignals(scene::Frame& frame, const Evening& evening, const Art& art) {
  const auto halting = [](const Official& official) { return official.activity == Activity::Halt; };
  const bool red = std::ranges::any_of(evening.state.officials, halting);
  const vec3 color = core::hexColor(red ? 0xFF4030 : 0x70F060);
  for (const vec3 signal : art.signals) {
    for (const vec2 face : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
      const vec3 center = signal + core::lifted(face * 0.265F, red ? 0.38F : -0.38F);
      frame.addSprite(kGlows, {center, core::lifted(core::rightOf(face) * 0.14F, 0), core::kUp * 0.14F,
                               color * 1.6F, 1, scene::SpriteShape::Disc});
    }
  }
}

// One to each square of a grid fixed in the world, fading out with distance, so none is seen to arrive.
void describeFireflies(scene::Frame& frame, vec3 around, float share) {
  constexpr float kSquare = 3;
  constexpr int kReach = 4;
  const float seconds = secondsOf(frame);
  const glm::ivec2 middle(glm::floor(core::flat(around) / kSquare));
  for (int row = middle.y - kReach; row <= middle.y + kReach; ++row) {
    for (int column = middle.x - kReach; column <= middle.x + kReach; ++column) {
      core::Random random(row * 977 + column);
      if (random.unit() >= share) continue;
      const vec3 phases = random.spread() * core::kPi;
      const vec3 drift(core::sin(seconds * 0.31F + phases.x), 0.5F * core::sin(seconds * 0.5F + phases.y),
                       core::sin(seconds * 0.23F + phases.z));
      const vec3 position = core::lifted((vec2(column, row) + 0.5F) * kSquare, 1.1F) + drift * 1.3F;
      const float near = core::saturate(kReach - 0.5F - glm::distance(position, around) / kSquare);
      const float blink = core::saturate(0.3F + core::sin(seconds * 1.1F + phases.x * 3));
      if (near * blink > 0) addGlow(frame, position, 0.06F, vec3(1.6F, 1.45F, 0.45F), near * blink);
    }
  }
}

}  // namespace corner
