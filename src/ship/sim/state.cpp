#include "ship/sim/state.h"

#include <numeric>

namespace ship {
namespace {

void addWalker(core::Hash& hash, const Walker& walker) {
  hash.add(walker.position, walker.heading);
  for (const vec2 corner : walker.path) hash.add(corner);
}

void addPlumbing(core::Hash& hash, const State& state) {
  const Vacuum& vacuum = state.vacuum;
  hash.add(vacuum.main, vacuum.pumping, vacuum.tank, vacuum.discharging, state.standbyPumpFor,
           state.collapsingFor, state.tankHigh, state.frothingFor, state.retryIn, state.gas);
  for (const FittingState& fitting : state.fittings) {
    hash.add(fitting.fault ? static_cast<int>(*fitting.fault) : kNone, fitting.faultAge, fitting.puddle,
             fitting.occupant, fitting.locked, fitting.unflushed, fitting.refillingFor);
  }
  for (const BranchState& branch : state.branches) {
    hash.add(branch.vacuum, branch.sag, branch.gas, branch.shut, branch.tagged, branch.shutFor,
             branch.queue.size());
    for (const int sailor : branch.queue) hash.add(sailor);
  }
}

void addPeople(core::Hash& hash, const State& state) {
  for (const Sailor& sailor : state.sailors) {
    addWalker(hash, sailor);
    hash.add(sailor.errand, sailor.serial, sailor.pilot, sailor.branch, sailor.bowl, sailor.waited,
             sailor.busyFor, sailor.skiddingFor, sailor.hasSkidded);
  }
  const Inspector& inspector = state.inspector;
  addWalker(hash, state.chief);
  addWalker(hash, inspector);
  addWalker(hash, state.knitter);
  hash.add(state.arrivals, state.chief.concern, inspector.doing, inspector.branch, inspector.dueIn,
           inspector.writingFor, inspector.passed, inspector.failed, state.knitter.doing,
           state.knitter.busyFor, state.knitter.pump);
  const Player& player = state.player;
  hash.add(player.position, player.velocity, player.heading, player.pitch, player.walked,
           player.staggeringFor, player.fitting, player.admiringFor);
  player.job.addTo(hash);
}

void addStory(core::Hash& hash, const State& state) {
  const Director& director = state.director;
  hash.add(director.nextScripted, director.nextTwist, director.calm, director.phaseLeft, director.faultIn,
           director.arrivalIn, director.flurry, director.burstIn, director.twistIn, director.aim,
           director.lastFitting, director.lastKind);
  for (const TwistState& twist : state.twists) hash.add(twist.dueIn, twist.left, twist.age, twist.lasts);
  hash.add(state.seas.roll);
  for (const Bucket& bucket : state.seas.buckets) hash.add(bucket.position, bucket.velocity);
  const Chase& chase = state.chase;
  hash.add(chase.leg, chase.from, chase.to, chase.along, chase.slipsIn, chase.turned, chase.thrown);
  const Career& career = state.career;
  hash.add(career.upgrades.bits, career.shelf.bits, career.decision, career.best);
  for (const Mend mend : career.mends) hash.add(mend);
}

}  // namespace

int State::totalRepairs() const { return std::accumulate(repairs.begin(), repairs.end(), 0); }

int State::liveFaults() const {
  return static_cast<int>(
      std::ranges::count_if(fittings, [](const FittingState& fitting) { return fitting.fault.has_value(); }));
}

float State::servedShare() const {
  return missed == 0 ? 1 : static_cast<float>(served) / static_cast<float>(served + missed);
}

uint32_t State::hash() const {
  core::Hash hash;
  hash.add(tick, clock, random.state(), lastCommand.buttons.bits, lastCommand.hand.value(), attract, phase,
           phaseAge, ending, movingOn, offerTaken, tape, trophy, served, missed, bellAt, restarts);
  for (const int count : repairs) hash.add(count);
  addPlumbing(hash, *this);
  addPeople(hash, *this);
  addStory(hash, *this);
  return hash.value();
}

}  // namespace ship
