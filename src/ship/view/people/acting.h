// What a person can be told to do, and to hold: the common gestures, and those that only this ship needs.
#pragma once

#include "figure/person.h"
#include "ship/sim/career.h"

namespace ship {

enum class Pose : uint8_t {
  Sob,
  Knit,
  KnitSeated,
  Wring,
  Cradle,
  Salute,
  Offer,
  Display,
  Tiptoe,
  HoldNose,
  Fan,
  Push,
  Read
};
inline constexpr std::array kPoseNames{"sob",    "knit",  "knit-seated", "wring",  "cradle",
                                       "salute", "offer", "display",     "tiptoe", "hold-nose",
                                       "fan",    "push",  "read"};

struct Act {
  Act(figure::Gesture common = figure::Gesture::Idle) : gesture(common) {}  // NOLINT(*-explicit-*)
  Act(Pose own) : pose(own) {}                                              // NOLINT(*-explicit-*)

  figure::Gesture gesture = figure::Gesture::Idle;
  std::optional<Pose> pose;

  void applyTo(figure::Intent& intent, float seconds) const;
  [[nodiscard]] bool miserable() const;
};

enum class Belonging : uint8_t {
  Nothing,
  Mug,
  Clipboard,
  Needles,
  Photo,
  Swab,
  Baby,
  Present,
  Placard,
  Magazine,
  Trophy
};
inline constexpr std::array kBelongingNames{"nothing", "mug",  "clipboard", "needles", "photo",
                                            "swab",    "baby", "present",   "placard", "magazine"};

struct Held {
  Belonging what = Belonging::Nothing;
  Trophy trophy = Trophy::Thing;
};

Act readAct(const core::Node& node);
// A belonging's name, or a trophy's.
Held readHeld(const core::Node& node);

}  // namespace ship
