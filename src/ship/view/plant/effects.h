// Whatever flies: spray, splashes, scraps of paper and tape, chips of scale, and the sparkle of a job well
// done.
#pragma once

#include "scene/particles.h"
#include "ship/view/show.h"

namespace ship {

class Effects {
 public:
  explicit Effects(uint32_t seed = 0) : spray_(seed), splashes_(seed + 1) {}

  // With `quiet`, nothing new is thrown.
  void tick(const Moment& now, bool quiet);
  // `share` is the tier's share of particles.
  void describe(const Moment& now, scene::Frame& frame, float share) const;

 private:
  void spray(const Moment& now, int valve);
  void suck(const Moment& now, int bowl);
  void burst(vec3 from, vec3 velocity, float scatter, int count, scene::Particle kind);
  void reactToHands(const Moment& now, const Event& event, vec3 spot);
  void react(const Moment& now, const Event& event);

  scene::Particles spray_;
  scene::Particles splashes_;
};

}  // namespace ship
