// What the panel shows, and what it may ask for. It reaches the rest of the program only through these.
#pragma once

#include <span>

#include "core/fixed_vector.h"
#include "core/switches.h"

namespace panel {

struct Toggle {
  core::Switches::Id id = 0;
  // Greyed out when it has no effect on this scene or tier.
  bool applies = true;
};

struct Readout {
  // Oldest first.
  std::span<const float> lumaHistory;
  int draws = 0;
  int triangles = 0;
  int losses = 0;
  int restores = 0;
  std::string_view tier;
  std::string_view tierReason;
  core::Switches::Id tierSwitch = 0;
  core::Switches::Id panelSwitch = 0;
  core::FixedVector<Toggle, 24> toggles;
};

class Host {
 public:
  virtual ~Host() = default;
  [[nodiscard]] virtual const core::Switches& switches() const = 0;
  virtual core::Status set(core::Switches::Id id, std::string_view value) = 0;
  virtual core::Status loseContext() = 0;
};

}  // namespace panel
