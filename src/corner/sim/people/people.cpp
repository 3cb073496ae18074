// Which activity wins: fleeing, arguing, a summons, a chase, tidying, routine.
#include "corner/sim/people/people.h"

#include "corner/sim/doors.h"
#include "corner/sim/people/activities.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/story.h"

namespace corner {
namespace {

// Looking about for mess is the costliest thing that they do, and a glance this often misses nothing.
constexpr int kGlanceTicks = 10;

void decide(const Agent& agent) {
  Person& self = agent.self;
  const State& state = agent.evening.state;
  const Priority now = agent.priority();
  if (agent.is(Trait::Animal)) return noticeAsAnimal(agent);
  if (now >= Priority::Summons || self.activity == Activity::Sleep) return;
  if (now < Priority::Chase && doorShutOn(agent.evening, agent.index) != kNone)
    return agent.finish(Activity::LockedOut);
  if (self.summons) {
    self.focus = self.summons.spot;
    return agent.begin(Activity::Answer);
  }
  // Nobody chases or tidies during a set piece.
  const bool onDuty = state.act == Act::Play && agent.role.turf != kNone;
  if (onDuty && now < Priority::Chase && !agent.driving() && self.unseenTicks == 0 &&
      agent.onTurf(state.raccoon.position) && agent.onTurf(self.position)) {
    self.focus = state.raccoon.position;
    return agent.begin(Activity::Alert);
  }
  if (self.activity != Activity::Routine) return;
  if (agent.role.vehicle != kNone && state.props[agent.role.vehicle].place == Prop::Place::Loose)
    return agent.begin(Activity::Park);
  if (!onDuty || self.ticks % kGlanceTicks != kGlanceTicks - 1 || self.truceTicks > 0) return;
  self.errand = findMess(agent);
  if (self.errand == kNone) return;
  self.focus = state.props[self.errand].position;
  agent.begin(Activity::Fetch);
}

void park(const Agent& agent) {
  if (agent.park()) agent.begin(Activity::Routine);
}

void claim(const Agent& agent) { agent.pause(5, Activity::Routine); }
void alert(const Agent& agent) { agent.pause(0.6F, Activity::Chase); }
void puzzle(const Agent& agent) { agent.pause(1.8F, Activity::Routine); }

// In the order of `Activity`.
constexpr std::array<void (*)(const Agent&), kActivities> kActs{
    followRoutine, sleep, puzzle, follow,     admire, fetch,   stoop,       putAway,     shove,   park,
    investigate,   alert, chase,  balk,       answer, inspect, haltTraffic, writeTicket, collect, deliver,
    raiseLift,     argue, evict,  batterDoor, claim,  recoil,  dryOff,      flee,        snap};

void live(const Agent& agent) {
  Person& self = agent.self;
  for (int* countdown :
       {&self.listenTicks, &self.wetTicks, &self.truceTicks, &self.boredTicks, &self.hoseTicks})
    *countdown = glm::max(*countdown - 1, 0);
  const vec2 before = self.position;
  ++self.ticks;
  if (!direct(agent)) {
    perceive(agent);
    decide(agent);
    const bool endless = agent.priority() == Priority::Routine || agent.is(Trait::Animal);
    if (!endless && agent.after(kGiveUpSeconds)) agent.finish(Activity::Puzzled);
    kActs[static_cast<size_t>(self.activity)](agent);
  }
  if (self.position == before) self.speed = 0;
}

}  // namespace

void startPeople(Evening& evening) {
  for (const Role& role : evening.rules.cast) {
    evening.state.people.push({.present = role.from <= evening.state.evening,
                               .fencedOff = !evening.ground.isOpen(role.start),
                               .position = role.start,
                               .unseenTicks = 1});
    const Agent agent(evening, evening.state.people.size() - 1);
    if (!agent.self.present) continue;
    agent.self.routineStop = stopTonight(agent, 0);
    const Stop& stop = role.routine[agent.self.routineStop];
    // Somebody whose round is elsewhere tonight begins there.
    if (agent.distanceTo(stop.position) > 4) agent.self.position = stop.position;
    agent.self.heading = stop.heading;
    if (stop.sleeps) agent.self.activity = Activity::Sleep;
  }
}

void tickPeople(Evening& evening) {
  State& state = evening.state;
  if (state.raccoon.chitterTicks == kChitterTicks) hearChitter(evening, state.raccoon.position);
  if (state.act == Act::Play) callUnprompted(evening);
  for (int index = 0; index < state.people.size(); ++index) {
    if (state.people[index].about()) live({evening, index});
  }
  if (state.act == Act::Play) startArguments(evening);
}

}  // namespace corner
