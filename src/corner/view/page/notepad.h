// The to-do list and its hints, and whatever a new player is being asked to do.
#pragma once

#include <optional>

#include "corner/sim/evening.h"
#include "corner/view/art.h"
#include "scene/hud.h"

namespace corner {

class Notepad {
 public:
  // Back opens the list or folds it away, as any choice does. It also shows itself, briefly, when there is
  // news.
  void tick(const Evening& evening, const input::Command& command);
  void describe(scene::Hud& hud, const Evening& evening, const Words& words) const;

 private:
  enum class Fold : uint8_t { Folded, Shown, Open };

  void unfold(Fold fold, float seconds);

  Fold fold_ = Fold::Folded;
  int ticksLeft_ = 0;
  bool introduced_ = false;
  bool backWasDown_ = false;
};

// An instruction, and what its arrow points at. Either may be missing.
struct Prompt {
  std::string_view text;
  std::optional<vec3> pointer;
};

Prompt promptFor(const Evening& evening, const Words& words);

}  // namespace corner
