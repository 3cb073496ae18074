// What a flush looks like from outside: a bulge racing along the pipe, until the tank or a clog.
#pragma once

#include "ship/view/show.h"

namespace ship {

// Where the hat is, during the chase.
vec3 hatAt(const Moment& now, float ahead = 0);

class Bulges {
 public:
  void tick(const Moment& now);
  void describe(const Moment& now, scene::Frame& frame) const;

 private:
  struct Bulge {
    int route = 0;
    float distance = 0;
    float speed = 0;
    float size = 1;
    // It shrinks away as it nears this distance.
    float end = 0;
    bool bright = false;
    int waitsFor = 0;
  };

  void launch(const Moment& now, const Event& event);

  core::FixedVector<Bulge, 32> bulges_;
};

}  // namespace ship
