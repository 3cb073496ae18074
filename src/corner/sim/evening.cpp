#include "corner/sim/evening.h"

#include "corner/sim/doors.h"
#include "corner/sim/goals.h"
#include "corner/sim/guide.h"
#include "corner/sim/people/people.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/riding.h"
#include "corner/sim/snapshots.h"
#include "corner/sim/story.h"
#include "corner/sim/traffic.h"
#include "corner/sim/watcher.h"

namespace corner {
namespace {

void startTasks(Evening& evening, const Start& start) {
  State& state = evening.state;
  for (int task = 0; task < std::ssize(evening.rules.tasks); ++task)
    state.doneAt.push(start.done.has(task) ? 0 : kNone);
  const bool afresh = evening.tasksLeft() == 0 && (state.evening < kEvenings || start.ended);
  for (int task = 0; task < state.doneAt.size() && afresh; ++task) {
    if (evening.isTonight(task)) state.doneAt[task] = kNone;
  }
  if (start.opening && state.evening == 1 && evening.tasksDone() == 0) state.act = Act::Crust;
}

void tickTasks(Evening& evening) {
  State& state = evening.state;
  for (int task = 0; task < state.doneAt.size(); ++task) {
    if (!evening.isTonight(task) || state.doneAt[task] != kNone ||
        !isMet(evening.rules.tasks[task].goal, evening))
      continue;
    state.doneAt[task] = state.tick;
    const Thing subject = subjectOf(evening, evening.rules.tasks[task].goal);
    evening.emit(Event::Kind::TaskDone, task, evening.positionOf(subject), subject);
  }
}

int countTonight(const Evening& evening, bool done) {
  int count = 0;
  for (int task = 0; task < evening.state.doneAt.size(); ++task) {
    if (evening.isTonight(task) && (evening.state.doneAt[task] != kNone) == done) ++count;
  }
  return count;
}

}  // namespace

Evening::Evening(const Rules& itsRules, const world::Level& level, const Start& start)
    : rules(itsRules), ground(rules, level) {
  restart(start);
}

void Evening::restart(const Start& start) {
  state = {};
  state.evening = glm::clamp(start.evening, 1, kEvenings);
  state.random = core::Random(start.seed);
  ground.open(state.evening);
  state.raccoon.position = ground.standable(rules.raccoon.start);
  state.raccoon.heading = rules.raccoon.heading;
  for (size_t door = 0; door < rules.doors.size(); ++door) state.doors.push({});
  startTasks(*this, start);
  startWatchers(*this);
  startPeople(*this);
  startProps(*this);
  startTraffic(*this);
}

void Evening::tick(const input::Command& command) {
  ++state.tick;
  state.events.clear();
  choose(*this, command.choice);
  tickStory(*this);
  // The street holds still while the newsletter is read.
  if (state.act == Act::Newsletter) return;
  if (state.sprayTicks > 0) --state.sprayTicks;
  tickRaccoon(*this, command);
  tickWatchers(*this);
  tickPeople(*this);
  tickDoors(*this);
  tickTraffic(*this);
  tickProps(*this);
  carryRaccoon(*this);
  carryProps(*this);
  tickSpeedSign(*this);
  tickTasks(*this);
  tickGuide(*this);
  tickSnapshots(*this);
}

void Evening::placeRaccoon(vec2 position) {
  if (state.raccoon.holder != kNone) Agent(*this, state.raccoon.holder).begin(Activity::Puzzled);
  dismount(*this, position);
  carryProps(*this);
}

int Evening::tasksDone() const { return countTonight(*this, true); }
int Evening::tasksLeft() const { return countTonight(*this, false); }

vec2 Evening::positionOf(Thing thing) const {
  if (thing.asPerson() != kNone) return state.people[thing.index].position;
  return thing.asProp() != kNone ? state.props[thing.index].position : state.raccoon.position;
}

float Evening::heightOf(Thing thing) const {
  if (thing.asPerson() != kNone) return 0;
  return thing.asProp() != kNone ? state.props[thing.index].height : state.raccoon.height;
}

int Evening::ownerAt(vec2 point) const {
  const int owner = rules.turfs[ground.turfAt(point)].owner;
  return owner != kNone && state.people[owner].about() ? owner : kNone;
}

}  // namespace corner
