#include "scene/particles.h"

namespace scene {

float particleFade(float t) {
  const float held = core::saturate(t);  // pow must never see a negative base.
  return glm::min(1.0F, 22 * held) * std::pow(1 - held, 0.85F);
}

void Particles::emit(Particle particle) {
  particle.rank = random_.unit();
  particles_.push(particle);
}

void Particles::tick() {
  for (Particle& particle : particles_) {
    particle.age += core::kTickSeconds;
    particle.velocity.y -= particle.gravity * core::kTickSeconds;
    particle.velocity /= 1 + particle.drag * core::kTickSeconds;
    particle.position += particle.velocity * core::kTickSeconds;
  }
  // After ageing, so that none is drawn past its life.
  particles_.removeIf([](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::describe(Frame& frame, const char* label, float share) const {
  const float rewind = (1 - frame.blend) * core::kTickSeconds;
  for (const Particle& particle : particles_) {
    if (particle.rank >= share) continue;
    const float age = particle.age - rewind;
    const vec3 head = particle.position - particle.velocity * rewind;
    Sprite sprite = frame.streak(head - particle.velocity * glm::clamp(age, 0.0F, particle.trail), head,
                                 glm::max(particle.radius + particle.growth * age, 0.0F), particle.color,
                                 particle.opacity * particleFade(age / particle.life));
    sprite.shape = particle.shape;
    sprite.additive = particle.additive;
    frame.addSprite(label, sprite);
  }
}

}  // namespace scene
