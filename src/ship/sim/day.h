// One shift as data: its plant, its crowd, its scripted faults and what the director may add. Times are
// ticks.
#pragma once

#include "ship/sim/deck.h"
#include "ship/sim/vacuum.h"

namespace ship {

enum class FaultKind : uint8_t { LooseValve, BowlClog, StuckValve, LineClog };
inline constexpr std::array kFaultNames{"looseValve", "bowlClog", "stuckValve", "lineClog"};
constexpr int kFaultKinds = kFaultNames.size();

constexpr FittingKind fittingFor(FaultKind kind) {
  constexpr std::array kFittings{FittingKind::Valve, FittingKind::Bowl, FittingKind::Bowl,
                                 FittingKind::Cleanout};
  return kFittings[static_cast<size_t>(kind)];
}

// Where a fault of this kind can be started, for messages.
// The fitting of that name, or -1 when there is none that can have such a fault.
int placeFor(const Deck& deck, FaultKind kind, std::string_view id);
// The names of those that can.
std::string placesFor(const Deck& deck, FaultKind kind);

struct Span {
  int least = 0;
  int most = 0;
};

struct ScriptedFault {
  int at = 0;
  FaultKind kind = FaultKind::LooseValve;
  int fitting = 0;
};

// How hard the ship is pushing.
struct Pace {
  int arrivalGap = 0;
  float pilotShare = 0;
  // The director adds a fault only while fewer than this are live.
  int faultCap = 0;
};

struct Day {
  int number = 0;
  int length = 0;
  Plant plant;
  // The shift is lost after `collapseTime` under `collapseVacuum`.
  float collapseVacuum = 0;
  int collapseTime = 0;
  // A gland that has sprayed this long shorts out a pump.
  int sprayTripsPump = 0;
  std::array<float, 3> starShares{};

  int patience = 0;
  int pilotPatience = 0;
  int pilotWorth = 0;
  Span visit;

  std::vector<ScriptedFault> schedule;
  // How long a fault counts toward the cap, and how long a scripted one waits for room under it.
  int grace = 0;
  Span pressureTime;
  int calmTime = 0;
  Span faultGap;
  Pace pressure;
  Pace calm;
  // From `rushAt` to the end.
  Pace rush;
  int rushAt = 0;
};

// All that the rules read and never change.
struct Rules {
  Deck deck;
  Day day;
};

Rules readRules(core::Reader& reader, const world::Level& level);

}  // namespace ship
