// The player's own hands: a wrench carried at the edge of the view, and the right tool in each close-up.
#pragma once

#include "ship/view/fixtures.h"
#include "ship/view/rig.h"

namespace ship {

class Gloves {
 public:
  void tick(const Moment& now);
  // `camera` is the player's, whatever the frame's may be.
  void describe(const Moment& now, scene::Frame& frame, const scene::Camera& camera, const Rig& rig,
                const Fixtures& fixtures) const;

 private:
  struct Pose;
  void carry(const Pose& pose) const;
  void plunge(const Pose& pose) const;
  void haul(const Pose& pose) const;
  void showTrophy(const Pose& pose) const;
  void throwLever(const Pose& pose, Task task, float angle) const;

  // The carried wrench lags behind a turn, and jumps at a catch or a knock.
  core::Spring<vec2> sway_;
  // The plunger's depth, or the snake's length.
  core::Spring<float> effort_;
  core::Spring<vec2> glove_;
  // Rises to 1 once a job is done.
  core::Spring<float> flourish_;
  bool mended_ = false;
};

}  // namespace ship
