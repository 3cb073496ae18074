#include "ship/view/hands/work.h"

#include "ship/view/plant/mends.h"
#include "ship/view/plant/pipework.h"
#include "ship/view/plant/pump_room.h"
#include "ship/view/plant/stalls.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

constexpr float kRight = Hands::kRight;
constexpr float kLeft = Hands::kLeft;
// Where a tool is drawn back to, to admire the work.
constexpr vec3 kAside{0.4F, -0.36F, 0.12F};

std::span<scene::Bone> addTool(const Hands& hands, ToolBone first, ToolBone last, const mat4& transform) {
  return hands.now.show.addSome(hands.frame, Prop::Tool, first, last, transform);
}

void tighten(const Hands& hands, const Work& work) {
  const mat4 wrench = work.space * moved(vec3(0, 0, 0.2F) + kAside * 1.2F * work.flourish) *
                      turned({0, 0, work.angle - core::kPi / 3}) * scaled(vec3(0.95F));
  hands.now.show.add(hands.frame, Prop::Wrench, wrench);
  // The hand keeps its own angle while the handle turns in it, as on a crank.
  hands.fist(core::point(wrench, {0.28F, 0, 0.03F}), work.space[0] + work.space[1] * 0.5F, kRight);
}

void plunge(const Hands& hands, const Work& work) {
  const mat4 foot = work.space *
                    moved(vec3(0, 0.06F - 0.14F * work.effort, 0) + vec3(0.24F, 0.3F, 0.1F) * work.flourish) *
                    turned({0.12F, 0, -0.2F - 0.3F * work.flourish});
  const float squash = 1 - 0.45F * work.effort * (1 - work.flourish);
  const float spread = 2 - std::sqrt(glm::max(squash, 0.0F));
  const std::span<scene::Bone> bones = addTool(hands, kCup, kStick, foot);
  bones[kCup].transform = foot * scaled({spread, squash, spread});
  bones[kStick].transform = foot * moved({0, 0.13F * squash, 0});
  hands.fist(core::point(bones[kStick].transform, {0, 0.38F, 0}), -foot[1], kRight);
}

void haul(const Hands& hands, const Work& work) {
  constexpr int kLinks = 22;
  constexpr float kHandOverHands = 3.25F;
  const float length = work.effort * kHandOverHands;
  const auto along = [&](float share) {
    return work.at({(0.1F + 0.3F * work.glove.x) * share, -0.5F * share * share, 0.1F + 0.75F * share});
  };
  for (int link = 0; link < kLinks; ++link) {
    // Its stripes slide out with it.
    const float from = (static_cast<float>(link) + 4 * glm::fract(length * 2) - 4) / (kLinks - 4);
    if (from < -0.05F) continue;
    hands.now.show.addLink(hands.frame, along(from), along(from + 1.0F / (kLinks - 4)), 0.018F,
                           link % 4 == 0 ? vec3(0.85F, 0.5F, 0.05F) : vec3(0.45F, 0.5F, 0.55F));
  }
  for (const float side : {kRight, kLeft}) {
    const float phase = length * core::kTau;
    const float share = 0.46F - 0.15F * side * core::cos(phase);
    const float letGo = glm::max(-side * core::sin(phase), 0.0F);
    hands.fist(along(share) + vec3(work.space[0]) * (0.1F * side * letGo),
               (along(share + 0.1F) - along(share)) * side, side);
  }
}

void showTrophy(const Hands& hands, const Work& work) {
  const Moment& now = hands.now;
  const vec3 held = glm::mix(vec3(0, 0, 0.2F), vec3(0.12F, 0.16F, 0.55F), work.flourish);
  const float swing = 0.15F * core::sin(now.seconds(hands.frame.blend) * 5);
  now.show.addTrophy(hands.frame, now.state.trophy,
                     work.space * moved(held) * turned({0, 0.3F, swing}) * scaled(vec3(work.flourish)));
  // At arm's length, from the side, as such a thing deserves.
  hands.fist(work.at(held + vec3(0.01F, 0.02F, 0)), work.space[2], 5 * kRight, 0.85F);
}

void throwLever(const Hands& hands, const Work& work) {
  const mat4 handle = work.space * turned({0, 0, work.angle});
  if (work.task != Task::Tag) return hands.fist(core::point(handle, {0.3F, 0, 0.18F}), handle[0], kRight);
  const vec3 hook =
      glm::mix(work.at({0.17F, -0.12F, 0.42F}), core::point(handle, {0.16F, 0, 0.24F}), work.effort);
  if (hands.now.state.player.working())
    hands.now.show.addOnly(hands.frame, Prop::Lever, kTag, moved(hook) * mat4(mat3(work.space)));
  hands.fist(hook + core::direction(work.space, vec3(0.035F + 0.3F * work.flourish, 0.01F, 0)), -core::kUp,
             kRight);
}

// The sponge works along the coupling's underside, so that the foam shows above it; the brush, all over the
// elbow.
void rub(const Hands& hands, const Work& work) {
  const bool sponge = work.task == Task::Foam;
  const float bore = hands.now.boreOf(work.fitting);
  const vec3 place = sponge ? vec3(overCoupling(work.glove.x).x, -0.075F * bore, 0.085F * bore)
                            : vec3(0.14F * work.glove.x, 0.05F * work.glove.y - 0.03F, 0.16F);
  const mat4 tool = work.space * moved(place + kAside * work.flourish) *
                    turned({sponge ? 0.7F : 0.45F, 0.2F * work.glove.x, -0.2F * work.glove.x}) *
                    scaled(vec3(sponge ? 0.62F : 1));
  addTool(hands, sponge ? kSponge : kBrush, sponge ? kSponge : kBrush, tool);
  hands.fist(core::point(tool, {0.01F, -0.02F, 0.11F}), tool[0], kRight, sponge ? 0.62F : 0.9F);
}

void clamp(const Hands& hands, const Work& work) {
  const float bore = hands.now.boreOf(work.fitting);
  const float along = overCoupling(work.glove.x).x;
  const float radius = 0.088F * bore * (1.3F - 0.3F * work.effort);
  if (!work.mended && hands.now.state.player.working())
    hands.now.show.add(
        hands.frame, Prop::Clamp,
        work.space * moved({along, 0, 0}) * turned({2.2F, 0, 0}) * scaled({0.032F, radius, radius}));
  const mat4 pliers =
      work.space *
      moved(vec3(along, -0.82F * radius - 0.06F, 1.12F * radius + 0.03F) + kAside * work.flourish) *
      turned({-0.4F, 0, 0}) * scaled(vec3(0.7F));
  const std::span<scene::Bone> bones = addTool(hands, kPlier, kOtherPlier, pliers);
  const float gape = 0.26F * (1 - work.effort);
  bones[kPlier].transform = pliers * turned({0, 0, gape});
  bones[kOtherPlier].transform = pliers * turned({0, 0, -gape});
  hands.fist(core::point(pliers, {0.01F, -0.17F, 0}), -pliers[1], kRight, 0.75F);
}

void prime(const Hands& hands, const Work& work) {
  hands.fist(work.at(kPrimerAt + vec3(0, -0.03F - 0.05F * (1 - work.effort), 0.13F - 0.06F * work.effort) +
                     kAside * vec3(-1, 1, 1) * work.flourish),
             work.space[0], kLeft);
  // The other waits by the button, and thumps it.
  const float thump = core::saturate(work.flourish * 3);
  hands.fist(work.at(glm::mix(vec3(0.25F, -0.24F, 0.26F), vec3(0.2F, -0.12F, 0.12F), thump)), work.space[0],
             kRight);
}

void pour(const Hands& hands, const Work& work) {
  const Show& show = hands.now.show;
  const Job& job = hands.now.state.player.job;
  const float tilt = work.effort * (1 - work.flourish);
  const vec3 spout =
      vec3(0.07F - 0.03F * tilt, 0.36F - 0.05F * tilt, 0.02F) + vec3(0.3F, 0.1F, 0.1F) * work.flourish;
  const mat4 jug = work.space * moved(spout) * turned({-0.35F, 0, 1.0F * tilt}) * scaled(vec3(0.8F));
  addTool(hands, kJug, kJug, jug);
  hands.fist(core::point(jug, {0.32F, -0.12F, 0}), -jug[1], 2 * kRight, 0.85F);
  const float level = 0.02F + 0.13F * job.progress;
  show.addBall(hands.frame, work.at({0, 0.008F, 0}), {level, 0.012F, level}, kFlushWater * 1.5F, 0.4F);
  const float flow = hands.now.state.player.working() ? job.flow() : 0;
  for (int piece = 0; piece < 9 && flow > 0; ++piece) {
    const auto at = [&](int index) {
      const float share = static_cast<float>(index) / 9;
      return work.at(spout * vec3(1 - share, 1 - share * share, 1 - share));
    };
    const float gulp =
        1 + 0.25F * core::sin(static_cast<float>(piece) * 2 - hands.now.seconds(hands.frame.blend) * 26);
    show.addLink(hands.frame, at(piece), at(piece + 1), (0.004F + 0.011F * flow) * gulp, kFlushWater * 1.8F,
                 0.6F);
  }
}

// Three times round, and torn off.
void wrap(const Hands& hands, const Work& work) {
  const mat4 seat = leakSeat(hands.now, work.fitting);
  const vec2 round = core::forward(work.effort * 3 * core::kTau);
  const vec3 place = core::point(seat, {2 * work.effort - 1, 1.9F * round.x, 1.6F + 0.8F * round.y}) +
                     core::direction(work.space, kAside * work.flourish) +
                     (vec3(work.space[3]) - hands.now.fitting(work.fitting).position);
  addTool(hands, kRoll, kRoll, moved(place) * mat4(mat3(work.space)) * turned({0, 0.7F, 0}));
  hands.fist(place + core::direction(work.space, {0.05F, -0.05F, 0.03F}), work.space[0], kRight, 0.85F);
  if (work.flourish > 0.1F) return;
  hands.now.show.add(hands.frame, Prop::Streamer,
                     core::spanning(seat[3], glm::mix(vec3(seat[3]), place, 0.8F), work.space[2], 0.05F));
}

void crank(const Hands& hands, const Work& work) {
  const mat4 wheel =
      work.space * moved(vec3(0, 0, 0.29F) + kAside * work.flourish) * turned({0, 0, work.angle - 0.6F});
  hands.fist(core::point(wheel, {0.2F, 0, 0}), work.space[0] + work.space[1] * 0.5F, kRight);
}

}  // namespace

void Hands::fist(vec3 grip, vec3 bar, float side, float size) const {
  const mat3 axes = camera.axes();
  const vec3 shoulder = camera.eye + axes * vec3(0.5F * side, -1.1F, -0.1F) * size;
  const vec3 toShoulder = core::normalizedOr(shoulder - grip, -core::kUp);
  const vec3 x = core::normalizedOr(bar, axes[0]);
  const vec3 z = core::squareTo(x, toShoulder);
  const std::span<scene::Bone> bones = now.show.add(
      frame, Prop::Glove,
      mat4(vec4(x * size, 0), vec4(glm::cross(z, x) * size, 0), vec4(z * size, 0), vec4(grip, 1)));
  const vec3 wrist = core::point(bones[0].transform, {0, 0.012F, 0.075F});
  bones[kLoosePart].transform = core::spanning(wrist, wrist + toShoulder * size, axes[1], size);
}

void describeWork(const Hands& hands, const Work& work) {
  switch (work.task) {
    case Task::Tighten:
      return tighten(hands, work);
    case Task::Plunge:
      return plunge(hands, work);
    case Task::Reseat:
      return hands.fist(work.at(overBowl(work.glove) + vec3(0.01F, -0.05F, 0.04F) + kAside * work.flourish),
                        -core::kUp, kRight, 1.15F);
    case Task::Haul:
      return work.mended ? showTrophy(hands, work) : haul(hands, work);
    case Task::Shut:
    case Task::Tag:
    case Task::Open:
      return throwLever(hands, work);
    case Task::Foam:
    case Task::Scrub:
      return rub(hands, work);
    case Task::Clamp:
      return clamp(hands, work);
    case Task::Prime:
      return prime(hands, work);
    case Task::Mask:
      // Both hands are on the mask, which is the HUD's.
      return;
    case Task::Pour:
      return pour(hands, work);
    case Task::Tape:
      return wrap(hands, work);
    case Task::Crank:
      return crank(hands, work);
  }
}

}  // namespace ship
