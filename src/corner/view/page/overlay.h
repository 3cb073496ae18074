// Whatever the HUD lays over play: bubbles that follow heads, noises, the watchers' slip, prompts and Paw.
#pragma once

#include "corner/view/cast/cast.h"
#include "corner/view/page/notepad.h"

namespace corner {

class Overlay {
 public:
  void tick(const Evening& evening, const Words& words, const input::Command& command);
  void describe(scene::Hud& hud, const scene::Frame& frame, vec2 screen, const Evening& evening,
                const Words& words, const Cast& cast) const;

  [[nodiscard]] bool hasMoved() const { return hasMoved_; }
  void skipTeaching() { hasMoved_ = true; }

 private:
  struct Noise {
    std::string_view text;
    vec3 where{0};
    int ticksLeft = 0;
  };

  void answer(const Event& event, const Evening& evening, const Words& words);
  void describeSlip(scene::Hud& hud, const Evening& evening, const Words& words) const;

  Notepad notepad_;
  // The raccoon's own, and the street's.
  Noise remark_;
  Noise noise_;
  int noises_ = 0;
  int slipLabel_ = 0;
  int slips_ = 0;
  int slipTicks_ = 0;
  bool hasMoved_ = false;
  bool hasLooked_ = false;
};

}  // namespace corner
