// Gathers pointers, keys and sticks between ticks, and hands them over as Controls. Tracks 10 pointers.
#pragma once

#include <utility>

#include "core/fixed_vector.h"
#include "input/controls.h"

namespace input {

struct PointerEvent {
  enum class Phase : uint8_t { Down, Move, Up, Cancel };
  Phase phase = Phase::Down;
  int id = 0;
  vec2 position{0};
  bool mouse = false;
  double milliseconds = 0;
};

// The on-screen stick, which starts where the thumb lands.
struct ThumbStick {
  static constexpr float kRadius = 52;
  vec2 center{0};
  vec2 thumb{0};
};

// Zero within the dead zone, and growing from there to a length of 1.
vec2 pastDeadZone(vec2 tilt, float deadZone);

class Hands {
 public:
  void setScreen(vec2 size);
  void setMode(TouchMode mode);
  void useDevice(Device device) { pending_.device = device; }
  void pointer(const PointerEvent& event);
  void button(Button button, bool down);
  // As if it had not been pressed since the last tick.
  void forget(Button button);
  void choose(uint8_t choice) { pending_.choice = choice; }
  // Keys and gamepad sticks, as they stand now.
  void setSticks(vec2 move, vec2 turn);
  void releaseAll();

  // Once for each time that three fingers landed together and lifted without moving.
  bool takeThreeFingerTap() { return std::exchange(threeFingerTap_, false); }
  // Once a tick.
  Controls take();
  [[nodiscard]] std::optional<ThumbStick> thumbStick() const;
  [[nodiscard]] Device device() const { return pending_.device; }

 private:
  enum class Role : uint8_t { Stick, Look, Hand, Spare };
  struct Pointer {
    int id;
    Role role;
    vec2 start;
    vec2 position;
    double downAt;
    bool strayed;
  };

  // A gesture, as far as ticks have seen it and as far as the finger has gone.
  struct Stroke {
    vec2 seen;
    vec2 reached;
  };

  void press(const PointerEvent& event);
  std::optional<vec2> takeHand();
  void drag(Pointer& pointer, vec2 position);
  [[nodiscard]] const Pointer* withRole(Role role) const;

  core::FixedVector<Pointer, 10> pointers_;
  TouchMode mode_ = TouchMode::Walk;
  Controls pending_;
  std::optional<Stroke> stroke_;
  bool handWasDown_ = false;
  // A tick must pass with no hand, or two strokes would read as one.
  bool liftOwed_ = false;
  bool threeFingerTap_ = false;
};

}  // namespace input
