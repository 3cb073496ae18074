// What the player carries from one day to the next: upgrades, trophies, tape, and one decision.
#pragma once

#include "ship/sim/deck.h"

namespace ship {

// After each day but the last, the player takes one of that day's three `offers`.
enum class Upgrade : uint8_t {
  // Walk a fifth faster, and keep your feet in heavy seas.
  Boots,
  // One plunge clears a bowl.
  Plunger,
  // A lever tags itself as it shuts, and springs open when its line is cleared.
  Padlock,
  // The snake never snags, and is shorter work.
  Snake,
  // At sea the tank empties itself.
  FloatSwitch,
  // Something to read in the queue: a quarter more patience.
  Magazines,
  // The pumps pull a fifth harder.
  Impeller,
  // The wrench, the wheel and the brush do twice the work, and the wrench never slips.
  Ratchet,
  // Cracks leak half as much, and need no foam to find.
  Sealant,
  // The tank holds half as much again.
  BigTank,
  // Nobody lingers: visits are a fifth shorter.
  ColdSeats,
  // Gas builds half as fast, and the mask is always down.
  Respirator,
};
inline constexpr std::array kUpgradeNames{"boots",       "plunger",   "padlock",   "snake",
                                          "floatSwitch", "magazines", "impeller",  "ratchet",
                                          "sealant",     "bigTank",   "coldSeats", "respirator"};

// What comes out of a line. The thing, the mitten, the yarn, the bootee and the hat are the knitter's.
enum class Trophy : uint8_t { Thing, Sock, Duck, Mitten, Spoon, Yarn, Sunglasses, Bootee, Phone, Medal, Hat };
inline constexpr std::array kTrophyNames{"thing",      "sock",   "duck",  "mitten", "spoon", "yarn",
                                         "sunglasses", "bootee", "phone", "medal",  "hat"};

// Reporting the knitter earns a commendation on the day. The stool earns a pump watch for good.
enum class Decision : uint8_t { NotYet, Reported, Stool };
inline constexpr std::array kDecisionNames{"notYet", "reported", "stool"};

constexpr int kMaxTape = 3;

// How a fitting was last mended.
enum class Mend : uint8_t {
  Never,
  // Properly.
  Shiny,
  // Taped on this shift, for which it holds.
  Taped,
  // Taped the day before: yellowed, and due to burst.
  OldTape,
  // In tatters. Its leak must be mended properly.
  Burst,
};
inline constexpr std::array kMendNames{"never", "shiny", "taped", "oldTape", "burst"};

struct Career {
  Set<Upgrade> upgrades;
  Set<Trophy> shelf;
  Decision decision = Decision::NotYet;
  // By fitting.
  std::array<Mend, kMaxFittings> mends{};
  // The most served on an endless shift before this one.
  int best = 0;
};

}  // namespace ship
