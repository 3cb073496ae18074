// All that a player can say to a simulation in one tick. Values are quantised, and nothing in them depends
// on the screen, so a list of commands replays anywhere. Each game gives the fields their meaning.
#pragma once

#include <cstdint>

#include "core/math.h"

namespace input {

// Two axes from -1 to 1.
struct Stick {
  int8_t x = 0;
  int8_t y = 0;

  static Stick from(vec2 value) {
    const vec2 steps = glm::round(glm::clamp(value, -1.0F, 1.0F) * 127.0F);
    return {static_cast<int8_t>(steps.x), static_cast<int8_t>(steps.y)};
  }
  [[nodiscard]] vec2 value() const { return vec2(x, y) / 127.0F; }
  bool operator==(const Stick&) const = default;
};

// Two angles in radians, up to half a turn each way.
struct Turn {
  static constexpr float kStepsPerRadian = 10000;
  int16_t x = 0;
  int16_t y = 0;

  static Turn from(vec2 angles) {
    const vec2 steps = glm::round(glm::clamp(angles, -core::kPi, core::kPi) * kStepsPerRadian);
    return {static_cast<int16_t>(steps.x), static_cast<int16_t>(steps.y)};
  }
  [[nodiscard]] vec2 value() const { return vec2(x, y) / kStepsPerRadian; }
  bool operator==(const Turn&) const = default;
};

enum class Button : uint8_t { Primary, Secondary, Back, Touching, Third };

struct Buttons {
  uint8_t bits = 0;

  [[nodiscard]] bool has(Button button) const { return (bits & bit(button)) != 0; }
  void set(Button button, bool down = true) { bits = down ? bits | bit(button) : bits & ~bit(button); }
  bool operator==(const Buttons&) const = default;

 private:
  static unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
};

struct Command {
  Stick move;
  Turn look;
  // Where the hand is during a gesture.
  Stick hand;
  Buttons buttons;
  // The thing that was tapped, counted from 1; 0 is none.
  uint8_t target = 0;
  // The menu button that was pressed, by its `data-choice`; 0 is none.
  uint8_t choice = 0;

  bool operator==(const Command&) const = default;
};

}  // namespace input
