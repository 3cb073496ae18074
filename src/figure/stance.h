// Gestures, each as the stance that a body's springs chase. Lengths are for a person of height 1, in their
// own space: +x is their left, +z ahead.
#pragma once

#include <array>
#include <cstdint>

#include "core/math.h"

namespace figure {

enum class Gesture : uint8_t {
  Idle,
  FoldArms,
  TapFoot,
  Dance,
  Point,
  Reach,
  Carry,
  Sip,
  Cheer,
  Flail,
  Shrug,
  Slump,
  HandsOnHips,
  Halt,
  ShakeFist,
  Write,
  Wave,
  Sit,
};

// As content names them, in the same order.
inline constexpr std::array kGestureNames{
    "idle",  "fold-arms", "tap-foot", "dance",         "point", "reach",      "carry", "sip",  "cheer",
    "flail", "shrug",     "slump",    "hands-on-hips", "halt",  "shake-fist", "write", "wave", "sit"};
static_assert(kGestureNames.size() == static_cast<size_t>(Gesture::Sit) + 1);

struct Stance {
  // Left, then right; from the hips, and leaning with the torso.
  std::array<vec3, 2> hands{vec3(0.36F, 0.02F, 0.04F), vec3(-0.36F, 0.02F, 0.04F)};
  // Offsets of the feet from where they stand.
  std::array<vec3, 2> toes{vec3(0), vec3(0)};
  vec3 hips{0};
  // Pitch, twist and roll: of the torso, then of the head on it.
  vec3 lean{0};
  vec3 gaze{0};
  // How open the mouth is, how high the brows are (negative scowls), how wide the eyes are.
  vec3 face{0, 0, 1};
  // How much the arms swing with the stride.
  float armSwing = 0;
};

// `aim` is the unit direction of whatever has the person's attention.
Stance stanceFor(Gesture gesture, float seconds, vec3 aim);

}  // namespace figure
