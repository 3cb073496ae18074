// assets/corner/autoplay.json: each task's solutions, as short plans of what a player would do.
#pragma once

#include "corner/sim/rules.h"

namespace corner {

struct Step {
  enum class Kind : uint8_t { Go, Take, Wear, Use, Put, Drop, Shed, Chitter, Wait, Until, If };

  Kind kind = Kind::Wait;
  Thing target;
  vec2 point{0};
  float reach = 0;
  // For Until and If.
  Goal goal;
  bool wanted = true;
  // While it waits, it chitters for a watcher's attention.
  bool calling = false;
  // How long to wait, or to try before the plan is given up.
  int ticks = 0;
  // How many of the following steps an If governs.
  int governs = 0;
};

using Plan = std::vector<Step>;

struct Playbook {
  // For each task in Rules, its ways.
  std::vector<std::vector<Plan>> ways;
  Plan opening;
  Plan attract;

  static Playbook read(core::Reader& reader, const Rules& rules);
};

}  // namespace corner
