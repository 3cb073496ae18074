// What the last scene needs besides its cast: daylight, a crowd, confetti, and a baby who is given a hat.
#pragma once

#include "game/game.h"
#include "ship/view/people/company.h"

namespace ship {

class Homecoming {
 public:
  void tick(const Moment& now, const Story& story, const Company& company);
  void describe(const Moment& now, scene::Frame& frame, const game::Audience& audience) const;

  // Seconds since the script called for it; negative before.
  [[nodiscard]] float since(Effect effect, float blend = 1) const;

 private:
  void tickOnlookers(const Moment& now, const Scene& scene);
  void describeBaby(const Moment& now, scene::Frame& frame) const;
  void describeConfetti(scene::Frame& frame, float share) const;

  Table<int, kEffects> ages_{};
  std::array<Body, 20> onlookers_;
  vec3 center_{0};
  bool babyHeld_ = false;
  bool hatHeld_ = false;
  core::Spring<vec3> baby_;
  core::Spring<float> babyHeading_;
  core::Spring<vec3> hat_;
};

}  // namespace ship
