#include "corner/view/place/street.h"

#include "core/color.h"
#include "corner/sim/traffic.h"

namespace corner {
namespace {

constexpr float kWheelRadius = 0.33F;

vec2 drawnAt(const Evening& evening, Car car, float blend) {
  // Under the newsletter the street stands still, though its cars keep their speed.
  if (!evening.won()) car.along -= car.speed * core::kTickSeconds * (1 - blend);
  return carPosition(evening.rules, car);
}

// Its bones are a root, a body and two axles.
std::span<scene::Bone> addVehicle(scene::Frame& frame, int model, const mat4& place, float travelled,
                                  bool shadow) {
  const std::span<scene::Bone> bones = frame.addActor(model, place, shadow);
  for (scene::Bone& axle : bones.subspan(2)) axle.transform *= core::turned({travelled / kWheelRadius, 0, 0});
  frame.blobs.push({vec3(place[3]) + core::kUp * 0.03F, vec3(place[0]) * 1.5F, vec3(place[2]) * 2.8F,
                    vec3(0.012F, 0.018F, 0.03F), 0.7F});
  return bones;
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

void describeSignals(scene::Frame& frame, Signal showing, const Art& art) {
  constexpr std::array<uint32_t, 3> kColors{0x70F060, 0xFFB030, 0xFF4030};
  const auto lens = static_cast<size_t>(showing);
  for (const vec3 signal : art.markers.signals) {
    for (const vec2 face : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
      const vec3 center = signal + core::lifted(face * 0.265F, 0.38F * (static_cast<float>(lens) - 1));
      // A signal that the clearing has faded must not leave its far lenses hanging in the air.
      if (glm::dot(face, core::flat(frame.camera.eye - center)) < 0) continue;
      frame.addSprite(kGlows, {center, core::lifted(core::rightOf(face) * 0.14F, 0), core::kUp * 0.14F,
                               core::hexColor(kColors[lens]) * 1.6F, 1, scene::SpriteShape::Disc});
    }
  }
}

// Seven bars: three across, from the top, and then the uprights.
void addDigit(scene::Frame& frame, vec3 center, float facing, int digit, vec3 color) {
  constexpr std::array<uint8_t, 10> kBars{0x7D, 0x50, 0x37, 0x57, 0x5A, 0x4F, 0x6F, 0x51, 0x7F, 0x5F};
  constexpr std::array<vec2, 7> kPlaces{vec2(0, 2), vec2(0, 0),   vec2(0, -2), vec2(-1, 1),
                                        vec2(1, 1), vec2(-1, -1), vec2(1, -1)};
  for (unsigned bar = 0; bar < kPlaces.size(); ++bar) {
    if ((kBars[digit] >> bar & 1U) == 0) continue;
    const vec2 half = bar < 3 ? vec2(0.15F, 0.035F) : vec2(0.035F, 0.15F);
    frame.addSprite(kGlows, {center + vec3(kPlaces[bar] * vec2(0.12F * facing, 0.12F), 0),
                             {half.x, 0, 0},
                             {0, half.y, 0},
                             color,
                             1,
                             scene::SpriteShape::Square});
  }
}

void describeSpeedSign(scene::Frame& frame, const State& state, const Art& art, bool reducedMotion) {
  const bool flashing = state.signFlashTicks > 0;
  if (state.signReading == 0 || (flashing && !reducedMotion && state.signFlashTicks % 30 < 9)) return;
  const vec3 color = core::hexColor(flashing ? 0xFF4030 : 0xFFB030) * 2.2F;
  const int reading = glm::clamp(state.signReading, 0, 99);
  for (const float facing : {1.0F, -1.0F}) {
    const vec3 face = art.markers.speedDisplay + vec3(0, 0, 0.085F * facing);
    if (reading > 9) addDigit(frame, face - vec3(0.2F * facing, 0, 0), facing, reading / 10, color);
    addDigit(frame, face + vec3(0.2F * facing, 0, 0), facing, reading % 10, color);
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
  van_.moveTo(core::lifted(evening.state.vanHere ? evening.state.van : evening.rules.story.vanFrom, 0));
}

void Street::describeVehicles(scene::Frame& frame, const Evening& evening, const Art& art,
                              bool shadows) const {
  for (const Car& car : evening.state.cars) {
    const float direction = evening.rules.traffic.lanes[car.lane].direction;
    const vec2 position = drawnAt(evening, car, frame.blend);
    // Far down the road it dwindles, as if over a rise.
    const float size = core::saturate((kRoadEnd - std::abs(car.along)) / 14);
    const mat4 place =
        core::placed(core::lifted(position, 0), direction * core::kPi / 2) * core::scaled(vec3(size));
    scene::Bone& body = addVehicle(frame, art.models.car, place, position.x * direction,
                                   shadows && std::abs(car.along) < 24)[1];
    const float dive = suspensions_[car.serial % suspensions_.size()].dive.at(frame.blend);
    body.transform = place * core::turned({dive, 0, 0});
    body.tint = art.carPaints[car.serial % art.carPaints.size()];
  }
  if (!evening.state.vanHere) return;
  const StoryRules& story = evening.rules.story;
  const vec3 van = van_.at(frame.blend);
  addVehicle(frame, art.models.van, core::placed(van, core::headingOf(story.vanTo - story.vanFrom)),
             glm::distance(core::flat(van), story.vanFrom), true);
}

void describeStreetLights(scene::Frame& frame, const Evening& evening, const Art& art, bool reducedMotion) {
  describeHeadlights(frame, evening);
  describeSignals(frame, evening.state.signal, art);
  describeSpeedSign(frame, evening.state, art, reducedMotion);
}

}  // namespace corner
