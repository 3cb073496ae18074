#include "ship/sim/work.h"

#include "ship/sim/calls.h"
#include "ship/sim/chase.h"
#include "ship/sim/knitter.h"
#include "ship/sim/neglect.h"
#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::ticks;

bool eased(const Rules& rules, const State& state, Task task) {
  switch (task) {
    case Task::Tighten:
    case Task::Crank:
    case Task::Scrub:
      return state.has(Upgrade::Ratchet);
    case Task::Plunge:
      return state.has(Upgrade::Plunger);
    case Task::Haul:
      return state.has(Upgrade::Snake);
    case Task::Reseat:
      return !leaking(rules, state, state.player.fitting);
    default:
      return false;
  }
}

Trophy nextTrophy(const Rules& rules, const State& state) {
  if (state.phase == Phase::Chase) return Trophy::Hat;
  const auto branchOf = [&](int fitting) { return rules.deck.fittings[fitting].branch; };
  for (int index = 0; index < state.director.nextScripted; ++index) {
    const ScriptedFault& fault = rules.day.schedule[index];
    if (fault.trophy && !state.career.shelf.has(*fault.trophy) &&
        branchOf(fault.fitting) == branchOf(state.player.fitting)) {
      return *fault.trophy;
    }
  }
  const std::vector<Trophy>& others = rules.day.trophies;
  for (const Trophy trophy : others) {
    if (!state.career.shelf.has(trophy)) return trophy;
  }
  return others.empty() ? Trophy::Sock : others[state.repairsOf(FaultKind::LineClog) % others.size()];
}

void beginTask(const Rules& rules, State& state, Task task) {
  Job& job = state.player.job;
  const Job before = job;
  job = {.task = task, .eased = eased(rules, state, task)};
  if (task == Task::Haul) state.trophy = nextTrophy(rules, state);
  if (task == Task::Scrub) job.glove = vec2(0);
  if (task != Task::Foam && task != Task::Clamp) return;

  if (before.task == Task::Foam) {
    job.foam = before.foam;
    job.crack = before.crack;
  } else {
    // In the middle of any patch but the two at the ends.
    job.crack = static_cast<float>(2 * state.random.below(kFoamPatches - 2) + 3) / kFoamPatches - 1;
  }
  job.glove = {task == Task::Clamp && job.crack < 0 ? 1 : -1, 0};
}

// Touching something sound is a question: a bowl flushes, and a pipe rings or thuds.
void knock(const Rules& rules, State& state, int index) {
  const FittingState& fitting = state.fittings[index];
  if (fitting.locked && state.during(Twist::YarnTrail)) {
    hearConfession(rules, state);
  } else if (fitting.fault == FaultKind::LineClog) {
    state.events.push({Happening::KnockThudded, index});
  } else if (index == rules.deck.tankValve && state.during(Twist::Harbour)) {
    state.events.push({Happening::TankChained, index});
  } else if (vacant(rules, state, index)) {
    flush(rules, state, index);
  } else {
    state.events.push({Happening::KnockRang, index});
  }
}

void hangTag(const Rules& rules, State& state) {
  state.branches[rules.deck.fittings[state.player.fitting].branch].tagged = true;
  state.events.push({Happening::Tagged, state.player.fitting});
}

void clearLine(const Rules& rules, State& state) {
  const int cleanout = state.player.fitting;
  repair(rules, state, cleanout);
  state.career.shelf.add(state.trophy);
  state.events.push({Happening::TrophyFound, cleanout, kNone, FaultKind::LineClog});
  if (state.has(Upgrade::Padlock)) setLever(rules, state, rules.deck.fittings[cleanout].branch, false);
}

// Gives the seconds for which the result is admired, or 0 when another task follows.
float finishTask(const Rules& rules, State& state) {
  const int fitting = state.player.fitting;
  const int branch = rules.deck.fittings[fitting].branch;
  const Task task = state.player.job.task;
  if (state.phase == Phase::Chase) {
    meetHat(rules, state);
    return task == Task::Haul ? 2.6F : 0.2F;
  }
  switch (task) {
    case Task::Shut:
      setLever(rules, state, branch, true);
      if (!state.has(Upgrade::Padlock)) {
        beginTask(rules, state, Task::Tag);
        return 0;
      }
      [[fallthrough]];
    case Task::Tag:
      hangTag(rules, state);
      return 0.4F;
    case Task::Open:
      setLever(rules, state, branch, false);
      return 0.5F;
    case Task::Foam:
    case Task::Mask:
      state.events.push({Happening::Advanced, fitting});
      beginTask(rules, state, task == Task::Foam ? Task::Clamp : Task::Pour);
      return 0;
    case Task::Crank:
      state.vacuum.discharging = true;
      state.events.push({Happening::TankOpened, fitting});
      return 0.8F;
    case Task::Tape:
      repair(rules, state, fitting, true);
      return 0.3F;
    case Task::Haul:
      clearLine(rules, state);
      return 2.2F;
    default:
      repair(rules, state, fitting);
      return 1.4F;
  }
}

}  // namespace

void leaveCloseUp(Player& player) {
  player.fitting = kNone;
  player.admiringFor = 0;
}

void choose(const Rules& rules, State& state, int fitting) {
  const std::optional<Task> task = taskAt(rules, state, fitting);
  if (!task) return knock(rules, state, fitting);
  if (state.mend(fitting) == Mend::OldTape && !state.fittings[fitting].fault)
    burstTape(rules, state, fitting);
  state.player.fitting = fitting;
  state.player.velocity = vec2(0);
  state.player.job = {};
  beginTask(rules, state, *task);
}

void tickWork(const Rules& rules, State& state, const input::Command& command) {
  Player& player = state.player;
  if (player.admiringFor > 0) {
    if (--player.admiringFor == 0) leaveCloseUp(player);
    return;
  }
  // A sailor may have opened the lever, the hat slipped past, or the tank's valve been chained.
  if (command.buttons.has(input::Button::Back) || !taskAt(rules, state, player.fitting))
    return leaveCloseUp(player);
  if (static_cast<Choice>(command.choice) == Choice::Tape && canTape(rules, state))
    beginTask(rules, state, Task::Tape);

  constexpr std::array kHappenings{Happening::Stroke, Happening::Slip, Happening::Snag};
  const Beat beat = player.job.advance(command, state.lastCommand);
  if (beat == Beat::Done) {
    player.admiringFor = ticks(finishTask(rules, state));
  } else if (beat != Beat::None) {
    state.events.push({kHappenings[static_cast<size_t>(beat) - 1], player.fitting});
  }
}

}  // namespace ship
