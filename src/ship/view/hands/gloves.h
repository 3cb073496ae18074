// The player's own hands: a wrench carried at the edge of the view, and the right tool in each close-up.
#pragma once

#include "ship/view/hands/work.h"
#include "ship/view/plant/pipework.h"
#include "ship/view/rig.h"

namespace ship {

class Gloves {
 public:
  void tick(const Moment& now);
  // `camera` is the player's, whatever the frame's may be.
  void describe(const Moment& now, scene::Frame& frame, const scene::Camera& camera, const Rig& rig,
                const Pipework& pipework) const;
  // The wrench in its new cosy, held up for `seconds` now.
  static void describeGift(const Moment& now, scene::Frame& frame, float seconds);

 private:
  void carry(const Hands& hands, float closeness) const;

  // The carried wrench lags behind a turn, and jumps at a catch or a knock.
  core::Spring<vec2> sway_;
  core::Spring<float> effort_;
  core::Spring<vec2> glove_;
  core::Spring<float> flourish_;
  bool mended_ = false;
};

}  // namespace ship
