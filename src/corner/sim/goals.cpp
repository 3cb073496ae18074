#include "corner/sim/goals.h"

#include "corner/sim/doors.h"
#include "corner/sim/people/people.h"
#include "corner/sim/traffic.h"
#include "corner/sim/watcher.h"

namespace corner {
namespace {

// It has been got off the turf that it lives on, or eaten.
bool isStolen(const Evening& evening, int index) {
  const Prop& prop = evening.state.props[index];
  const Ground& ground = evening.ground;
  return prop.place == Prop::Place::Away ||
         (prop.withRaccoon() &&
          ground.turfAt(prop.position) != ground.turfAt(evening.rules.props[index].home));
}

bool isInside(const Evening& evening, Thing thing, const Zone& zone) {
  return (evening.heightOf(thing) > 2) == zone.aloft && zone.holds(evening.positionOf(thing));
}

bool isDoing(const State& state, int who, Activity activity) {
  if (who != kNone) return state.people[who].activity == activity;
  return std::ranges::any_of(state.people, [&](const Person& person) { return person.activity == activity; });
}

int ornamentsOn(const Evening& evening, Thing host) {
  int count = 0;
  for (int prop = 0; prop < evening.state.props.size(); ++prop) {
    if (evening.state.props[prop].host == host && evening.rules.props[prop].is(Tag::Ornament)) ++count;
  }
  return count;
}

}  // namespace

bool isMet(const Goal& goal, const Evening& evening) {
  const State& state = evening.state;
  switch (goal.kind) {
    case Goal::Kind::InBin:
      return state.raccoon.mode == Raccoon::Mode::InBin;
    case Goal::Kind::Queue:
      return queueLength(state) >= goal.count;
    case Goal::Kind::Wet:
      return state.people[goal.who.index].wetTicks > 0;
    case Goal::Kind::Argument:
      return state.act == Act::Play && biggestArgument(state) >= goal.count;
    case Goal::Kind::Delivered:
      return state.raccoon.deliveredTo != kNone;
    case Goal::Kind::Stolen:
      return isStolen(evening, goal.who.index);
    case Goal::Kind::Ticketed:
      return state.people[goal.who.index].tickets > 0;
    case Goal::Kind::Speeding:
      return state.signReading > evening.rules.speedSign.limit;
    case Goal::Kind::Inside:
      return isInside(evening, goal.who, evening.rules.zones[goal.which]);
    case Goal::Kind::Toured:
      return state.props[goal.who.index].toured.hasAll(goal.turfs);
    case Goal::Kind::Doing:
      return isDoing(state, goal.who.index, static_cast<Activity>(goal.which));
    case Goal::Kind::Labelled:
      return state.people[goal.who.index].label == goal.which;
    case Goal::Kind::Adorned:
      return ornamentsOn(evening, goal.who) >= goal.count;
    case Goal::Kind::Near:
      return glm::distance(evening.positionOf(goal.who), goal.point) < goal.radius;
    case Goal::Kind::Open:
      return isOpen(state.doors[goal.which]);
    case Goal::Kind::Watched:
      return isWatched(evening, evening.positionOf(goal.who));
  }
  return false;
}

Thing subjectOf(const Evening& evening, const Goal& goal) {
  if (goal.who && goal.kind != Goal::Kind::Stolen) return goal.who;
  // An argument, a claim or a queue is about whoever is in the thick of it.
  const Activity wanted = goal.kind == Goal::Kind::Doing      ? static_cast<Activity>(goal.which)
                          : goal.kind == Goal::Kind::Argument ? Activity::Argue
                                                              : Activity::Halt;
  const bool aboutOthers = wanted != Activity::Halt || goal.kind == Goal::Kind::Queue;
  for (int person = 0; person < evening.state.people.size() && aboutOthers; ++person) {
    if (evening.state.people[person].activity == wanted) return Thing::person(person);
  }
  return Thing::raccoon();
}

}  // namespace corner
