// The parts of fittings that move: stall doors, bowl water, hoses, paper, gland nuts, caps, levers, needles.
#pragma once

#include "ship/view/show.h"

namespace ship {

// From a Job's square, where the glove chases the hose, to a bowl's own space.
inline vec3 overBowl(vec2 spot) { return {0.33F * spot.x, 0.5F + 0.33F * spot.y, -0.04F - 0.2F * spot.y}; }

class Fixtures {
 public:
  void settle(const Moment& now);
  void tick(const Moment& now);
  void describe(const Moment& now, scene::Frame& frame) const;

  // How far a gland's nut or a lever's handle has turned, anticlockwise.
  [[nodiscard]] float turn(int fitting, float blend) const { return parts_[fitting].turn.at(blend); }
  // In a Job's square.
  [[nodiscard]] vec2 hoseEnd(int bowl, float blend) const { return parts_[bowl].hose.at(blend); }

 private:
  struct Parts {
    core::Spring<float> turn;
    // A stall's doors, or a cleanout's cap.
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
  void describeLever(const Moment& now, scene::Frame& frame, int index) const;

  std::array<Parts, kMaxFittings> parts_;
};

}  // namespace ship
