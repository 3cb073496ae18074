// What the player's hands did since the last tick, whatever the device. A game turns this into a Command.
// Screen positions are CSS pixels from the top left.
#pragma once

#include <cstdint>
#include <optional>

#include "input/command.h"

namespace input {

enum class Device : uint8_t { Touch, Keyboard, Gamepad };

// Walk: a thumb on the left is a stick, and any other drag looks. Hand: the screen is one gesture surface.
enum class TouchMode : uint8_t { Walk, Hand };

// The furthest that the hand moves in a tick. A faster stroke is spread over several.
constexpr float kLongestHandStep = 150;

struct Controls {
  // Thumb stick, WASD or left stick: x right, y forward, no longer than 1.
  vec2 move{0};
  // Arrows or right stick, as a rate: x right, y up, no longer than 1.
  vec2 turn{0};
  // How far a finger or the mouse dragged to look.
  vec2 drag{0};
  // Primary: Space, E, Enter, pad A. Secondary: Q, F, pad X. Back: Backspace, X, pad B. Third: T, pad Y. Each
  // may also be a button on the page. A press too short to span a tick is still held for one.
  Buttons held;
  Buttons pressed;
  // A short touch or click that went nowhere.
  std::optional<vec2> tap;
  // A menu button's `data-choice`, for one tick. The app copies it into the command.
  uint8_t choice = 0;
  // In Hand mode, the finger or mouse that is down, and where it landed.
  std::optional<vec2> hand;
  vec2 handStart{0};

  vec2 screen{390, 844};
  Device device = Device::Touch;
};

}  // namespace input
