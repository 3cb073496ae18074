// How each activity is carried out, and what it leads to when nothing more pressing interrupts.
#include "corner/sim/agent.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

constexpr float kGrab = 0.75F;
constexpr float kArmsLength = 0.9F;
// They stop this far from what they were called to.
constexpr float kInspecting = 1.5F;
constexpr float kGiveUpSeconds = 40;

void followRoutine(const Agent& agent) {
  Official& self = agent.self;
  const Stop& stop = agent.role.routine[self.routineStop];
  if (self.listenTicks > 0) return agent.faceToward(self.focus);
  if (self.arrivedTicks > 0 || agent.walkTo(stop.position, agent.role.walk, 0.25F)) {
    agent.face(stop.heading);
    ++self.arrivedTicks;
  }
  if (self.arrivedTicks < stop.ticks && self.ticks < stop.ticks + core::ticks(kGiveUpSeconds)) return;
  self.routineStop = (self.routineStop + 1) % static_cast<int>(agent.role.routine.size());
  agent.begin(Activity::Routine);
}

// Whether the errand is still where they last saw it, and still wants doing.
bool errandStands(const Agent& agent) {
  const State& state = agent.evening.state;
  if (agent.self.errand == kBin) return state.binDown;
  const Prop& prop = state.props[agent.self.errand];
  const bool worn = prop.place == Prop::Place::Worn && state.raccoon.mode == Raccoon::Mode::Free;
  return (worn || prop.place == Prop::Place::Loose) && glm::distance(prop.position, agent.self.focus) < 1;
}

void fetch(const Agent& agent) {
  if (!errandStands(agent) || agent.after(kGiveUpSeconds)) return agent.begin(Activity::Puzzled);
  if (agent.walkTo(agent.self.focus, agent.role.walk * 1.35F, kArmsLength)) agent.begin(Activity::Stoop);
}

void stoop(const Agent& agent) {
  Official& self = agent.self;
  State& state = agent.evening.state;
  agent.faceToward(self.focus);
  if (!agent.after(0.8F)) return;
  if (!errandStands(agent)) return agent.begin(Activity::Puzzled);
  if (self.errand == kBin) {
    state.binDown = false;
    return agent.begin(Activity::Routine);
  }
  const bool revealed = state.raccoon.worn == self.errand;
  if (revealed) {
    agent.evening.putDown(self.errand, self.focus + core::rightOf(core::forward(self.heading)) * 1.2F);
    return agent.begin(Activity::Startled);
  }
  const PropKind& kind = agent.evening.rules.props[self.errand];
  if (kind.hat && kind.owner == agent.index) {
    state.props[self.errand].place = Prop::Place::Home;
    return agent.begin(Activity::Routine);
  }
  state.props[self.errand].place = Prop::Place::Held;
  self.holding = self.errand;
  self.focus = kind.owner == agent.index ? kind.home : agent.evening.ground.exitFrom(self.position).inside;
  agent.begin(Activity::PutAway);
}

// Their own things go home, and other people's go over the nearest line.
void putAway(const Agent& agent) {
  Official& self = agent.self;
  const int prop = self.holding;
  const bool theirs = agent.evening.rules.props[prop].owner == agent.index;
  if (agent.after(kGiveUpSeconds)) return agent.begin(Activity::Puzzled);
  if (!agent.walkTo(self.focus, agent.role.walk * 1.35F, theirs ? kArmsLength : 0.2F)) return;
  if (theirs) {
    agent.evening.state.props[prop].place = Prop::Place::Home;
    self.holding = kNone;
  } else {
    const bool stillHere = agent.onTurf(self.position);
    agent.evening.putDown(prop,
                          stillHere ? agent.evening.ground.exitFrom(self.position).outside : self.position);
  }
  agent.begin(Activity::Routine);
}

void toppleBinInPassing(const Agent& agent) {
  Evening& evening = agent.evening;
  const vec2 toBin = evening.rules.bin - agent.self.position;
  if (evening.state.binDown || agent.self.speed < 2.5F || glm::length(toBin) > 1.15F) return;
  evening.state.binDown = true;
  evening.state.binFallHeading = core::headingOf(toBin);
  evening.emit(Event::Kind::Toppled, agent.index, evening.rules.bin);
  if (evening.state.raccoon.mode == Raccoon::Mode::InBin) tumble(evening, evening.rules.bin + toBin * 2.0F);
  agent.begin(Activity::Startled);
}

void grab(const Agent& agent) {
  Raccoon& raccoon = agent.evening.state.raccoon;
  agent.evening.putDown(raccoon.carried, raccoon.position);
  agent.evening.putDown(raccoon.worn, raccoon.position);
  agent.begin(Activity::Evict);
  raccoon.become(Raccoon::Mode::Held);
  ++agent.evening.state.timesCaught;
  agent.self.focus = agent.evening.ground.exitFrom(agent.self.position).inside;
}

void chase(const Agent& agent) {
  Official& self = agent.self;
  const Raccoon& raccoon = agent.evening.state.raccoon;
  if (agent.seesRaccoon()) {
    self.focus = raccoon.position;
    if (agent.onTurf(raccoon.position) && glm::distance(self.position, raccoon.position) < kGrab)
      return grab(agent);
  } else if (self.unseenTicks > core::ticks(2.5F)) {
    return agent.begin(Activity::Puzzled);
  }
  const vec2 before = self.position;
  agent.walkTo(self.focus, agent.role.run, 0.3F);
  const vec2 brink = self.position + core::normalizedOr(self.position - before, vec2(0)) * 0.2F;
  const bool leaving = !agent.onTurf(self.position) || (!agent.onTurf(brink) && !agent.onTurf(self.focus));
  if (agent.onTurf(before) && leaving) {
    self.position = before;
    turnHeads(agent.evening, self.focus);
    return agent.begin(Activity::Balk);
  }
  if (!agent.onTurf(self.position) && !agent.onTurf(self.focus)) return agent.begin(Activity::Puzzled);
  toppleBinInPassing(agent);
}

void balk(const Agent& agent) {
  if (agent.seesRaccoon()) agent.self.focus = agent.evening.state.raccoon.position;
  agent.faceToward(agent.self.focus);
  if (agent.after(0.9F) && agent.seesRaccoon() && agent.onTurf(agent.self.focus))
    return agent.begin(Activity::Chase);
  if (agent.after(3.2F)) agent.begin(Activity::Routine);
}

void evict(const Agent& agent) {
  Official& self = agent.self;
  Raccoon& raccoon = agent.evening.state.raccoon;
  if (raccoon.mode != Raccoon::Mode::Held) return agent.begin(Activity::Puzzled);
  const bool there = agent.after(0.7F) && agent.walkTo(self.focus, agent.role.run * 0.7F, 0.2F);
  raccoon.position = self.position;
  raccoon.heading = self.heading;
  if (!there && !agent.after(12)) return;
  const vec2 over = agent.onTurf(self.position) ? agent.evening.ground.exitFrom(self.position).outside
                                                : self.position + core::forward(self.heading);
  agent.faceToward(over);
  if (++self.arrivedTicks < core::ticks(0.6F)) return;
  tumble(agent.evening, over);
  self.focus = over;
  agent.begin(Activity::Routine);
}

bool somebodyElseIsComing(const Agent& agent) {
  return std::ranges::any_of(agent.evening.state.officials, [&](const Official& other) {
    return other.activity == Activity::Answer && other.summons.spot == agent.self.summons.spot;
  });
}

void answer(const Agent& agent) {
  Official& self = agent.self;
  const Response response = agent.evening.rules.labels[self.summons.label].response;
  self.focus = self.summons.spot;
  if (response == Response::Chase && agent.seesRaccoon() && agent.onTurf(self.position)) {
    return agent.begin(Activity::Chase);
  }
  if (agent.after(kGiveUpSeconds)) return agent.begin(Activity::Puzzled);
  if (agent.walkTo(self.focus, agent.role.run * 0.85F, kInspecting)) agent.begin(Activity::Wait);
}

void inspect(const Agent& agent) {
  Official& self = agent.self;
  const Label& label = agent.evening.rules.labels[self.summons.label];
  agent.faceToward(self.focus);
  if (!agent.after(somebodyElseIsComing(agent) ? 15 : 1.2F)) return;
  self.errand = self.summons.subject;
  const bool handles = label.handler == agent.index;
  if (handles && label.response == Response::Halt) return agent.begin(Activity::Halt);
  if (self.errand == kRaccoon || !errandStands(agent)) return agent.begin(Activity::Puzzled);
  agent.begin(handles && label.response == Response::Ticket ? Activity::Ticket : Activity::Fetch);
}

void haltTraffic(const Agent& agent) {
  const TrafficRules& traffic = agent.evening.rules.traffic;
  agent.self.focus = traffic.haltFrom;
  if (agent.walkTo(traffic.haltFrom, agent.role.walk * 1.35F, 0.2F)) {
    // Each lane gets a turn of the hand.
    agent.face(++agent.self.arrivedTicks / core::ticks(3) % 2 == 0 ? -1.1F : 1.1F);
  }
  if (agent.self.ticks >= traffic.haltTicks) agent.begin(Activity::Routine);
}

void writeTicket(const Agent& agent) {
  if (!agent.after(3)) return;
  if (errandStands(agent)) agent.evening.emit(Event::Kind::Ticketed, agent.self.errand, agent.self.focus);
  agent.begin(Activity::Fetch);
}

void argue(const Agent& agent) {
  const State& state = agent.evening.state;
  const Rules& rules = agent.evening.rules;
  const Official& rival = state.officials[agent.self.rival];
  agent.faceToward(rival.position);
  agent.self.truceTicks = rules.truceTicks;
  if (rival.activity != Activity::Argue ||
      agent.self.ticks >= (state.arguments == 0 ? rules.openingTicks : rules.argumentTicks)) {
    agent.begin(Activity::Routine);
  }
}

// Freezes, faces the cause, and then moves on.
void pause(const Agent& agent, float seconds, Activity next) {
  agent.faceToward(agent.self.focus);
  if (agent.after(seconds)) agent.begin(next);
}

void fleeSpray(const Agent& agent) {
  const Rules& rules = agent.evening.rules;
  const vec2 away = core::normalizedOr(agent.self.position - rules.sprinkler, vec2(1, 0));
  if (agent.after(1.7F)) agent.walkTo(rules.sprinkler + away * (rules.sprayRadius + 1), agent.role.run, 0.4F);
  if (agent.after(4)) agent.begin(Activity::Routine);
}

}  // namespace

void act(const Agent& agent) {
  switch (agent.self.activity) {
    case Activity::Routine:
      return followRoutine(agent);
    case Activity::Puzzled:
      return pause(agent, 1.8F, Activity::Routine);
    case Activity::Fetch:
      return fetch(agent);
    case Activity::Stoop:
      return stoop(agent);
    case Activity::PutAway:
      return putAway(agent);
    case Activity::Alert:
      return pause(agent, 0.6F, Activity::Chase);
    case Activity::Chase:
      return chase(agent);
    case Activity::Balk:
      return balk(agent);
    case Activity::Answer:
      return answer(agent);
    case Activity::Wait:
      return inspect(agent);
    case Activity::Halt:
      return haltTraffic(agent);
    case Activity::Ticket:
      return writeTicket(agent);
    case Activity::Argue:
      return argue(agent);
    case Activity::Evict:
      return evict(agent);
    case Activity::Startled:
      return pause(agent, 1.5F, Activity::Routine);
    case Activity::Soaked:
      return fleeSpray(agent);
  }
}

}  // namespace corner
