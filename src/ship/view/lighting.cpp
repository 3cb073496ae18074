#include "ship/view/lighting.h"

#include "game/stage_loader.h"

namespace ship {
namespace {

constexpr const char* kDyingTube = "tube-2";
// Seconds into the cycle, and into its trouble window.
constexpr float kTroubleFrom = 4;
constexpr std::array kCuts{0.45F, 1.2F};
constexpr float kCutLength = 0.1F;
// How far the tube sags between its cuts.
constexpr float kSag = 0.3F;
constexpr float kLeanFloor = 0.72F;

// By age 1. The fill more than makes up for the lamps, so that wear never costs visibility.
constexpr float kFillRise = 0.45F;
// Old tubes are yellower, and no dimmer for it.
constexpr vec3 kTiredPhosphor{1.1F, 1.02F, 0.88F};

// What is left in a blackout.
constexpr vec3 kNightFill{0.13F, 0.2F, 0.38F};
constexpr float kBatteryShare = 0.6F;
constexpr float kGlowShare = 0.2F;
// Eyes open up in the dark.
constexpr float kNightExposure = 1.15F;

}  // namespace

float tubeSignal(const Mood& mood) {
  const float inCycle = mood.seconds - kFlickerCycle * std::floor(mood.seconds / kFlickerCycle);
  const float inTrouble = inCycle - kTroubleFrom;
  if (mood.age < kDyingFrom || inTrouble < 0 || inTrouble > kTroubleWindow) return 1;
  for (const float cut : kCuts) {
    if (!mood.reducedMotion && inTrouble >= cut && inTrouble < cut + kCutLength) return kTubeFloor;
  }
  return 1 - kSag * core::sin(core::kPi * inTrouble / kTroubleWindow);
}

float exposureLean(float signal) { return glm::mix(1.0F, glm::max(signal, kLeanFloor), 0.5F); }

float blackoutDepth(float since, float until) {
  return core::saturate(glm::min(since / 0.25F, until / 0.9F));
}

Lighting::Lighting(core::Reader& reader, const scene::Stage& stage)
    : dyingTube_(game::requireLight(reader, stage, kDyingTube)) {
  for (const scene::Light& light : stage.lights) {
    const auto named = [&](const char* word) { return light.id.find(word) != std::string::npos; };
    circuits_.push_back(named("lantern") ? Circuit::Lantern
                        : named("night") ? Circuit::Battery
                                         : Circuit::Mains);
  }
}

void Lighting::apply(scene::Frame& frame, const Mood& mood) const {
  const float power = 1 - mood.blackout;
  const float wear = 1 - kLampLoss * mood.age;
  const vec3 tint = glm::mix(vec3(1), kTiredPhosphor, mood.age);
  // By Circuit. The lanterns' relays close once the tubes are all but out.
  const std::array shares{tint * wear * power, vec3(wear * glm::mix(kBatteryShare, 1.0F, power)),
                          vec3(glm::smoothstep(0.5F, 1.0F, mood.blackout))};
  for (int light = 0; light < frame.lightColors.size(); ++light)
    frame.lightColors[light] *= shares[static_cast<size_t>(circuits_[light])];

  const float signal = tubeSignal(mood);
  frame.lightColors[dyingTube_] *= signal;

  scene::Look& look = frame.look;
  const vec3 fill = glm::mix(kNightFill, vec3(1), power) * (1 + kFillRise * mood.age);
  for (vec3* part : {&look.indoors.ambient, &look.indoors.above, &look.indoors.below}) *part *= fill;
  look.fog *= glm::mix(kNightFill, vec3(1), power);
  look.glow *= glm::mix(kGlowShare, 1.0F, power);

  // The eye reacts only to a tube that it is near.
  const scene::Light& tube = frame.stage->lights[dyingTube_];
  const float near =
      1 - glm::smoothstep(tube.range, 2 * tube.range, glm::distance(frame.camera.eye, tube.position));
  look.exposure *= glm::mix(kNightExposure, glm::mix(1.0F, exposureLean(signal), near), power);
}

}  // namespace ship
