#include "ship/sim/neglect.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::kTickSeconds;
using core::ticks;

constexpr float kFloatSwitchAt = 0.7F;
constexpr float kHazeSeconds = 20;
constexpr float kAiringSeconds = 6;
constexpr float kBadgeClearsSeconds = 40;
constexpr float kGasAlarmAt = 0.4F;
// Beside breathing it from the next room.
constexpr float kDoseInTheHaze = 2.5F;
constexpr int kBurstGap = ticks(50);

// Starts a fault on the first sound fitting of that branch that can have one, unless it has one already.
void cascade(const Rules& rules, State& state, Happening why, FaultKind kind, int branch) {
  if (kind != FaultKind::PumpTrip && faultOn(rules, state, branch, kind) != kNone) return;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const Fitting& fitting = rules.deck.fittings[index];
    if (fitting.branch != branch || fitting.kind != fittingFor(kind) || state.fittings[index].fault) continue;
    state.events.push({why, index, kNone, kind});
    return startFault(state, kind, index);
  }
}

bool every(int period, int age) { return age > 0 && age % period == 0; }

void tickCascades(const Rules& rules, State& state) {
  const Day& day = rules.day;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const FittingState& fitting = state.fittings[index];
    if (!leaking(rules, state, index)) continue;
    if (fitting.fault == FaultKind::LooseValve && every(day.sprayTripsPump, fitting.faultAge))
      cascade(rules, state, Happening::PumpTripped, FaultKind::PumpTrip, kMain);
    if (fitting.fault == FaultKind::Scale && every(day.scaleCatchesClog, fitting.faultAge))
      cascade(rules, state, Happening::ScaleCaughtClog, FaultKind::LineClog,
              rules.deck.fittings[index].branch);
  }
  if (day.odds[static_cast<size_t>(FaultKind::DryTrap)] == 0) return;
  for (int branch = 0; branch < day.heads; ++branch) {
    if (every(day.isolationDriesTrap, state.branches[branch].shutFor))
      cascade(rules, state, Happening::TrapDriedOut, FaultKind::DryTrap, branch);
  }
}

void tickTank(const Rules& rules, State& state) {
  Vacuum& vacuum = state.vacuum;
  const bool automatic = !rules.day.tankByHand || state.has(Upgrade::FloatSwitch);
  const bool lastChance = state.twist(Twist::Harbour).dueIn == ticks(6);
  if (automatic && !state.during(Twist::Harbour) && (vacuum.tank > kFloatSwitchAt || lastChance))
    vacuum.discharging = true;

  const bool high = vacuum.tank >= kTankHigh && !vacuum.discharging;
  if (high && !state.tankHigh) state.events.push({Happening::TankHigh});
  state.tankHigh = high;
  state.frothingFor = vacuum.tank == 1 ? state.frothingFor + 1 : 0;
  if (state.frothingFor == 1) state.events.push({Happening::TankFull});
  if (every(rules.day.frothTripsPump, state.frothingFor))
    cascade(rules, state, Happening::PumpTripped, FaultKind::PumpTrip, kMain);
}

void tickGas(const Rules& rules, State& state) {
  const bool guarded = state.has(Upgrade::Respirator);
  float dose = 0;
  for (int index = 0; index < std::ssize(rules.deck.branches); ++index) {
    float& haze = state.branches[index].gas;
    const bool dry = faultOn(rules, state, index, FaultKind::DryTrap) != kNone;
    haze = core::saturate(haze + kTickSeconds / (dry ? kHazeSeconds : -kAiringSeconds));
    if (!dry) continue;
    const bool breathingIt = !guarded && !state.player.masked() &&
                             rules.deck.cellOf(state.player.position) == rules.deck.branches[index].cell;
    dose += haze * (breathingIt ? kDoseInTheHaze : 1);
  }
  const float before = state.gas;
  const float rise = dose * (guarded ? 0.5F : 1) / static_cast<float>(rules.day.gasTime);
  state.gas = core::saturate(before + (dose > 0 ? rise : -kTickSeconds / kBadgeClearsSeconds));
  if (before < kGasAlarmAt && state.gas >= kGasAlarmAt) state.events.push({Happening::GasAlarm});
}

void tickOldTape(const Rules& rules, State& state) {
  int& burstIn = state.director.burstIn;
  if (--burstIn > 0) return;
  burstIn = kBurstGap;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const FittingState& fitting = state.fittings[index];
    if (state.mend(index) == Mend::OldTape && !fitting.fault && !fitting.locked)
      return burstTape(rules, state, index);
  }
}

}  // namespace

void burstTape(const Rules& rules, State& state, int fitting) {
  const FaultKind kind = leakOf(rules.deck.fittings[fitting].kind);
  state.career.mends[fitting] = Mend::Burst;
  state.events.push({Happening::TapeBurst, fitting, kNone, kind});
  startFault(state, kind, fitting);
}

void tickNeglect(const Rules& rules, State& state) {
  tickTank(rules, state);
  tickGas(rules, state);
  if (state.attract) return;
  tickCascades(rules, state);
  tickOldTape(rules, state);
}

}  // namespace ship
