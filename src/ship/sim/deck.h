// The deck as the rules know it: fittings, the branches that they are on, and where people stand and walk.
// Read once from deck.json and the level's markers. Limits: 48 fittings, 3 branches, 10 places in a queue.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/json_reader.h"
#include "ship/sim/faults.h"
#include "world/navigator.h"

namespace ship {

constexpr int kMaxFittings = 48;
constexpr int kMaxBranches = 3;
// The `branch` of the pumps, the tank's valve and the main's couplings. It is in State::branches, but has no
// head, and so is not in Deck::branches.
constexpr int kMain = kMaxBranches;
constexpr int kMaxQueue = 10;

constexpr float kEyeHeight = 1.52F;
// Sailors pass under the rails over stalls and berthing doors, which keep the player out.
constexpr world::Body kPlayerBody{0.28F, 0.25F, 1.9F};
constexpr world::Body kSailorBody{0.26F, 0.25F, 1.6F};

struct Fitting {
  std::string id;
  FittingKind kind = FittingKind::Valve;
  int branch = 0;
  int cell = 0;
  vec3 position{0};
  // It faces into the room.
  float heading = 0;

  // The ground `distance` in front of it.
  [[nodiscard]] vec2 front(float distance) const {
    return core::flat(position) + core::forward(heading) * distance;
  }
};

// One head, and the pipe that serves it.
struct Branch {
  std::string id;
  int cell = 0;
  int lever = 0;
  std::vector<world::Marker> queue;
};

// The ways about the ship, for each size of body.
struct Walks {
  world::Navigator player;
  world::Navigator sailors;
};

struct Deck {
  world::Level level;
  std::vector<Fitting> fittings;
  std::vector<Branch> branches;
  world::Marker start;
  // Out of sight, where sailors come from and go back to.
  std::vector<world::Marker> quarters;
  world::Marker chiefPost;
  world::Marker stool;
  // Fittings: the knitter's stall, and the tank's valve.
  int hideout = 0;
  int tankValve = 0;
  // Cells: the one that waxing closes, and those with a bucket in heavy seas.
  int waxed = 0;
  std::vector<int> bucketCells;
  Walks walks;
  // While `waxed` is closed, by `ropes`.
  Walks detours;
  world::Solid ropes;

  // Where the eye is, of someone standing there.
  [[nodiscard]] vec3 eyeAt(vec2 ground) const { return level.above(ground, kEyeHeight); }
  [[nodiscard]] int cellOf(vec2 ground) const { return level.cellAt(eyeAt(ground)); }
};

Deck readDeck(const core::Node& file, const world::Level& level);
// The markers `prefix`1, `prefix`2 and so on; `blame` fails unless there is at least one.
std::vector<world::Marker> markerRun(const world::Level& level, const std::string& prefix,
                                     const core::Node& blame);

}  // namespace ship
