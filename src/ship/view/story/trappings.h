// What each day leaves lying about: ropes and a buffer on waxing night, sliding buckets, and yarn.
#pragma once

#include "ship/view/people/body.h"

namespace ship {

class Trappings {
 public:
  void tick(const Moment& now);
  void describe(const Moment& now, scene::Frame& frame) const;

 private:
  void describeWaxing(const Moment& now, scene::Frame& frame) const;

  // Each from 0, not there, to 1.
  core::Spring<float> ropes_;
  float branchYarn_ = 0;
  float trail_ = 0;
  Body waxer_;
  core::Spring<float> sweep_;
};

}  // namespace ship
