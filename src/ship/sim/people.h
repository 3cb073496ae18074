// Everyone aboard but the player, as data. They follow their paths exactly, and nobody blocks anybody.
#pragma once

#include "ship/sim/deck.h"

namespace ship {

constexpr int kMaxSailors = 36;

struct Walker {
  vec2 position{0};
  float heading = 0;
  // Empty while standing still.
  world::Path path;
};

enum class Errand : uint8_t { Absent, Queuing, Entering, Seated, Reporting, Meddling, Relieved, GivenUp };

struct Sailor : Walker {
  Errand errand = Errand::Absent;
  // Tells one visitor from the next in the same slot, and chooses their looks.
  uint32_t serial = 0;
  bool pilot = false;
  int branch = 0;
  int bowl = kNone;
  // Zero until they first reach a queue.
  int waited = 0;
  // Until whatever they are standing or sitting still for is over.
  int busyFor = 0;
  int skiddingFor = 0;
  bool hasSkidded = false;
};

// Chief keeps to his post until a fault has been left a while, and then goes to stand and point at it.
struct ChiefState : Walker {
  // The fitting that he is making for or pointing at.
  int concern = kNone;
};

// She names a head, waits in the passage until `dueIn` runs out, walks there, and looks it over.
struct Inspector : Walker {
  enum class Doing : uint8_t { Absent, Waiting, Approaching, Inspecting, Leaving };
  Doing doing = Doing::Absent;
  // Her next head.
  int branch = 0;
  // Until her verdict on it.
  int dueIn = 0;
  int writingFor = 0;
  int passed = 0;
  int failed = 0;
};

// One enormous sailor. While `path` is not empty, he is on his way to do this.
struct Knitter : Walker {
  enum class Doing : uint8_t {
    Absent,
    // In the passage, on hearing that the deployment is extended.
    Sobbing,
    // Seated in Deck::hideout, behind a shut door.
    Hiding,
    // At that stall's door: found out, or watching the hat go down.
    Confessing,
    // Seated on the pump-room stool, knitting.
    OnStool,
    // At the tripped `pump`.
    Restarting,
    // After the hat, behind the player.
    Following,
    Leaving,
  };
  Doing doing = Doing::Absent;
  int busyFor = 0;
  int pump = kNone;
};

}  // namespace ship
