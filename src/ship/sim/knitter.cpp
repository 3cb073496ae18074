#include "ship/sim/knitter.h"

#include "ship/sim/plumbing.h"
#include "ship/sim/walking.h"

namespace ship {
namespace {

using core::ticks;
using Doing = Knitter::Doing;

// He finishes his row first, and is no quicker at the primer than anyone else.
constexpr int kWatchNotices = ticks(3);
constexpr int kWatchPrimes = ticks(4);
constexpr int kSilenceIsConsent = ticks(45);
constexpr float kSpeakingDistance = 2;

void send(const Rules& rules, State& state, Doing doing, vec2 goal) {
  Knitter& knitter = state.knitter;
  if (knitter.doing == Doing::Absent) knitter.position = nearestQuarters(rules.deck, goal);
  knitter.doing = doing;
  knitter.pump = kNone;
  walkTo(rules, state, knitter, goal);
}

void sendToStool(const Rules& rules, State& state) {
  send(rules, state, Doing::OnStool, core::flat(rules.deck.stool.position));
  state.knitter.path.push(core::flat(rules.deck.stool.position));
}

void takeCue(const Rules& rules, State& state, Happening what, Twist twist) {
  const Deck& deck = rules.deck;
  const Fitting& stall = deck.fittings[deck.hideout];
  bool& locked = state.fittings[deck.hideout].locked;
  const bool began = what == Happening::TwistBegan;
  if (twist == Twist::Extended && began) {
    // Locked now, so that it is free by the time that he wants it.
    locked = true;
    const Fitting& lever = deck.fittings[deck.branches[stall.branch].lever];
    send(rules, state, Doing::Sobbing, lever.front(1.5F) + vec2(0, 3));
  } else if (twist == Twist::Extended) {
    send(rules, state, Doing::Hiding, stall.front(kSeatReach));
  } else if (twist == Twist::YarnTrail && !began && state.knitter.doing == Doing::Hiding) {
    // Nobody came, and he can keep it to himself no longer.
    locked = false;
    send(rules, state, Doing::Following, state.player.position);
  } else if (twist == Twist::Hat) {
    locked = began;
    send(rules, state, began ? Doing::Confessing : Doing::Following, stall.front(0.9F));
  }
}

void follow(const Rules& rules, State& state) {
  Knitter& knitter = state.knitter;
  const Player& player = state.player;
  const bool near = glm::distance(knitter.position, player.position) < kSpeakingDistance &&
                    rules.deck.cellOf(knitter.position) == rules.deck.cellOf(player.position);
  if (!near) {
    if (state.tick % ticks(1) == 0) walkTo(rules, state, knitter, player.position);
    return;
  }
  knitter.path.clear();
  face(knitter, player.position);
  if (state.phase == Phase::Shift && !player.inCloseUp()) hearConfession(rules, state);
}

void keepWatch(const Rules& rules, State& state) {
  state.knitter.heading = rules.deck.stool.heading;
  const int pump = faultOn(rules, state, kMain, FaultKind::PumpTrip);
  if (pump == kNone || state.fittings[pump].faultAge < kWatchNotices || state.player.fitting == pump) return;
  send(rules, state, Doing::Restarting, rules.deck.fittings[pump].front(0.7F));
  state.knitter.pump = pump;
  state.knitter.busyFor = kWatchPrimes;
}

void restartPump(const Rules& rules, State& state) {
  Knitter& knitter = state.knitter;
  FittingState& pump = state.fittings[knitter.pump];
  if (pump.fault && state.player.fitting != knitter.pump) {
    if (!knitter.path.empty()) return;
    face(knitter, core::flat(rules.deck.fittings[knitter.pump].position));
    if (--knitter.busyFor > 0) return;
    pump.fault.reset();
    state.events.push({Happening::WatchRestarted, knitter.pump, kNone, FaultKind::PumpTrip});
  }
  sendToStool(rules, state);
}

}  // namespace

void placeKnitter(const Rules& rules, State& state) {
  const Deck& deck = rules.deck;
  const auto& twists = rules.day.twists;
  if (std::ranges::find(twists, Twist::YarnTrail, &ScriptedTwist::twist) != twists.end()) {
    const Fitting& stall = deck.fittings[deck.hideout];
    state.knitter = {{stall.front(kSeatReach), stall.heading}, Doing::Hiding};
    state.fittings[deck.hideout].locked = true;
  } else if (state.career.decision == Decision::Stool) {
    state.knitter = {{core::flat(deck.stool.position), deck.stool.heading}, Doing::OnStool};
  }
}

void tickKnitter(const Rules& rules, State& state) {
  Knitter& knitter = state.knitter;
  for (const Event& event : state.events) {
    if (event.what == Happening::TwistBegan || event.what == Happening::TwistEnded)
      takeCue(rules, state, event.what, event.twist);
  }
  const bool hurrying = knitter.doing == Doing::Following || knitter.doing == Doing::Restarting;
  const bool walking = step(knitter, hurrying ? kHurrySpeed : kStrollSpeed);
  if (knitter.doing == Doing::Following) return follow(rules, state);
  if (knitter.doing == Doing::Restarting) return restartPump(rules, state);
  if (walking) return;
  if (knitter.doing == Doing::OnStool) keepWatch(rules, state);
  if (knitter.doing == Doing::Hiding) knitter.heading = rules.deck.fittings[rules.deck.hideout].heading;
  if (knitter.doing == Doing::Confessing) face(knitter, state.player.position);
  if (knitter.doing == Doing::Leaving) knitter.doing = Doing::Absent;
}

void hearConfession(const Rules& rules, State& state) {
  Knitter& knitter = state.knitter;
  if (knitter.doing == Doing::Hiding)
    walkTo(rules, state, knitter, rules.deck.fittings[rules.deck.hideout].front(0.7F));
  knitter.doing = Doing::Confessing;
  state.twist(Twist::YarnTrail).left = 0;
  state.player.velocity = vec2(0);
  state.enter(Phase::Deciding);
  state.events.push({Happening::KnitterFound});
}

void tickDeciding(const Rules& rules, State& state, Choice choice) {
  Player& player = state.player;
  const float toHim = core::headingOf(state.knitter.position - player.position);
  player.heading = core::wrapAngle(core::mixAngle(player.heading, toHim, 0.08F));
  player.pitch = glm::mix(player.pitch, 0.0F, 0.08F);
  if (choice != Choice::Report && choice != Choice::Stool && state.phaseAge < kSilenceIsConsent) return;

  state.fittings[rules.deck.hideout].locked = false;
  if (choice == Choice::Report) {
    state.career.decision = Decision::Reported;
    state.served += rules.day.reportWorth;
    state.missed = 0;
    send(rules, state, Doing::Leaving, nearestQuarters(rules.deck, state.knitter.position));
  } else {
    state.career.decision = Decision::Stool;
    sendToStool(rules, state);
  }
  state.enter(Phase::Shift);
  state.events.push({Happening::Decided});
}

}  // namespace ship
