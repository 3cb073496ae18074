// What moves in a stall: its doors, the water in its bowl, its hose, and its paper.
#pragma once

#include "ship/view/show.h"

namespace ship {

// From a Job's square, where the glove chases the hose, to a bowl's own space.
inline vec3 overBowl(vec2 spot) { return {0.33F * spot.x, 0.5F + 0.33F * spot.y, -0.04F - 0.2F * spot.y}; }

class Stalls {
 public:
  void settle();
  void tick(const Moment& now);
  void describe(const Moment& now, scene::Frame& frame) const;

 private:
  struct Parts {
    core::Spring<float> open;
    // 0 at rest and 1 at the brim.
    core::Spring<float> water;
    core::Spring<vec2> hose;
    core::Spring<vec2> hoseBelly;
    int sinceFlush = 1000;
  };

  void tickBowl(const Moment& now, int index);
  void describeStall(const Moment& now, scene::Frame& frame, int index) const;
  void describeHose(const Moment& now, scene::Frame& frame, int index) const;

  // By fitting.
  std::array<Parts, kMaxFittings> parts_;
};

}  // namespace ship
