#include "corner/view/shot.h"

#include "corner/view/cast/raccoon_pose.h"

namespace corner {
namespace {

constexpr float kChest = 0.55F;
constexpr float kMostLean = 1.7F;

float closenessOf(const Evening& evening) {
  const State& state = evening.state;
  const vec2 here = state.raccoon.position;
  // Speed needs room.
  if (state.raccoon.mode == Raccoon::Mode::Riding && glm::length(state.raccoon.velocity) > 2) return 0.3F;
  float nearest = 99;
  for (int index = 0; index < state.watchers.size(); ++index) {
    const WatcherRules& watcher = evening.rules.watchers[index];
    nearest = glm::min(nearest, glm::distance(here, core::flat(watcher.eye)) - watcher.range + 2);
  }
  for (const Person& person : state.people) {
    if (person.present) nearest = glm::min(nearest, glm::distance(here, person.position));
  }
  for (const Prop& prop : state.props) {
    if (prop.place == Prop::Place::Away || prop.withRaccoon()) continue;
    nearest = glm::min(nearest, glm::distance(here, prop.position));
  }
  return 1 - glm::smoothstep(3.0F, 6.5F, nearest);
}

// A portrait screen is too narrow to hold the raccoon and its audience by luck, so the frame leans toward
// whoever is busy nearby, and toward any watcher in range.
vec2 leanOf(const Evening& evening, float heading) {
  const State& state = evening.state;
  const vec2 ahead = core::forward(heading);
  float lean = 0;
  float total = 0;
  const auto weigh = [&](vec2 point, float range, float weight) {
    const vec2 offset = point - state.raccoon.position;
    weight *= (1 - glm::smoothstep(range - 3, range, glm::length(offset))) *
              glm::smoothstep(-5.5F, -3.0F, glm::dot(offset, ahead));
    lean += weight * 0.45F * glm::dot(offset, core::rightOf(ahead));
    total += weight;
  };
  for (int index = 0; index < state.watchers.size(); ++index) {
    weigh(core::flat(evening.rules.watchers[index].eye), evening.rules.watchers[index].range, 0.6F);
  }
  for (const Person& person : state.people) {
    if (person.present && priorityOf(person.activity) > Priority::Routine) weigh(person.position, 11, 1.5F);
  }
  return core::rightOf(ahead) * glm::clamp(lean / glm::max(total, 1.0F), -kMostLean, kMostLean);
}

// The van arrives, and then the pole has the stage to itself.
Shot finale(const Evening& evening) {
  const State& state = evening.state;
  const StoryRules& story = evening.rules.story;
  if (state.act == Act::Van && glm::distance(state.van, story.vanTo) > 0.3F) {
    const vec2 van = story.vanTo + core::limited(state.van - story.vanTo, 16);
    return {.subject = core::lifted(van, 1), .closeness = 0.6F, .tilt = -0.36F, .heading = core::kPi};
  }
  return {.subject = core::lifted(core::flat(evening.rules.watchers[0].eye) + vec2(0.7F, 0), 1.2F),
          .closeness = 1,
          .tilt = -0.45F,
          .heading = core::kPi};
}

}  // namespace

Shot chooseShot(const Evening& evening, const Art& art, float heading, std::optional<vec2> admire) {
  const State& state = evening.state;
  const Raccoon& raccoon = state.raccoon;
  if (state.act >= Act::Van && state.act <= Act::Verdict) return finale(evening);

  Shot shot{.subject = core::lifted(raccoon.position, raccoon.height + kChest),
            .closeness = admire ? 0 : closenessOf(evening),
            .aside = leanOf(evening, heading),
            .heading = std::nullopt};
  if (admire) {
    const vec2 right = core::rightOf(core::forward(heading));
    shot.aside = right * glm::clamp(0.6F * glm::dot(*admire - raccoon.position, right), -3.2F, 3.2F);
  }
  shot.indoors = !raccoon.onRoof && std::ranges::any_of(evening.rules.doors, [&](const Door& door) {
    return door.keeper != kNone && evening.rules.zones[door.inside].holds(raccoon.position);
  });
  if (shot.indoors) shot.tilt = 0.28F;
  if (state.act == Act::Spotlight || isBasking(evening)) {
    shot.closeness = 1;
    shot.aside = vec2(0);
    shot.tilt = -0.36F;
  }
  if (isBasking(evening)) {
    shot.tilt = -0.66F;
    shot.heading = art.dusks[state.evening - 1].sunHeading + 0.1F;
  }
  return shot;
}

}  // namespace corner
