#include "corner/view/page/photo_camera.h"

#include "corner/sim/traffic.h"
#include "world/collision.h"

namespace corner {
namespace {

constexpr float kAspect = 4.0F / 3;
constexpr float kRise = 0.42F;

bool isClear(const Evening& evening, const world::Level& level, vec3 target, vec3 eye) {
  const auto blocks = [&](world::Solid solid, float margin) {
    solid.opaque = true;
    return world::sightShare({&solid, 1}, glm::mix(target, eye, 0.12F), eye, margin) < 1;
  };
  const auto carBlocks = [&](const Car& car) {
    return blocks({carPosition(evening.rules, car), {kCarHalfLength, 0.85F}, {1, 0}, 0, 0, 1.6F}, 0);
  };
  const auto standsInFront = [&](const Person& person) {
    return person.present && glm::distance(person.position, core::flat(target)) > 0.7F &&
           blocks({person.position, vec2(0), {1, 0}, 0.45F, 0, 2}, 0);
  };
  return std::ranges::none_of(level.solids, [&](const world::Solid& solid) { return blocks(solid, 0.2F); }) &&
         std::ranges::none_of(evening.state.cars, carBlocks) &&
         std::ranges::none_of(evening.state.people, standsInFront);
}

}  // namespace

scene::Camera photoCamera(const Snapshot& snapshot, const Evening& evening, const world::Level& level,
                          float raccoonHeading) {
  const Thing subject = snapshot.subject;
  const vec3 ground =
      subject ? core::lifted(evening.positionOf(subject), evening.heightOf(subject)) : snapshot.spot;
  const bool tall = subject.asPerson() != kNone || evening.state.raccoon.holder != kNone;
  const vec3 target = ground + core::kUp * (tall ? 1.05F : 0.85F);
  float bearing = core::headingOf(core::flat(evening.rules.watchers[snapshot.watcher].eye - target));
  if (subject.isRaccoon()) bearing = core::turnToward(raccoonHeading, bearing, 0.7F);
  if (subject.asPerson() != kNone) {
    bearing = core::turnToward(evening.state.people[subject.index].heading, bearing, 0.7F);
  }

  const bool queue = snapshot.story == Snapshot::Story::Task && snapshot.which != kNone &&
                     evening.rules.tasks[snapshot.which].goal.kind == Goal::Kind::Queue;
  // A queue is seen along its length.
  if (queue) return {target + vec3(-8, 3.6F, 2.2F), target + vec3(1, 0, 0), 0.6F, kAspect, 0.15F};

  const auto from = [&](vec3 eye) {
    const float fieldOfView = 2 * core::atan2(tall ? 1.85F : 1.4F, glm::distance(eye, target));
    return scene::Camera{eye, target, fieldOfView, kAspect, 0.15F};
  };
  for (const float turn : {0.0F, 0.5F, -0.5F, 1.0F, -1.0F, 1.7F, -1.7F, 2.4F, -2.4F, core::kPi}) {
    for (const float away : {5.5F, 2.6F}) {
      const vec3 eye = target + core::lifted(core::forward(bearing + turn), kRise) * away;
      if (isClear(evening, level, target, eye)) return from(eye);
    }
  }
  return from(target + core::lifted(core::forward(bearing) * 0.3F, 2.2F));
}

}  // namespace corner
