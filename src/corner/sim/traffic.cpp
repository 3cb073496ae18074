#include "corner/sim/traffic.h"

namespace corner {
namespace {

constexpr float kCarHalfWidth = 0.85F;
constexpr float kBraking = 7;
constexpr float kPullingAway = 3.5F;
// Wide enough for a person to cross between two cars.
constexpr float kStoppingGap = 1.2F;

world::Solid solidOf(const Rules& rules, const Car& car) {
  return {carPosition(rules, car), {kCarHalfLength - kCarHalfWidth, 0}, {1, 0}, kCarHalfWidth, 0, 1.5F};
}

// How far a car may still go.
float roomAhead(const Evening& evening, const Car& car) {
  const State& state = evening.state;
  const Lane& lane = evening.rules.traffic.lanes[car.lane];
  const float nose = car.along + kCarHalfLength;
  float room = 1000;
  const auto stopFor = [&](vec2 point) {
    const float gap = point.x * lane.direction - nose;
    if (gap > -0.3F && std::abs(point.y - lane.z) < kCarHalfWidth + 0.45F)
      room = glm::min(room, gap - kStoppingGap);
  };
  stopFor(state.raccoon.position);
  for (const Prop& prop : state.props) stopFor(prop.position);
  for (const Official& official : state.officials) {
    stopFor(official.position);
    if (official.activity == Activity::Halt) stopFor({lane.stopLine + lane.direction * kStoppingGap, lane.z});
  }
  for (const Car& other : state.cars) {
    if (other.lane == car.lane) stopFor({(other.along - kCarHalfLength) * lane.direction, lane.z});
  }
  return glm::max(room, 0.0F);
}

void sendCar(Evening& evening, int lane, float along) {
  State& state = evening.state;
  const TrafficRules& rules = evening.rules.traffic;
  state.nextCarTicks[lane] = core::ticks(state.random.between(rules.gapSeconds.x, rules.gapSeconds.y));
  const auto inTheWay = [&](const Car& car) { return car.lane == lane && car.along < along + 12; };
  if (std::ranges::none_of(state.cars, inTheWay))
    state.cars.push({state.carsSent++, lane, along, rules.cruise});
}

}  // namespace

vec2 carPosition(const Rules& rules, const Car& car) {
  const Lane& lane = rules.traffic.lanes[car.lane];
  return {car.along * lane.direction, lane.z};
}

int queueLength(const State& state) {
  return static_cast<int>(
      std::ranges::count_if(state.cars, [](const Car& car) { return car.stoppedTicks > 0; }));
}

vec2 clearOfCars(const Evening& evening, vec2 position) {
  for (const Car& car : evening.state.cars) {
    const world::Solid solid = solidOf(evening.rules, car);
    const float overlap = kBody.radius - world::distanceTo(solid, position);
    if (overlap > 0) position += world::outwardFrom(solid, position) * glm::min(overlap, 0.2F);
  }
  return position;
}

vec2 aroundCars(const Evening& evening, vec2 position, vec2 direction) {
  for (const Car& car : evening.state.cars) {
    const world::Solid solid = solidOf(evening.rules, car);
    const vec2 outward = world::outwardFrom(solid, position);
    if (world::distanceTo(solid, position) > kBody.radius + 0.15F || glm::dot(direction, outward) > -0.1F)
      continue;
    // Keeping the car on the side that it is already on is a choice that each step confirms.
    const bool carOnRight = glm::dot(solid.center - position, core::rightOf(direction)) > 0;
    return core::rightOf(outward) * (carOnRight ? 1.0F : -1.0F);
  }
  return direction;
}

void startTraffic(Evening& evening) {
  for (int lane = 0; lane < std::ssize(evening.rules.traffic.lanes); ++lane) {
    sendCar(evening, lane, evening.state.random.between(-kRoadEnd, -55));
  }
}

void tickTraffic(Evening& evening) {
  State& state = evening.state;
  for (Car& car : state.cars) {
    const float room = roomAhead(evening, car);
    const float safe =
        glm::min(evening.rules.traffic.cruise, room < 0.02F ? 0 : std::sqrt(2 * kBraking * room));
    car.speed = glm::min(safe, car.speed + kPullingAway * core::kTickSeconds);
    car.along += car.speed * core::kTickSeconds;
    car.stoppedTicks = car.speed < 0.3F ? car.stoppedTicks + 1 : 0;
  }
  state.cars.removeIf([](const Car& car) { return car.along > kRoadEnd; });
  for (int lane = 0; lane < std::ssize(evening.rules.traffic.lanes); ++lane) {
    if (--state.nextCarTicks[lane] <= 0) sendCar(evening, lane, -kRoadEnd);
  }
}

}  // namespace corner
