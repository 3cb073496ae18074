// One shift as data: its plant, its crowd, its scripted faults and twists, and what the director may add.
// Times are ticks.
#pragma once

#include <optional>

#include "ship/sim/career.h"
#include "ship/sim/twists.h"
#include "ship/sim/vacuum.h"

namespace ship {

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
  // What is in a line clog, where the story needs it to be that.
  std::optional<Trophy> trophy;
};

struct ScriptedTwist {
  // When it is announced, which is `warning` before it begins.
  int at = 0;
  Twist twist = Twist::Chilli;
  int warning = 0;
  int lasts = 0;
};

// How hard the ship is pushing.
struct Pace {
  int arrivalGap = 0;
  float pilotShare = 0;
  // The director adds a fault only while fewer than this are live.
  int faultCap = 0;
};

// One stretch of the hat's run, to a lever or, last, to a cleanout.
struct Leg {
  int to = 0;
  int travel = 0;
  int lodges = 0;
};

struct Day {
  int number = 0;
  // On the title screen.
  std::string name;
  // Of the ship, from 0 to 1.
  float age = 0;
  // The endless shift has no length. It quickens, draws its twists at random, and ends at `missLimit`.
  bool endless = false;
  int length = 0;
  int missLimit = 0;
  // How many branches, from the first, are in use.
  int heads = 0;
  // Strips of tape on the roll.
  int tape = 0;
  // Otherwise it empties itself.
  bool tankByHand = false;

  Plant plant;
  // The shift is lost after `collapseTime` under `collapseVacuum`.
  float collapseVacuum = 0;
  int collapseTime = 0;
  // How long each may be neglected before it leads to the next thing.
  int sprayTripsPump = 0;
  int frothTripsPump = 0;
  int scaleCatchesClog = 0;
  int isolationDriesTrap = 0;
  // How long one dry trap takes to fill the badge of a player who is elsewhere.
  int gasTime = 0;
  std::array<float, 3> starShares{};

  int patience = 0;
  int pilotPatience = 0;
  int pilotWorth = 0;
  Span visit;
  // In sailors: an inspection, either way; reporting the knitter; each lever thrown before the hat.
  int inspectionWorth = 0;
  int reportWorth = 0;
  int leverWorth = 0;

  std::vector<ScriptedFault> schedule;
  std::vector<ScriptedTwist> twists;
  // How often the director picks each kind. One that no earlier day has waits until the player has mended it.
  std::array<int, kFaultKinds> odds{};
  Set<FaultKind> known;
  // How long a scripted fault waits for room under the cap. Any fault counts toward the cap for twice as
  // long.
  int grace = 0;
  Span pressureTime;
  int calmTime = 0;
  Span faultGap;
  Pace pressure;
  Pace calm;
  // From `rushAt` to the end.
  Pace rush;
  int rushAt = 0;

  std::vector<Leg> chase;
  // What its other line clogs yield, in turn.
  std::vector<Trophy> trophies;
  // Three, or none.
  std::vector<Upgrade> offers;
};

// All that the rules read and never change during a shift.
struct Rules {
  Deck deck;
  // Today, which is one of `days`.
  Day day;
  // In order; the endless one is last.
  std::vector<Day> days;

  // The first, when there is no such day.
  [[nodiscard]] const Day& dayNumbered(int number) const;
};

std::vector<Day> readDays(core::Reader& reader, const Deck& deck);
Rules readRules(core::Reader& reader, const world::Level& level);

}  // namespace ship
