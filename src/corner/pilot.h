// Plays through the player's own commands: walks somewhere, or works down the to-do list. It looks at the
// state afresh on every tick, so being caught or robbed of a prop only means trying again.
#pragma once

#include <optional>

#include "corner/sim/evening.h"

namespace corner {

// From assets/corner/autoplay.json.
struct Playbook {
  vec2 lookout{0};
  vec2 onTheRoad{0};
  vec2 onTheLawn{0};
  int disguise = 0;

  static Playbook read(core::Reader& reader, const Rules& rules);
};

class Pilot {
 public:
  Pilot(const Evening& evening, const Playbook& playbook) : evening_(evening), playbook_(playbook) {}

  void reset();
  // Nothing once the raccoon is within `reach`.
  std::optional<input::Command> walkTo(vec2 goal, float reach);
  input::Command pursue(const Task& task);
  input::Command playOn();

 private:
  [[nodiscard]] input::Command tapPaw() const;
  [[nodiscard]] bool binIsUnwatched() const;
  input::Command raidBin();
  input::Command lureToSprinkler();
  input::Command poseAt(vec2 spot);
  input::Command standAndChitter(vec2 spot);

  const Evening& evening_;
  Playbook playbook_;
  world::Path path_;
  vec2 goal_{0};
  int plannedAt_ = kNone;
};

}  // namespace corner
