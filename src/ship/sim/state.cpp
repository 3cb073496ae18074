#include "ship/sim/state.h"

#include <numeric>

namespace ship {
namespace {

void addSailor(core::Hash& hash, const Sailor& sailor) {
  hash.add(sailor.errand, sailor.serial, sailor.pilot, sailor.position, sailor.heading, sailor.branch,
           sailor.bowl, sailor.waited, sailor.busyFor, sailor.skiddingFor, sailor.hasSkidded);
  for (const vec2 corner : sailor.path) hash.add(corner);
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
  hash.add(tick, random.state(), lastCommand.buttons.bits, lastCommand.hand.value(), endless, ending);
  hash.add(vacuum.main, vacuum.pumping, vacuum.tank, vacuum.discharging, pumpTripped, standbyPumpFor,
           collapsingFor, retryIn, arrivals, served, missed);
  for (const int count : repairs) hash.add(count);
  for (const FittingState& fitting : fittings) {
    hash.add(fitting.fault ? static_cast<int>(*fitting.fault) : kNone, fitting.faultAge, fitting.puddle,
             fitting.occupant, fitting.unflushed, fitting.refillingFor);
  }
  for (const BranchState& branch : branches) {
    hash.add(branch.vacuum, branch.shut, branch.tagged, branch.shutFor, branch.queue.size());
    for (const int sailor : branch.queue) hash.add(sailor);
  }
  for (const Sailor& sailor : sailors) addSailor(hash, sailor);
  hash.add(player.position, player.velocity, player.heading, player.pitch, player.walked, player.fitting,
           player.admiringFor);
  player.job.addTo(hash);
  hash.add(director.nextScripted, director.calm, director.phaseLeft, director.faultIn, director.arrivalIn,
           director.lastFitting, director.lastKind);
  return hash.value();
}

}  // namespace ship
