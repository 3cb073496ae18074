// The sailors' bodies: how each one's errand and patience look, how they make room, and the doors they open.
#pragma once

#include "ship/view/show.h"

namespace ship {

class Crowd {
 public:
  // `viewer` is where the camera stands.
  void tick(const Moment& now, vec2 viewer);
  void describe(const Moment& now, scene::Frame& frame) const;

 private:
  struct Body {
    uint32_t serial = 0;
    figure::Person person;
    vec3 shirt{1};
    vec2 position{0};
    // From where the rules put them.
    vec2 sidestepGoal{0};
    core::Spring<vec2> sidestep;
    int cheeringFor = 0;
  };

  [[nodiscard]] vec2 roomFor(const Moment& now, int index, vec2 viewer) const;
  void react(const Moment& now, const Event& event);
  void tickDoors(const Moment& now);

  std::array<Body, kMaxSailors> bodies_;
  std::array<core::Spring<float>, kMaxDoors> doors_;
};

}  // namespace ship
