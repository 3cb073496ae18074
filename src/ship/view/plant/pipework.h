// What moves on the pipes: gland nuts, cleanout caps, levers and their red tags, scale, foam, and the needles
// of the local gauges.
#pragma once

#include "ship/view/show.h"

namespace ship {

// From a Job's square to the front of a coupling of bore 1.
inline vec3 overCoupling(float along) { return {0.105F * along, 0, 0.088F}; }

class Pipework {
 public:
  void settle(const Moment& now);
  void tick(const Moment& now);
  void describe(const Moment& now, scene::Frame& frame) const;

  // How far a gland's nut, a lever's handle or the tank's wheel has turned, anticlockwise.
  [[nodiscard]] float turn(int fitting, float blend) const { return turns_[fitting].at(blend); }

 private:
  void describeLever(const Moment& now, scene::Frame& frame, int index) const;

  // By fitting. A cleanout's is how far its cap is open.
  std::array<core::Spring<float>, kMaxFittings> turns_;
  // By branch, the main last.
  std::array<core::Spring<float>, kMaxBranches + 1> needles_;
};

// `share` of the way round the dial that stands at `gauge`.
void addNeedle(const Moment& now, scene::Frame& frame, const world::Marker& gauge, float share);

}  // namespace ship
