#include "ship/view/effects.h"

#include "ship/sim/plumbing.h"
#include "ship/sim/sailors.h"
#include "ship/view/fixtures.h"

namespace ship {
namespace {

using scene::Particle;
using scene::SpriteShape;

constexpr float kSprayRate = 95;
constexpr vec3 kBrightWater{0.2F, 1.7F, 1.6F};
constexpr Particle kDroplet{.life = 0.55F,
                            .radius = 0.009F,
                            .color = kBrightWater,
                            .opacity = 0.9F,
                            .shape = SpriteShape::Disc,
                            .trail = 0.018F};
constexpr Particle kSparkle{.life = 0.7F,
                            .radius = 0.0045F,
                            .color = {3, 1.7F, 0.15F},
                            .opacity = 1,
                            .shape = SpriteShape::Disc,
                            .gravity = 1,
                            .drag = 4,
                            .trail = 0.09F};

void addPuddle(scene::Frame& frame, vec2 center, float radius, float seconds, bool rippling) {
  // A pool and its splashes: x, z and radius.
  for (const vec3 lobe : {vec3(0, 0, 0.8F), vec3(0.68F, 0.68F, 0.14F), vec3(-0.45F, -0.88F, 0.16F),
                          vec3(-0.7F, -0.7F, 0.07F), vec3(0.3F, -0.9F, 0.09F), vec3(-0.6F, 0.7F, 0.08F)}) {
    scene::Sprite pool = scene::Frame::decal(core::lifted(center + vec2(lobe) * radius, 0.014F),
                                             lobe.z * radius, kFlushWater * 0.55F, 0.42F);
    pool.shape = SpriteShape::Disc;
    frame.addSprite("sheen", pool);
  }
  for (uint32_t ring = 0; rippling && ring < 5; ++ring) {
    const float cycle = seconds * 1.3F + 0.2F * static_cast<float>(ring);
    core::Random place(static_cast<uint32_t>(cycle) * 5 + ring);
    const float age = glm::fract(cycle);
    scene::Sprite ripple =
        scene::Frame::decal(core::lifted(center + core::flat(place.spread()) * (radius * 0.45F), 0.016F),
                            0.03F + 0.2F * age * radius, kFoam, 0.55F * (1 - age));
    ripple.shape = SpriteShape::Ring;
    frame.addSprite("sheen", ripple);
  }
}

}  // namespace

void Effects::burst(vec3 from, vec3 velocity, float scatter, int count, Particle kind) {
  for (int each = 0; each < count; ++each) {
    const vec3 stray = splashes_.random().spread();
    kind.position = from + stray * (0.03F * scatter);
    kind.velocity = velocity + stray * scatter;
    splashes_.emit(kind);
  }
}

void Effects::spray(const Moment& now, int valve) {
  const mat4 fitting = now.frameOf(valve);
  const Player& player = now.state.player;
  const bool wrenched = player.fitting == valve;
  const float strength = wrenched ? 1 - 0.8F * player.job.progress : 1;
  core::Random& random = spray_.random();
  for (int count = spray_.due(kSprayRate * strength); count > 0; --count) {
    const vec3 stray = random.spread();
    // Across the room; but round the wrench it fans out, and misses the camera.
    const vec3 jet =
        wrenched ? vec3(core::normalizedOr(vec2(stray), vec2(0, 1)) * 1.5F + vec2(0, 0.5F), 0.4F) * strength
                 : vec3(0.8F, 1.5F, 3.5F) + stray * vec3(0.22F, 0.25F, 0.35F);
    spray_.emit({.position = core::point(fitting, {0, 0, 0.17F}),
                 .velocity = core::direction(fitting, jet),
                 .life = random.between(0.3F, 0.5F),
                 .radius = wrenched ? 0.005F : 0.013F,
                 .color = glm::mix(kBrightWater, kFoam * 3.0F, core::saturate(stray.z)),
                 .opacity = 0.6F,
                 .shape = SpriteShape::Disc,
                 .gravity = wrenched ? 4 : 8.0F,
                 .growth = wrenched ? 0.006F : 0.03F,
                 .trail = 0.05F});
  }
  if (wrenched) return;
  burst(core::point(fitting, {0, 0, 0.2F}), core::direction(fitting, {0, 0.5F, 0.7F}), 1, splashes_.due(25),
        kDroplet);
  burst(core::point(fitting, {0.3F, -0.02F, 1.5F}), {0, 0.5F, 0}, 1, splashes_.due(40), kDroplet);
}

void Effects::suck(const Moment& now, int bowl) {
  const mat4 fitting = now.frameOf(bowl);
  const vec3 spigot = core::point(fitting, overBowl(kSpigot));
  const bool near = now.state.player.fitting == bowl;
  for (int count = splashes_.due(near ? 14 : 34); count > 0; --count) {
    const vec3 stray = splashes_.random().spread();
    const bool scrap = splashes_.random().chance(0.45F);
    const vec3 from = core::point(fitting, near ? vec3(0, 0.6F, 0.4F) + stray * vec3(0.5F, 0.5F, 0.1F)
                                                : vec3(0, 0.7F, 2.2F) + stray * vec3(0.75F, 0.8F, 0.6F));
    constexpr float kFlight = 0.7F;
    splashes_.emit({.position = from,
                    .velocity = (spigot - from) / kFlight,
                    .life = kFlight,
                    .radius = (scrap ? 0.026F : 0.006F) * (near ? 0.7F : 1),
                    .color = vec3(2),
                    .opacity = scrap ? 1 : 0.5F,
                    .shape = scrap ? SpriteShape::Square : SpriteShape::Soft,
                    .gravity = 0,
                    .trail = scrap ? 0.015F : 0.2F});
  }
}

void Effects::react(const Moment& now, const Event& event) {
  if (event.what == Happening::Skidded) {
    burst(core::lifted(now.state.sailors[event.sailor].position, 0.05F), {0, 2.2F, 0}, 1.2F, 16, kDroplet);
  }
  if (event.fitting == kNone) return;
  const bool bowl = now.fitting(event.fitting).kind == FittingKind::Bowl;
  const vec3 spot = core::point(now.frameOf(event.fitting), bowl ? vec3(0, 0.05F, 0) : vec3(0, 0, 0.22F));
  const Task task = now.state.player.job.task;
  if (event.what == Happening::Repaired) burst(spot, {0, bowl ? 1.6F : 0.2F, 0}, 1.7F, 30, kSparkle);
  if (event.what == Happening::Repaired && bowl) burst(spot, {0, 2.8F, 0}, 0.8F, 50, kDroplet);
  if (event.what == Happening::FaultStarted && bowl) burst(spot, {0, 3.8F, 0}, 1, 50, kDroplet);
  if (event.what == Happening::Slip && task != Task::Reseat) burst(spot, {0, 2, 0}, 1.5F, 40, kDroplet);
  if (event.what == Happening::Stroke && task == Task::Plunge) burst(spot, {0, 1.9F, 0}, 1, 26, kDroplet);
  if (event.what == Happening::Stroke && task == Task::Haul) burst(spot, {0, 0.4F, 0}, 0.6F, 7, kDroplet);
}

void Effects::tick(const Moment& now) {
  for (int index = 0; index < now.fittingCount(); ++index) {
    const std::optional<FaultKind> fault = now.state.fittings[index].fault;
    if (fault == FaultKind::BowlClog) {
      burst(now.fitting(index).position + core::kUp * 0.05F, {0, 1.5F, 0}, 0.7F, splashes_.due(12), kDroplet);
    }
    if (!leaking(now.rules, now.state, index)) continue;
    if (fault == FaultKind::LooseValve) spray(now, index);
    if (fault == FaultKind::StuckValve) suck(now, index);
  }
  for (const Event& event : now.state.events) react(now, event);
  spray_.tick();
  splashes_.tick();
}

void Effects::describe(const Moment& now, scene::Frame& frame, float share) const {
  const float seconds = now.seconds(frame.blend);
  for (int index = 0; index < now.fittingCount(); ++index) {
    const FittingState& state = now.state.fittings[index];
    if (state.puddle > 0) {
      addPuddle(frame, puddleCenter(now.fitting(index)), puddleRadius(state), seconds,
                leaking(now.rules, now.state, index));
    } else if (state.fault == FaultKind::BowlClog) {
      const float spread = core::saturate(static_cast<float>(state.faultAge) / core::ticks(4));
      addPuddle(frame, now.fitting(index).front(0.4F), 0.55F * std::sqrt(spread), seconds, true);
    }
  }
  splashes_.describe(frame, "splashes", share);
  spray_.describe(frame, "spray", share);
}

}  // namespace ship
