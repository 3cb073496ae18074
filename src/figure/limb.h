// Pieces of procedural animation that any creature can use: a bending limb, and feet that stay planted.
#pragma once

#include "core/math.h"

namespace figure {

struct Limb {
  vec3 joint;
  // The goal, or as near as the limb reaches.
  vec3 end;
};

// Two equal segments from `root` to `goal`, bending toward `bend`.
Limb reach(vec3 root, vec3 goal, float length, vec3 bend);

// One foot of a gait. It holds still in the world while it bears weight, and swings to where it will next be
// needed, so stride follows distance and nothing slides.
class Foot {
 public:
  void snap(vec3 ground);
  // `home` is where it would stand at rest. `cycle` is the gait's phase for this foot, from 0 to 1, and it
  // is in the air for the first `swingShare` of that. `lead` is how far ahead of home it should land.
  void tick(vec3 home, float cycle, float swingShare, vec3 lead, float lift);

  [[nodiscard]] vec3 at(float blend) const { return glm::mix(before_, position_, blend); }
  [[nodiscard]] bool planted() const { return !swinging_; }

 private:
  vec3 position_{0};
  vec3 before_{0};
  vec3 tookOffFrom_{0};
  bool swinging_ = false;
};

}  // namespace figure
