#include "ship/view/story/trappings.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

// Pieces of the "loose-yarn" model, laid end to end along the first `length` of a route.
void addYarn(const Moment& now, scene::Frame& frame, const Route& route, float length, YarnBone piece) {
  float travelled = 0;
  for (size_t corner = 1; corner < route.corners.size(); ++corner) {
    const vec3 from = route.corners[corner - 1];
    const vec3 run = route.corners[corner] - from;
    const int pieces = glm::max(1, static_cast<int>(std::round(glm::length(run) / 0.8F)));
    const vec3 step = run / static_cast<float>(pieces);
    for (int count = 0; count < pieces && travelled < length; ++count) {
      const vec3 start = from + step * static_cast<float>(count);
      now.show.addOnly(frame, Prop::Yarn, piece, core::spanning(start, start + step, {0.01F, 1, 0.02F}))
          .glow = 0.25F;
      travelled += glm::length(step);
    }
  }
}

void addBuckets(const Moment& now, scene::Frame& frame) {
  for (const Bucket& bucket : now.state.seas.buckets) {
    const vec3 ground =
        now.onDeck(bucket.position - bucket.velocity * ((1 - frame.blend) * core::kTickSeconds));
    const vec2 tip = core::limited(bucket.velocity * 0.07F, 0.2F);
    const std::span<scene::Bone> bones =
        now.show.add(frame, Prop::Bucket,
                     moved(ground + core::kUp * (0.14F * glm::length(tip))) * turned({tip.y, 0, -tip.x}) *
                         turned({0, 2 * bucket.position.x, 0}) * scaled(vec3(1.25F)));
    bones[kLoosePart].transform *= turned({0, 0, 0.1F * core::sin(now.seconds(frame.blend) * 9)});
    frame.addBlob(ground, 0.36F);
  }
}

}  // namespace

void Trappings::tick(const Moment& now) {
  const State& state = now.state;
  const bool waxing = state.during(Twist::Waxing);
  ropes_.follow(waxing ? 1 : 0, 2.5F, 0.5F);
  if (waxing) {
    const world::Marker& spot = now.show.waxer;
    const float seconds = now.seconds();
    sweep_.follow(spot.heading + core::kPi + 0.5F * core::sin(seconds * 1.7F), 3);
    waxer_.tick(now, now.show.sailors[0].build,
                core::flat(spot.position) + vec2(0, 0.5F + 0.4F * core::sin(seconds * 0.4F)),
                {.heading = sweep_.value}, Pose::Push, 5);
  } else {
    waxer_.vanish();
  }
  const int branch = now.fitting(now.rules.deck.hideout).branch;
  const bool unravelled = state.twist(Twist::Extended).age > core::ticks(12) &&
                          !state.career.shelf.has(Trophy::Yarn) && !now.rules.day.endless;
  const bool snagged =
      state.trophy == Trophy::Yarn && faultOn(now.rules, state, branch, FaultKind::LineClog) != kNone;
  branchYarn_ = core::approach(branchYarn_, unravelled || snagged ? 1 : 0, 0.006F);
  trail_ = core::approach(trail_, state.during(Twist::YarnTrail) ? 1 : 0, 0.01F);
}

void Trappings::describeWaxing(const Moment& now, scene::Frame& frame) const {
  const float raised = ropes_.at(frame.blend);
  if (raised < 0.02F) return;
  for (const world::Marker& end : now.show.cordons) {
    const auto bones =
        now.show.add(frame, Prop::Cordon, frameOf(end) * moved({0, 0, 0.26F}) * scaled({1, raised, 1}));
    bones[kLoosePart].transform *= turned({-0.05F - 0.05F * core::sin(now.seconds(frame.blend) * 2), 0, 0});
  }
  if (!waxer_.present()) return;
  waxer_.describe(now, frame);
  const mat4 buffer = core::placed(waxer_.position(), sweep_.at(frame.blend));
  now.show.add(frame, Prop::Buffer, buffer * scaled(vec3(now.show.sailors[0].build.height)));
  frame.addBlob(core::point(buffer, {0, 0, 0.9F}), 0.45F);
}

void Trappings::describe(const Moment& now, scene::Frame& frame) const {
  describeWaxing(now, frame);
  addBuckets(now, frame);
  const Route& pipe = now.show.routes[now.rules.deck.hideout];
  addYarn(now, frame, pipe, pipe.branchLength * branchYarn_, kCoil);
  addYarn(now, frame, now.show.yarnTrail, now.show.yarnTrail.length() * trail_, kStrand);
}

}  // namespace ship
