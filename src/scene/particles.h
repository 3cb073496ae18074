// A pool of particles for a view. It is advanced by the tick from its own seed, and drawing changes nothing.
// Every tier simulates the same particles, and the lower ones draw a share of them.
#pragma once

#include "core/random.h"
#include "scene/frame.h"

namespace scene {

struct Particle {
  vec3 position{0};
  vec3 velocity{0};
  float life = 1;
  float radius = 0.02F;
  vec3 color{1};
  // At its peak. It fades in quickly and out slowly.
  float opacity = 0.6F;
  SpriteShape shape = SpriteShape::Soft;
  float additive = 0;
  float gravity = 9.8F;
  // The share of its speed lost in a second.
  float drag = 0;
  // Metres of radius gained in a second.
  float growth = 0;
  // Seconds of travel drawn as a streak behind it.
  float trail = 0;
  float age = 0;
  // Drawn when under the tier's share.
  float rank = 0;
};

// 0 to 1 over a life whose share `t` has passed. Finite for any finite `t`.
float particleFade(float t);

class Particles {
 public:
  explicit Particles(uint32_t seed = 0) : random_(seed) {}

  core::Random& random() { return random_; }
  // How many to emit this tick, for a rate in particles a second.
  int due(float perSecond) { return static_cast<int>(perSecond * core::kTickSeconds + random_.unit()); }
  void emit(Particle particle);
  void tick();
  void describe(Frame& frame, const char* label, float share) const;
  [[nodiscard]] int count() const { return particles_.size(); }

 private:
  core::FixedVector<Particle, 256> particles_;
  core::Random random_;
};

}  // namespace scene
