// What a person's body can do on this street: every common gesture, and after them some of its own.
#pragma once

#include "core/json_reader.h"
#include "figure/person.h"

namespace corner {

constexpr int poseOf(figure::Gesture gesture) { return static_cast<int>(gesture); }

enum OwnPose : uint8_t {
  kDoze = figure::kGestureNames.size(),
  kDrive,
  kPush,
  kLug,
  kHeave,
  kKnock,
  kHug,
  kPanic
};

int readPose(const core::Node& name);
// Gives `intent` the pose, which has lasted `ticks`.
void strike(figure::Intent& intent, int pose, int ticks);
// Keeps what the arms and the face are doing, from a chair.
void seat(figure::Intent& intent, int ticks);

}  // namespace corner
