#include "corner/view/effects.h"

#include "core/color.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

using scene::Particles;
using scene::SpriteShape;

constexpr vec3 kDust{0.62F, 0.54F, 0.44F};
constexpr vec3 kWater{0.85F, 0.86F, 0.86F};

void puff(Particles& particles, vec2 where, int count, float speed) {
  for (int index = 0; index < count; ++index) {
    const vec3 spread = particles.random().spread();
    particles.emit({.position = core::lifted(where, 0.14F) + spread * 0.1F,
                    .velocity = vec3(spread.x, 0.35F, spread.z) * speed,
                    .life = 0.55F,
                    .radius = 0.1F,
                    .color = kDust,
                    .opacity = 0.45F,
                    .gravity = 0,
                    .drag = 4,
                    .growth = 0.35F});
  }
}

void scatter(Particles& particles, vec3 where, int count) {
  constexpr std::array<uint32_t, 4> kLitter{0xF7CC58, 0xF4F1E8, 0xE8607C, 0x9CC860};
  for (int index = 0; index < count; ++index) {
    const vec3 spread = particles.random().spread();
    particles.emit({.position = where,
                    .velocity = spread * 2.8F + core::kUp * 5.0F,
                    .life = 1.7F,
                    .radius = 0.05F,
                    .color = core::hexColor(kLitter[index % kLitter.size()]),
                    .opacity = 1,
                    .shape = SpriteShape::Square,
                    .gravity = 6,
                    .drag = 2});
  }
}

void droplet(Particles& particles, vec3 from, vec3 velocity, float life) {
  particles.emit({.position = from,
                  .velocity = velocity,
                  .life = life,
                  .radius = 0.03F,
                  .color = kWater,
                  .opacity = 0.9F,
                  .shape = SpriteShape::Disc,
                  .trail = 0.035F});
}

// Three jets, whose water comes down at the edge of the circle that soaks.
void sprinkle(Particles& particles, const Evening& evening) {
  constexpr float kAloft = 0.95F;
  const bool running = evening.state.sprayTicks > 0;
  const vec3 nozzle = core::lifted(evening.rules.sprinkler, 0.25F);
  for (int count = particles.due(running ? 170 : 4); count > 0; --count) {
    const auto jet = static_cast<float>(particles.random().below(3));
    const float heading =
        static_cast<float>(evening.state.tick % 120) * core::kTau / 120 + jet * core::kTau / 3;
    const vec3 velocity = core::lifted(core::forward(heading) * (evening.rules.sprayRadius / kAloft), 4.5F) +
                          particles.random().spread() * 0.3F;
    droplet(particles, nozzle, velocity * (running ? 1 : 0.4F), running ? kAloft : 0.45F);
  }
}

void answer(Particles& particles, const Event& event) {
  switch (event.kind) {
    case Event::Kind::Dropped:
    case Event::Kind::Wore:
      return puff(particles, event.where, 6, 2);
    case Event::Kind::Swiped:
      return puff(particles, event.where, 2, 1.5F);
    case Event::Kind::Toppled:
    case Event::Kind::EnteredBin:
      return scatter(particles, core::lifted(event.where, 0.9F), 14);
    case Event::Kind::TaskDone:
      return scatter(particles, core::lifted(event.where, 1.2F), 40);
    default:
      return;
  }
}

void addRing(scene::Frame& frame, vec2 where, float radius, float opacity) {
  scene::Sprite ring = scene::Frame::decal(core::lifted(where, 0.09F), radius, vec3(1, 0.92F, 0.7F), opacity);
  ring.shape = SpriteShape::Ring;
  frame.addSprite(kGlows, ring);
}

}  // namespace

void emitEffects(Particles& particles, const Evening& evening) {
  const State& state = evening.state;
  for (const Event& event : state.events) answer(particles, event);
  sprinkle(particles, evening);
  if (state.raccoon.stillTicks == 0 && state.raccoon.mode == Raccoon::Mode::Free &&
      glm::length(state.raccoon.velocity) > 4) {
    puff(particles, state.raccoon.position, particles.due(10), 0.6F);
  }
  for (const Official& official : state.officials) {
    if (official.activity == Activity::Balk && official.ticks == 0) puff(particles, official.position, 10, 3);
    for (int count = particles.due(official.wetTicks > 0 ? 14 : 0); count > 0; --count) {
      const vec3 spread = particles.random().spread();
      droplet(particles, core::lifted(official.position, 1.3F) + spread * 0.4F, vec3(0), 0.45F);
    }
  }
}

void describeRings(scene::Frame& frame, const Evening& evening) {
  const PawAction action = pawAction(evening);
  const Raccoon& raccoon = evening.state.raccoon;
  if (action.verb != PawAction::Verb::None && action.where != raccoon.position) {
    addRing(frame, action.where, action.verb == PawAction::Verb::Climb ? 0.8F : 0.62F, 0.8F);
  }
  if (const float wet = core::saturate(static_cast<float>(evening.state.sprayTicks) / 60); wet > 0) {
    const float radius = evening.rules.sprayRadius;
    frame.addSprite(kGlows, frame.billboard(core::lifted(evening.rules.sprinkler, 0.7F), radius * 0.8F,
                                            kWater, 0.16F * wet));
    addRing(frame, evening.rules.sprinkler, radius, 0.1F * wet);
  }
  if (raccoon.chitterTicks > 0) {
    const float left = (static_cast<float>(raccoon.chitterTicks) - frame.blend) / kChitterTicks;
    addRing(frame, raccoon.position, evening.rules.raccoon.chitterStartles * (1 - 0.85F * left * left * left),
            0.35F * left * left);
  }
}

void describeFlash(scene::Frame& frame, const Evening& evening) {
  constexpr float kFadeTicks = 16;
  const Watcher& watcher = evening.state.watcher;
  const float left = 1 - (static_cast<float>(watcher.ticks) + frame.blend) / kFadeTicks;
  if (watcher.phase != Watcher::Phase::Announce || left <= 0) return;
  const vec3 lens = evening.rules.watcher.eye + core::lifted(core::forward(watcher.heading), -0.4F);
  for (const vec3 center : {lens, core::lifted(watcher.verdict.spot, 0.9F)}) {
    scene::Sprite flash = frame.billboard(center, 1.2F, vec3(1), 0.9F * left * left);
    flash.additive = 1;
    frame.addSprite(kGlows, flash);
  }
}

}  // namespace corner
