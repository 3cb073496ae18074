// The to-do list, its hints and its end card.
#pragma once

#include <optional>

#include "corner/sim/evening.h"
#include "corner/view/art.h"
#include "scene/hud.h"

namespace corner {

class Notepad {
 public:
  // Back opens the list, with its hint, or folds it away.
  void tick(const Evening& evening, const input::Command& command);
  void describe(scene::Hud& hud, const Evening& evening, const Art& art) const;
  // What the hint points at, while it does.
  [[nodiscard]] std::optional<vec3> pointer(const Evening& evening, const Art& art) const;

 private:
  [[nodiscard]] bool hinting() const;

  int openTicks_ = 0;
  int ticksWithoutProgress_ = 0;
  int wonAt_ = kNone;
  bool asked_ = false;
  bool backWasDown_ = false;
};

}  // namespace corner
