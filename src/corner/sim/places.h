// The map as the rules see it, laid over the level's solids: turfs, zones, doors, fences and addresses.
#pragma once

#include <string>
#include <vector>

#include "corner/sim/thing.h"
#include "world/level.h"

namespace corner {

struct Area {
  std::string id;
  std::vector<vec2> outline;

  [[nodiscard]] bool holds(vec2 point) const;
};

struct Turf : Area {
  int owner = kNone;
};

struct Zone : Area {
  // It is up on the roof, and not on the ground below.
  bool aloft = false;
  bool water = false;
  // What it adds to the speed of anything on wheels, each second.
  vec2 downhill{0};
};

// Anybody can open one from inside, so nobody is ever shut in.
struct Door {
  std::string id;
  // The two ends of its opening: it swings on the first.
  vec2 hinge{0};
  vec2 latch{0};
  // The zone behind it.
  int inside = 0;
  // The label that opens it, and for how long.
  int label = 0;
  int openTicks = 1;
  // While its keeper is out, it stands open for as long as the doorstop is at home.
  int keeper = kNone;
  int doorstop = kNone;

  [[nodiscard]] vec2 middle() const { return (hinge + latch) * 0.5F; }
};

// Closes off some ground before the evening `opens`.
struct Barrier {
  std::string id;
  int opens = 2;
  std::vector<vec2> line;
};

struct Address {
  std::string id;
  vec2 position{0};
  // A lift that parcels are put on, and which then goes up.
  int lift = kNone;
};

struct Roof {
  vec2 min{0};
  vec2 max{0};
  float height = 0;
  // Whatever goes over its south edge lands at this z.
  float landing = 0;
};

// It reads the raccoon's speed within `range`, in miles an hour.
struct SpeedSign {
  vec2 position{0};
  float range = 1;
  int limit = 1;
};

struct Places {
  // The first whose outline holds a point has it; the last takes whatever is left.
  std::vector<Turf> turfs;
  std::vector<Zone> zones;
  std::vector<Door> doors;
  std::vector<Barrier> barriers;
  std::vector<Address> addresses;
  Roof roof;
  SpeedSign speedSign;
  // Nobody walks beyond these corners.
  vec2 min{0};
  vec2 max{0};
};

// A thin solid that stops bodies and not sight.
world::Solid fenceBetween(vec2 from, vec2 to);

}  // namespace corner
