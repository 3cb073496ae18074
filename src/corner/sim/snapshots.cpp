#include "corner/sim/snapshots.h"

#include "corner/sim/goals.h"

namespace corner {
namespace {

using Story = Snapshot::Story;

// A picture waits for the flinch.
constexpr int kShutterTicks = core::ticks(0.5F);

int nearestWatcher(const Evening& evening, vec2 point) {
  const auto distance = [&](int watcher) {
    return glm::distance(core::flat(evening.rules.watchers[watcher].eye), point);
  };
  int nearest = 0;
  for (int watcher = 1; watcher < evening.state.watchers.size(); ++watcher) {
    if (distance(watcher) < distance(nearest)) nearest = watcher;
  }
  return nearest;
}

// Of labels, a disguise is better news than a bare raccoon.
int newsValue(const Snapshot& snapshot) {
  return static_cast<int>(snapshot.story) * 2 +
         (snapshot.story == Story::Label && snapshot.which == kBareLabel ? 0 : 1);
}

void keep(Evening& evening, Story story, int which, Thing subject, int watcher = kNone) {
  auto& kept = evening.state.snapshots;
  const vec2 spot = evening.positionOf(subject);
  const Snapshot snapshot{story,
                          which,
                          subject,
                          core::lifted(spot, evening.heightOf(subject)),
                          watcher == kNone ? nearestWatcher(evening, spot) : watcher,
                          evening.state.tick};
  int slot = 0;
  for (int index = 0; index < kept.size(); ++index) {
    const Snapshot& other = kept[index];
    // Two pictures of one moment are one too many.
    const bool sameMoment = other.subject == subject && snapshot.tick - other.tick < kShutterTicks;
    if ((other.story == story && other.which == which) || (sameMoment && other.story > story)) return;
    if (newsValue(other) < newsValue(kept[slot])) slot = index;
  }
  if (kept.push(snapshot)) {
    slot = kept.size() - 1;
  } else if (newsValue(snapshot) <= newsValue(kept[slot])) {
    return;
  }
  kept[slot] = snapshot;
  evening.emit(Event::Kind::Photographed, slot, spot, subject);
}

}  // namespace

void tickSnapshots(Evening& evening) {
  const State& state = evening.state;
  if (state.act == Act::Newsletter) return;
  if (state.act == Act::Spotlight && state.actTicks == core::ticks(2))
    keep(evening, Story::Owner, kNone, Thing::raccoon());
  for (int task = 0; task < state.doneAt.size(); ++task) {
    if (state.doneAt[task] > 0 && state.tick == state.doneAt[task] + kShutterTicks)
      keep(evening, Story::Task, task, subjectOf(evening, evening.rules.tasks[task].goal));
  }
  for (int index = 0; index < state.people.size(); ++index) {
    const Person& person = state.people[index];
    if (person.ticks != kShutterTicks) continue;
    if (person.activity == Activity::Evict) keep(evening, Story::Caught, kNone, Thing::person(index));
    if (person.activity == Activity::Argue) keep(evening, Story::Argument, kNone, Thing::person(index));
    if (person.activity == Activity::Soaked) keep(evening, Story::Soaking, kNone, Thing::person(index));
  }
  for (int index = state.events.size() - 1; index >= 0; --index) {
    const Event event = state.events[index];
    if (event.kind == Event::Kind::Labelled)
      keep(evening, Story::Label, event.which, event.who, event.watcher);
  }
}

}  // namespace corner
