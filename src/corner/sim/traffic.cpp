#include "corner/sim/traffic.h"

#include "corner/sim/people/people.h"

namespace corner {
namespace {

constexpr float kCarHalfWidth = 0.85F;
constexpr float kBraking = 7;
constexpr float kPullingAway = 3.5F;
// Wide enough for a person to cross between two cars.
constexpr float kStoppingGap = 0.8F;
constexpr int kPatienceTicks = core::ticks(6);

world::Solid solidOf(const Rules& rules, const Car& car) {
  return {carPosition(rules, car), {kCarHalfLength - kCarHalfWidth, 0}, {1, 0}, kCarHalfWidth, 0, 1.5F};
}

struct RoadAhead {
  // How far a car may still go.
  float room = 1000;
  // The raccoon or the prop that is in its way, which is worth a horn.
  Thing nuisance;
};

RoadAhead roadAhead(const Evening& evening, const Car& car) {
  const State& state = evening.state;
  const Lane& lane = evening.rules.traffic.lanes[car.lane];
  const float nose = car.along + kCarHalfLength;
  RoadAhead road;
  const auto stopFor = [&](vec2 point, float size, Thing nuisance) {
    const float gap = point.x * lane.direction - nose;
    if (gap < -0.3F || std::abs(point.y - lane.z) > kCarHalfWidth + size ||
        gap - size - kStoppingGap >= road.room)
      return;
    road = {gap - size - kStoppingGap, nuisance};
  };
  constexpr float kSmall = 0.45F;
  stopFor(state.raccoon.position, kSmall, Thing::raccoon());
  for (int index = 0; index < state.props.size(); ++index) {
    const Prop& prop = state.props[index];
    const float bulk = evening.rules.props[index].bulk;
    if (prop.place == Prop::Place::Loose || (prop.place == Prop::Place::Held && bulk > 0))
      stopFor(prop.position, glm::max(bulk, kSmall),
              evening.rules.props[index].is(Tag::Fixed) ? Thing{} : Thing::prop(index));
  }
  const float toLine = lane.stopLine * lane.direction - nose;
  bool held = state.signal != Signal::Green && !state.vanHere &&
              car.speed * car.speed < 2 * kBraking * (toLine + 0.4F);
  for (const Person& person : state.people) {
    if (person.present) stopFor(person.position, kSmall, {});
    held = held || person.activity == Activity::Halt;
  }
  if (held) stopFor({lane.stopLine + lane.direction * kStoppingGap, lane.z}, 0, {});
  for (const Car& other : state.cars) {
    if (other.lane == car.lane)
      stopFor({(other.along - kCarHalfLength - 0.4F) * lane.direction, lane.z}, 0, {});
  }
  road.room = glm::max(road.room, 0.0F);
  return road;
}

// A horn brings whoever owns the road.
void honk(Evening& evening, const Car& car, Thing nuisance) {
  evening.emit(Event::Kind::Honked, car.serial, carPosition(evening.rules, car));
  const int worn = evening.state.raccoon.worn;
  if (nuisance.isRaccoon() && worn != kNone) nuisance = Thing::prop(worn);
  if (nuisance && evening.state.act == Act::Play)
    summon(evening, {kNone, nuisance, evening.positionOf(nuisance)});
}

void changeSignal(Evening& evening) {
  State& state = evening.state;
  const auto& lengths = evening.rules.traffic.signalTicks;
  const auto aspect = static_cast<size_t>(state.signal);
  if (++state.signalTicks < lengths[aspect]) return;
  state.signal = static_cast<Signal>((aspect + 1) % lengths.size());
  state.signalTicks = 0;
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
    if (std::abs(solid.center.x - position.x) > kCarHalfLength + 1) continue;
    const float overlap = kBody.radius - world::distanceTo(solid, position);
    if (overlap > 0) position += world::outwardFrom(solid, position) * glm::min(overlap, 0.2F);
  }
  return position;
}

vec2 aroundCars(const Evening& evening, vec2 position, vec2 direction) {
  for (const Car& car : evening.state.cars) {
    const world::Solid solid = solidOf(evening.rules, car);
    if (std::abs(solid.center.x - position.x) > kCarHalfLength + 1) continue;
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
  // The road is empty for the first crossing of it.
  if (state.act < Act::Quarrel) return;
  changeSignal(evening);
  for (Car& car : state.cars) {
    const RoadAhead road = roadAhead(evening, car);
    const float safe =
        glm::min(evening.rules.traffic.cruise, road.room < 0.02F ? 0 : std::sqrt(2 * kBraking * road.room));
    car.speed = glm::min(safe, car.speed + kPullingAway * core::kTickSeconds);
    car.along += car.speed * core::kTickSeconds;
    car.stoppedTicks = car.speed < 0.3F ? car.stoppedTicks + 1 : 0;
    if (car.stoppedTicks > 0 && car.stoppedTicks % kPatienceTicks == 0) honk(evening, car, road.nuisance);
  }
  state.cars.removeIf([](const Car& car) { return car.along > kRoadEnd; });
  for (int lane = 0; lane < std::ssize(evening.rules.traffic.lanes); ++lane) {
    // The news crew has the road to itself.
    if (!state.vanHere && --state.nextCarTicks[lane] <= 0) sendCar(evening, lane, -kRoadEnd);
  }
}

}  // namespace corner
