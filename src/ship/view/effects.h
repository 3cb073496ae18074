// Water and air: spray, splashes, scraps of paper, puddles, dust, and the lamps' streaks on the waxed deck.
#pragma once

#include "scene/particles.h"
#include "ship/view/show.h"

namespace ship {

class Effects {
 public:
  explicit Effects(uint32_t seed = 0) : spray_(seed), splashes_(seed + 1) {}

  void tick(const Moment& now);
  // `share` is the tier's share of particles.
  void describe(const Moment& now, scene::Frame& frame, float share) const;

 private:
  void spray(const Moment& now, int valve);
  void suck(const Moment& now, int bowl);
  void burst(vec3 from, vec3 velocity, float scatter, int count, scene::Particle kind);
  void react(const Moment& now, const Event& event);

  scene::Particles spray_;
  scene::Particles splashes_;
};

}  // namespace ship
