#include "ship/sim/story.h"

#include "ship/sim/chase.h"
#include "ship/sim/sailors.h"
#include "ship/sim/walking.h"

namespace ship {
namespace {

using core::kTickSeconds;
using core::ticks;

// On the endless shift, from the end of one twist to the warning of the next.
constexpr Span kTwistGap{ticks(20), ticks(40)};
constexpr float kMostRoll = 0.085F;
constexpr float kRollSeconds = 7;
constexpr float kPitchSeconds = 4.6F;
constexpr float kBucketReach = 0.45F;

void announce(State& state, Happening what, Twist twist) {
  state.events.push({.what = what, .twist = twist});
}

void avoidWax(const Rules& rules, State& state) {
  const auto reroute = [&](Walker& walker) {
    if (!walker.path.empty()) walkTo(rules, state, walker, walker.path.back());
  };
  for (Sailor& sailor : state.sailors) reroute(sailor);
  reroute(state.chief);
  reroute(state.inspector);
  reroute(state.knitter);
}

void schedule(const Rules& rules, State& state) {
  const Day& day = rules.day;
  Director& director = state.director;
  if (day.twists.empty()) return;
  const int count = static_cast<int>(day.twists.size());
  if (day.endless) {
    if (--director.twistIn > 0) return;
    director.nextTwist = (director.nextTwist + 1 + state.random.below(glm::max(count - 1, 1))) % count;
    const ScriptedTwist& next = day.twists[director.nextTwist];
    director.twistIn = next.warning + next.lasts + state.draw(kTwistGap);
    beginTwist(state, next);
  } else if (director.nextTwist < count && state.clock >= day.twists[director.nextTwist].at) {
    beginTwist(state, day.twists[director.nextTwist++]);
  }
}

void slideBucket(const Rules& rules, State& state, int index, vec2 tilt) {
  Bucket& bucket = state.seas.buckets[index];
  bucket.velocity = (bucket.velocity + tilt * (40 * kTickSeconds)) * (1 - 0.9F * kTickSeconds);
  bucket.position += bucket.velocity * kTickSeconds;
  const core::Box room = rules.deck.level.cells[rules.deck.bucketCells[index]].bounds.grown(-0.45F);
  const vec2 inside = glm::clamp(bucket.position, core::flat(room.min), core::flat(room.max));
  for (int axis = 0; axis < 2; ++axis) {
    if (inside[axis] != bucket.position[axis]) bucket.velocity[axis] *= -0.45F;
  }
  bucket.position = inside;
  if (glm::length(bucket.velocity) < 0.7F) return;

  Player& player = state.player;
  if (!player.inCloseUp() && player.staggeringFor == 0 &&
      glm::distance(player.position, inside) < kBucketReach) {
    if (!state.has(Upgrade::Boots)) player.staggeringFor = ticks(0.9F);
    bucket.velocity = core::normalizedOr(inside - player.position, vec2(1, 0)) * 2.5F;
    bucket.position = player.position + bucket.velocity * (kBucketReach / 2.4F);
    state.events.push({Happening::BucketHit});
  }
  for (Sailor& sailor : state.sailors) {
    if (!sailor.path.empty() && glm::distance(sailor.position, inside) < kBucketReach)
      skid(rules, state, sailor, kNone);
  }
}

}  // namespace

void beginTwist(State& state, const ScriptedTwist& twist) {
  // One tick more, which tickTwists takes off again as it announces the start.
  state.twist(twist.twist) = {.dueIn = twist.warning + 1, .lasts = twist.lasts};
  if (twist.warning > 0) announce(state, Happening::TwistWarned, twist.twist);
}

void tickTwists(const Rules& rules, State& state) {
  const bool avoidingWax = state.twist(Twist::Waxing).dueIn > 0;
  schedule(rules, state);
  if (!avoidingWax && state.twist(Twist::Waxing).dueIn > 0) avoidWax(rules, state);
  for (int index = 0; index < kTwists; ++index) {
    const auto which = static_cast<Twist>(index);
    TwistState& twist = state.twists[index];
    if (twist.left > 0) {
      ++twist.age;
      if (--twist.left > 0) continue;
      announce(state, Happening::TwistEnded, which);
      if (which == Twist::Hat) beginChase(rules, state);
    } else if (twist.dueIn > 0) {
      if (--twist.dueIn > 0) continue;
      twist.left = twist.lasts;
      announce(state, Happening::TwistBegan, which);
    }
  }
}

void placeBuckets(const Rules& rules, State& state) {
  const auto& twists = rules.day.twists;
  if (std::ranges::find(twists, Twist::HeavySeas, &ScriptedTwist::twist) == twists.end()) return;
  for (const int cell : rules.deck.bucketCells) {
    const core::Box room = rules.deck.level.cells[cell].bounds;
    state.seas.buckets.push({vec2(room.max.x - 0.45F, room.center().z)});
  }
}

void tickSeas(const Rules& rules, State& state) {
  const TwistState& seas = state.twist(Twist::HeavySeas);
  // It gets up, and dies down, over four seconds.
  const float swell = core::saturate(static_cast<float>(glm::min(seas.age, seas.left)) / ticks(4));
  const float turn = static_cast<float>(seas.age) * kTickSeconds * core::kTau;
  const vec2 tilt = swell == 0 ? vec2(0)
                               : vec2(core::sin(turn / kRollSeconds), core::sin(turn / kPitchSeconds)) *
                                     (kMostRoll * swell);
  state.seas.roll = tilt.x;
  for (int index = 0; index < state.seas.buckets.size(); ++index) {
    vec2& velocity = state.seas.buckets[index].velocity;
    if (swell == 0 && glm::length(velocity) < 0.05F) velocity = vec2(0);
    if (swell > 0 || velocity != vec2(0)) slideBucket(rules, state, index, tilt);
  }
}

}  // namespace ship
