// The sailors' bodies: how each one's errand and patience look, and how the day shows on them.
#pragma once

#include "ship/view/people/body.h"

namespace ship {

class Crowd {
 public:
  // `viewer` is where the camera stands.
  void tick(const Moment& now, vec2 viewer);
  void describe(const Moment& now, scene::Frame& frame) const;

 private:
  struct Member {
    uint32_t serial = 0;
    Looks looks;
    Body body;
    int cheeringFor = 0;
    // From 0 to 1: how red the chilli has made them, and how blue the puddle.
    float flush = 0;
    float soaked = 0;
  };

  void tickMember(const Moment& now, int index, vec2 viewer);
  void react(const Moment& now, const Event& event);

  std::array<Member, kMaxSailors> members_;
};

// Whites and a white hat, over whoever it is.
Looks inDressWhites(const Show& show, Looks looks);

}  // namespace ship
