#include "corner/sim/evening.h"

#include "corner/sim/officials.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/traffic.h"
#include "corner/sim/watcher.h"

namespace corner {
namespace {

constexpr int kCurtainTicks = core::ticks(6);

// Tasks ask only how things stand, so any way of getting them there counts.
bool isMet(const Task& task, const State& state) {
  switch (task.goal) {
    case Goal::InBin:
      return state.raccoon.mode == Raccoon::Mode::InBin;
    case Goal::Queue:
      return queueLength(state) >= task.cars;
    case Goal::Wet:
      return state.officials[task.who].wetTicks > 0;
    case Goal::Argument:
      return state.arguments > 0;
  }
  return false;
}

void tickProps(Evening& evening) {
  State& state = evening.state;
  for (int index = 0; index < state.props.size(); ++index) {
    Prop& prop = state.props[index];
    const PropKind& kind = evening.rules.props[index];
    prop.looseTicks = prop.place == Prop::Place::Loose ? prop.looseTicks + 1 : 0;
    if (prop.place == Prop::Place::Carried || prop.place == Prop::Place::Worn) {
      prop.position = state.raccoon.position;
      prop.heading = state.raccoon.heading;
    } else if (prop.place == Prop::Place::Home) {
      prop.position = kind.hat ? state.officials[kind.owner].position : kind.home;
      prop.heading = kind.heading;
    }
  }
  for (const Official& official : state.officials) {
    if (official.holding != kNone) state.props[official.holding].position = official.position;
  }
}

}  // namespace

Evening::Evening(const Rules& itsRules, const Ground& itsGround, uint32_t seed)
    : rules(itsRules), ground(itsGround) {
  restart(seed);
}

void Evening::restart(uint32_t seed) {
  state = {};
  state.random = core::Random(seed);
  state.raccoon.position = ground.standable(rules.raccoon.start);
  state.raccoon.heading = rules.raccoon.heading;
  state.watcher.heading = rules.watcher.stops[0].heading;
  state.watcher.halfAngle = rules.watcher.wide;
  for (size_t prop = 0; prop < rules.props.size(); ++prop) state.props.push({});
  for (size_t task = 0; task < rules.tasks.size(); ++task) state.doneAt.push(kNone);
  startOfficials(*this);
  startTraffic(*this);
  tickProps(*this);
}

void Evening::tick(const input::Command& command) {
  ++state.tick;
  state.events.clear();
  if (state.sprayTicks > 0) --state.sprayTicks;
  tickRaccoon(*this, command);
  tickWatcher(*this);
  tickOfficials(*this);
  tickTraffic(*this);
  tickProps(*this);
  for (int task = 0; task < state.doneAt.size(); ++task) {
    if (state.doneAt[task] != kNone || !isMet(rules.tasks[task], state)) continue;
    state.doneAt[task] = state.tick;
    emit(Event::Kind::TaskDone, task, state.raccoon.position);
  }
}

void Evening::placeRaccoon(vec2 position) {
  state.raccoon.become(Raccoon::Mode::Free);
  state.raccoon.position = ground.standable(position);
  state.raccoon.velocity = vec2(0);
  tickProps(*this);
}

int Evening::tasksDone() const {
  return state.doneAt.size() - static_cast<int>(std::ranges::count(state.doneAt, kNone));
}

bool Evening::won() const {
  return !state.doneAt.contains(kNone) && state.tick >= std::ranges::max(state.doneAt) + kCurtainTicks;
}

void Evening::putDown(int prop, vec2 where) {
  if (prop == kNone) return;
  if (state.raccoon.carried == prop) state.raccoon.carried = kNone;
  if (state.raccoon.worn == prop) state.raccoon.worn = kNone;
  for (Official& official : state.officials) {
    if (official.holding == prop) official.holding = kNone;
  }
  state.props[prop] = {Prop::Place::Loose, ground.standable(where), state.props[prop].heading};
  emit(Event::Kind::Dropped, prop, state.props[prop].position);
}

vec2 Evening::positionOf(int thing) const {
  if (thing == kBin) return rules.bin;
  return thing < 0 ? state.raccoon.position : state.props[thing].position;
}

}  // namespace corner
