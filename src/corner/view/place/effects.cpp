#include "corner/view/place/effects.h"

#include "core/color.h"
#include "corner/sim/paw.h"
#include "corner/sim/raccoon.h"
#include "corner/view/motion.h"
#include "corner/view/place/lamps.h"
#include "corner/view/place/watcher_figure.h"

namespace corner {
namespace {

using scene::Particles;
using scene::SpriteShape;

constexpr vec3 kDust{0.62F, 0.54F, 0.44F};
constexpr vec3 kWater{0.85F, 0.86F, 0.86F};

void puff(Particles& particles, vec3 where, int count, float speed) {
  for (int index = 0; index < count; ++index) {
    const vec3 spread = particles.random().spread();
    particles.emit({.position = where + core::kUp * 0.14F + spread * 0.1F,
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
                    .radius = 0.04F,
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
  for (int count = particles.due(running ? 130 : 4); count > 0; --count) {
    const auto jet = static_cast<float>(particles.random().below(3));
    const float heading =
        static_cast<float>(evening.state.tick % 120) * core::kTau / 120 + jet * core::kTau / 3;
    const vec3 velocity = core::lifted(core::forward(heading) * (evening.rules.sprayRadius / kAloft), 4.5F) +
                          particles.random().spread() * 0.3F;
    droplet(particles, nozzle, velocity * (running ? 1 : 0.4F), running ? kAloft : 0.45F);
  }
}

void splash(Particles& particles, vec3 where, int count) {
  for (int index = 0; index < count; ++index) {
    droplet(particles, where, particles.random().spread() * 1.8F + core::kUp * 2.6F, 0.6F);
  }
}

void answer(Particles& particles, const Event& event, const Raccoon& raccoon) {
  const vec3 where = core::lifted(event.where, raccoon.onRoof ? raccoon.height : 0);
  switch (event.kind) {
    case Event::Kind::Dropped:
    case Event::Kind::Wore:
    case Event::Kind::PutOn:
    case Event::Kind::Returned:
    case Event::Kind::Delivered:
    case Event::Kind::Bumped:
    case Event::Kind::Caught:
      return puff(particles, where, 6, 2);
    case Event::Kind::Swiped:
    case Event::Kind::Hopped:
    case Event::Kind::Mounted:
      return puff(particles, where, 2, 1.5F);
    case Event::Kind::Soaked:
      return splash(particles, where + core::kUp * 1.6F, 24);
    case Event::Kind::Ate:
    case Event::Kind::Toppled:
    case Event::Kind::EnteredBin:
      return scatter(particles, where + core::kUp * 0.9F, 14);
    case Event::Kind::TaskDone:
      return scatter(particles, core::lifted(raccoon.position, raccoon.height + 1.2F), 44);
    default:
      return;
  }
}

void trail(Particles& particles, const Evening& evening, int index) {
  const Person& person = evening.state.people[index];
  const vec3 feet = core::lifted(person.position, 0);
  if (person.activity == Activity::Balk && person.ticks == 0) puff(particles, feet, 10, 3);
  if (person.speed > 3.4F && !person.swimming) puff(particles, feet, particles.due(8), 0.7F);
  for (int count = particles.due(person.wetTicks > 0 ? 14 : 0); count > 0; --count) {
    const vec3 spread = particles.random().spread();
    droplet(particles, feet + core::kUp * 1.3F + spread * 0.4F, vec3(0), 0.45F);
  }
  for (int count = particles.due(person.hoseTicks > 0 ? 120 : 0); count > 0; --count) {
    const float heading = person.heading + 1.5F * beat(person.hoseTicks, 1.1F);
    const vec3 spread = particles.random().spread();
    droplet(particles, feet + core::kUp * 1.2F,
            core::lifted(core::forward(heading) * evening.rules.cast[index].hose, 3.2F) + spread * 0.4F,
            0.9F);
  }
}

void addRing(scene::Frame& frame, vec3 where, float radius, float opacity) {
  scene::Sprite ring = scene::Frame::decal(where + core::kUp * 0.09F, radius, vec3(1, 0.92F, 0.7F), opacity);
  ring.shape = SpriteShape::Ring;
  frame.addSprite(kGlows, ring);
}

void addOutline(scene::Frame& frame, const Evening& evening, const PawAction& action) {
  const Raccoon& raccoon = evening.state.raccoon;
  const int prop = action.target.asProp();
  if (!action.target || action.target.isRaccoon() || action.where == raccoon.position) return;
  if (prop != kNone && (evening.state.props[prop].withRaccoon() || prop == raccoon.mount)) return;
  addRing(frame, core::lifted(action.where, raccoon.onRoof ? raccoon.height : 0),
          0.7F + (prop == kNone ? 0.15F : evening.rules.props[prop].bulk), 0.8F);
}

}  // namespace

void emitEffects(Particles& particles, const Evening& evening) {
  const State& state = evening.state;
  const Raccoon& raccoon = state.raccoon;
  const vec3 feet = core::lifted(raccoon.position, raccoon.height);
  for (const Event& event : state.events) answer(particles, event, raccoon);
  sprinkle(particles, evening);
  if (raccoon.stillTicks == 0 && glm::length(raccoon.velocity) > 4)
    puff(particles, feet, particles.due(10), 0.6F);
  if (raccoon.swimming && raccoon.stillTicks == 0) splash(particles, feet, particles.due(14));
  for (int index = 0; index < state.people.size(); ++index) {
    if (state.people[index].present) trail(particles, evening, index);
  }
  if (state.act == Act::Spotlight && !state.stayedOut && state.actTicks % 24 == 0) {
    const vec3 spread = particles.random().spread();
    scatter(particles, feet + core::kUp * 3.0F + spread * vec3(2.5F, 0.5F, 2.5F), 30);
  }
}

void describeRings(scene::Frame& frame, const Evening& evening) {
  const State& state = evening.state;
  const Raccoon& raccoon = state.raccoon;
  addOutline(frame, evening, pawAction(evening));
  addOutline(frame, evening, holdAction(evening));
  if (const float wet = core::saturate(static_cast<float>(state.sprayTicks) / 60); wet > 0) {
    const float radius = evening.rules.sprayRadius;
    frame.addSprite(kGlows, frame.billboard(core::lifted(evening.rules.sprinkler, 0.7F), radius * 0.8F,
                                            kWater, 0.16F * wet));
    addRing(frame, core::lifted(evening.rules.sprinkler, 0), radius, 0.06F * wet);
  }
  if (raccoon.chitterTicks > 0) {
    const float left = (static_cast<float>(raccoon.chitterTicks) - frame.blend) / kChitterTicks;
    addRing(frame, core::lifted(raccoon.position, raccoon.height),
            evening.rules.raccoon.chitterStartles * (1 - 0.85F * left * left * left),
            0.22F * left * left * left);
  }
}

void describeFlashes(scene::Frame& frame, const Evening& evening) {
  constexpr float kFadeTicks = 16;
  for (int index = 0; index < evening.state.watchers.size(); ++index) {
    const Watcher& watcher = evening.state.watchers[index];
    const float left = 1 - (static_cast<float>(watcher.ticks) + frame.blend) / kFadeTicks;
    if (watcher.phase != Watcher::Phase::Announce || left <= 0) continue;
    for (const vec3 center : {lensOf(evening, index), core::lifted(watcher.verdict.spot, 0.9F)}) {
      addGlow(frame, center, 1.2F, vec3(1), 0.9F * left * left);
    }
  }
}

}  // namespace corner
