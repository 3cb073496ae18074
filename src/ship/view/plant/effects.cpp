#include "ship/view/plant/effects.h"

#include "ship/sim/plumbing.h"
#include "ship/view/plant/stalls.h"

namespace ship {
namespace {

using scene::Particle;
using scene::SpriteShape;

constexpr float kSprayRate = 95;
constexpr vec3 kBrightWater{0.2F, 1.7F, 1.6F};
constexpr Particle kDroplet{.life = 0.55F,
                            .radius = 0.009F,
                            .color = kBrightWater,
                            .opacity = 1,
                            .shape = SpriteShape::Disc,
                            .trail = 0.005F};
constexpr Particle kMist{.life = 0.6F,
                         .radius = 0.05F,
                         .color = {0.7F, 1.6F, 1.6F},
                         .opacity = 0.3F,
                         .gravity = 1.5F,
                         .drag = 2.2F,
                         .growth = 0.42F};
constexpr Particle kSparkle{.life = 0.7F,
                            .radius = 0.0055F,
                            .color = {3, 1.7F, 0.15F},
                            .opacity = 1,
                            .shape = SpriteShape::Disc,
                            .gravity = 1,
                            .drag = 4,
                            .trail = 0.035F};
constexpr Particle kChip{.life = 0.7F,
                         .radius = 0.006F,
                         .color = vec3(2.6F),
                         .opacity = 1,
                         .shape = SpriteShape::Square,
                         .gravity = 6,
                         .trail = 0.004F};
constexpr Particle kShred{.life = 1.1F,
                          .radius = 0.016F,
                          .color = {1, 0.66F, 0.1F},
                          .opacity = 1,
                          .shape = SpriteShape::Square,
                          .gravity = 3,
                          .drag = 2,
                          .trail = 0.02F};
constexpr Particle kDust{.life = 0.6F,
                         .radius = 0.03F,
                         .color = vec3(1.7F),
                         .opacity = 0.5F,
                         .gravity = 0.3F,
                         .drag = 4,
                         .growth = 0.15F};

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
  // It spits, rather than pours.
  const float strength =
      wrenched ? 1 - 0.8F * player.job.progress : 0.92F + 0.08F * core::sin(now.seconds() * 17);
  const vec3 gland = core::point(fitting, {0, 0, 0.17F});
  core::Random& random = spray_.random();
  for (int count = spray_.due(kSprayRate * (wrenched ? strength : 1)); count > 0; --count) {
    const vec3 stray = random.spread();
    const float size = random.unit();
    // Across the room; but round the wrench it fans out, and misses the camera.
    const vec3 jet = wrenched ? vec3(core::normalizedOr(vec2(stray), vec2(0, 1)) * 1.3F + vec2(0, 0.5F), 0.4F)
                              : vec3(0.8F, 1.5F, 3.6F) + stray * vec3(0.42F, 0.45F, 0.6F);
    spray_.emit({.position = gland,
                 .velocity = core::direction(fitting, jet * strength),
                 .life = random.between(0.3F, 0.5F),
                 .radius = (wrenched ? 0.4F : 1) * (0.011F + 0.016F * size * size),
                 .color = glm::mix(kBrightWater * 1.4F, kFoam * 3.5F, core::saturate(stray.z)),
                 .opacity = 0.6F,
                 .shape = SpriteShape::Disc,
                 .gravity = wrenched ? 4 : 8.0F,
                 .growth = wrenched ? 0.006F : 0.025F,
                 .trail = 0.004F});
  }
  if (wrenched) return burst(gland, {0, 0.3F, 0}, 1.1F * strength, splashes_.due(50 * strength), kDroplet);
  const vec3 jet = core::direction(fitting, {0.8F, 1.5F, 3.6F});
  burst(gland, jet * 0.85F, 0.45F, splashes_.due(75), kDroplet);
  burst(gland, jet * vec3(0.9F, 0.6F, 0.9F), 0.3F, splashes_.due(14), kMist);
  burst(core::point(fitting, {0.3F, -0.02F, 1.5F}), {0, 0.5F, 0}, 1, splashes_.due(30), kDroplet);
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

void Effects::reactToHands(const Moment& now, const Event& event, vec3 spot) {
  const Task task = now.state.player.job.task;
  const bool wet = task == Task::Tighten || task == Task::Plunge || task == Task::Pour || task == Task::Prime;
  if (event.what == Happening::Slip && wet) burst(spot, {0, 2, 0}, 1.5F, 40, kDroplet);
  if (event.what != Happening::Stroke) return;
  if (task == Task::Plunge) burst(spot, {0, 1.9F, 0}, 1, 26, kDroplet);
  if (task == Task::Haul) burst(spot, {0, 0.4F, 0}, 0.6F, 7, kDroplet);
  if (task == Task::Foam) burst(spot, {0, 0.3F, 0}, 0.5F, 2, kDust);
  if (task != Task::Scrub) return;
  burst(spot, {0, 0.6F, 0}, 1.1F, 9, kChip);
  burst(spot, vec3(0), 0.7F, 3, kDust);
}

void Effects::react(const Moment& now, const Event& event) {
  const State& state = now.state;
  if (event.what == Happening::Skidded)
    burst(now.onDeck(state.sailors[event.sailor].position, 0.05F), {0, 2.2F, 0}, 1.2F, 24, kDroplet);
  if (event.what == Happening::BucketHit)
    burst(now.onDeck(state.player.position + core::forward(state.player.heading) * 0.6F, 0.4F), {0, 4, 0},
          1.1F, 50, kDroplet);
  if (event.fitting == kNone) return;
  const FittingKind kind = now.fitting(event.fitting).kind;
  const bool bowl = kind == FittingKind::Bowl;
  const bool upward = bowl || kind == FittingKind::Drain;
  const vec3 spot = core::point(now.frameOf(event.fitting), upward ? vec3(0, 0.05F, 0) : vec3(0, 0, 0.2F));
  switch (event.what) {
    case Happening::Repaired:
      if (bowl) burst(spot, {0, 2.8F, 0}, 0.8F, 50, kDroplet);
      if (kind == FittingKind::Elbow) burst(spot, {0, 0.8F, 0}, 2, 70, kChip);
      [[fallthrough]];
    case Happening::TankOpened:
    case Happening::HatTurned:
      return burst(spot, {0, upward ? 1.6F : 0.2F, 0}, 1.7F, 30, kSparkle);
    case Happening::FaultStarted:
      if (bowl) burst(spot, {0, 3.8F, 0}, 1, 50, kDroplet);
      if (kind == FittingKind::Pump) burst(spot, {0, 1, 0}, 3, 40, kSparkle);
      return;
    case Happening::TapeBurst:
      return burst(spot, {0, 1, 0}, 2.2F, 24, kShred);
    default:
      return reactToHands(now, event, spot);
  }
}

void Effects::tick(const Moment& now, bool quiet) {
  for (int index = 0; index < now.fittingCount() && !quiet; ++index) {
    const std::optional<FaultKind> fault = now.state.fittings[index].fault;
    const vec3 position = now.fitting(index).position;
    if (fault == FaultKind::BowlClog)
      burst(position + core::kUp * 0.05F, {0, 1.5F, 0}, 0.7F, splashes_.due(12), kDroplet);
    if (fault == FaultKind::Scale)
      burst(core::point(now.frameOf(index), {0, -0.12F, 0.1F}), vec3(0), 0.3F, splashes_.due(5), kChip);
    if (const Job* job = now.jobOn(index); job != nullptr && job->task == Task::Pour)
      burst(position + core::kUp * 0.03F, {0, 0.9F, 0}, 0.6F, splashes_.due(50 * job->flow()), kDroplet);
    if (!leaking(now.rules, now.state, index)) continue;
    if (fault == FaultKind::LooseValve) spray(now, index);
    if (fault == FaultKind::StuckValve) suck(now, index);
  }
  for (const Bucket& bucket : now.state.seas.buckets) {
    if (!quiet)
      burst(now.onDeck(bucket.position, 0.42F), {0, 1.4F, 0}, 0.6F,
            splashes_.due(9 * glm::length(bucket.velocity)), kDroplet);
  }
  for (const Event& event : now.state.events) react(now, event);
  spray_.tick();
  splashes_.tick();
}

void Effects::describe(const Moment& now, scene::Frame& frame, float share) const {
  // Behind the title, the two share a draw.
  splashes_.describe(frame, now.state.attract ? "spray" : "splashes", share);
  spray_.describe(frame, "spray", share);
}

}  // namespace ship
