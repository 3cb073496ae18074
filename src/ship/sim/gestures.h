// One tick of each of a Job's tasks. Only job.cpp needs these.
#pragma once

#include "ship/sim/job.h"

namespace ship::gestures {

// How far a stick at full tilt moves the hand in a tick.
constexpr float kStickSpeed = 0.05F;

// A finger, a stick and a button, as one hand.
struct Hand {
  vec2 motion{0};
  vec2 stick{0};
  bool touching = false;
  bool active = false;
  bool held = false;
  bool pressed = false;

  // How far the glove follows: a finger covers its square in less than a phone's width.
  [[nodiscard]] vec2 reach() const { return motion * (touching ? 1.6F : 0.7F); }

  Hand(const input::Command& command, const input::Command& before)
      : stick(command.move.value()),
        touching(command.buttons.has(input::Button::Touching)),
        held(command.buttons.has(input::Button::Primary)),
        pressed(held && !before.buttons.has(input::Button::Primary)) {
    const vec2 from = before.buttons.has(input::Button::Touching) ? before.hand.value() : vec2(0);
    motion = touching ? wrapped(command.hand.value() - from) : stick * kStickSpeed;
    active = touching || held || stick != vec2(0);
  }
};

// In gestures_strokes.cpp.
Beat tighten(Job& job, const Hand& hand);
Beat crank(Job& job, const Hand& hand);
Beat plunge(Job& job, const Hand& hand);
Beat reseat(Job& job, const Hand& hand);
Beat haul(Job& job, Hand hand);
// `way` is 1 for up and -1 for down.
Beat swipe(Job& job, const Hand& hand, float way);

// In gestures_upkeep.cpp.
Beat foam(Job& job, const Hand& hand);
Beat clamp(Job& job, const Hand& hand);
Beat prime(Job& job, const Hand& hand);
Beat scrub(Job& job, const Hand& hand);
Beat pour(Job& job, const Hand& hand);

}  // namespace ship::gestures
