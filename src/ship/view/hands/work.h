// Each task as it looks from the player's eyes: where the gloves are, and what they do with their tool.
#pragma once

#include "ship/view/show.h"

namespace ship {

struct Hands {
  static constexpr float kRight = 1;
  static constexpr float kLeft = -1;

  const Moment& now;
  scene::Frame& frame;
  const scene::Camera& camera;

  // A fist round a bar that passes through `grip`, on an arm from below the camera and `side` to its right.
  void fist(vec3 grip, vec3 bar, float side, float size = 1) const;
};

// One moment of a job, smoothed.
struct Work {
  int fitting = 0;
  Task task = Task::Tighten;
  // The fitting's space, sinking out of the view as the close-up ends.
  mat4 space{1};
  // Of the nut, the lever or the wheel.
  float angle = 0;
  // The plunger's depth, the jug's tilt, the squeeze; or else the job's progress.
  float effort = 0;
  vec2 glove{0};
  // Rises to 1 once the job is done.
  float flourish = 0;
  bool mended = false;

  [[nodiscard]] vec3 at(vec3 local) const { return core::point(space, local); }
};

void describeWork(const Hands& hands, const Work& work);

}  // namespace ship
