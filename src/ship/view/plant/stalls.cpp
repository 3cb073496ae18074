#include "ship/view/plant/stalls.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

constexpr int kFlushTime = core::ticks(1.3F);
constexpr vec3 kMurk{0.09F, 0.27F, 0.1F};

// The roll at the stall's side pays out toward the howling spigot.
void addStreamer(const Moment& now, scene::Frame& frame, const mat4& bowl) {
  constexpr int kPieces = 24;
  const float seconds = now.seconds(frame.blend);
  const auto at = [&](int piece) {
    const float share = static_cast<float>(piece) / kPieces;
    const vec3 flutter(0, 0.4F * core::sin(share * 9 - seconds * 21), core::sin(share * 14 - seconds * 25));
    return core::point(bowl, glm::mix(vec3(-0.45F, 0.43F, 0.2F), vec3(-0.01F, 0.75F, -0.17F), share) +
                                 flutter * (0.04F * core::sin(share * core::kPi)));
  };
  for (int piece = 0; piece < kPieces; ++piece) {
    now.show.add(frame, Prop::Streamer,
                 core::spanning(at(piece), at(piece + 1), core::direction(bowl, {0, 0.3F, 1}),
                                0.1F - 0.0025F * static_cast<float>(piece)));
  }
}

}  // namespace

void Stalls::settle() {
  for (Parts& parts : parts_) {
    parts = {};
    parts.hose.snap(kSpigot);
    parts.hoseBelly.snap({0.4F, 0});
  }
}

void Stalls::tickBowl(const Moment& now, int index) {
  const FittingState& bowl = now.state.fittings[index];
  Parts& parts = parts_[index];
  const Knitter& knitter = now.state.knitter;
  const bool hidden = (bowl.occupant != kNone && now.state.sailors[bowl.occupant].errand == Errand::Seated) ||
                      (bowl.locked && knitter.doing == Knitter::Doing::Hiding && knitter.path.empty());
  const bool stuck = bowl.fault == FaultKind::StuckValve;
  const bool howling = stuck && leaking(now.rules, now.state, index);
  const float swing =
      (howling ? 0.12F * core::sin(now.seconds() * 13) : 0) - 3 * std::abs(now.state.seas.roll);
  parts.open.follow(hidden ? 0 : 1.38F + (now.state.player.fitting == index ? 0 : swing), 1.8F, 0.4F);

  float level = bowl.fault == FaultKind::BowlClog ? 1 : bowl.unflushed ? 0.55F : 0;
  if (parts.sinceFlush < kFlushTime) level = parts.sinceFlush < kFlushTime * 3 / 5 ? 0.75F : -0.6F;
  parts.water.follow(level, 1.25F, 0.3F);

  const Job* job = now.jobOn(index);
  if (job != nullptr && job->task == Task::Tape) return parts.hose.follow(kSpigot, 6);
  const vec2 loose = job != nullptr ? job->hoseEnd() : Job{.age = now.state.tick % 36000}.hoseEnd();
  const vec2 end = !stuck ? kSpigot : howling || job != nullptr ? loose : vec2(0.7F, -1);
  parts.hose.follow(end, 14);
  parts.hoseBelly.follow(stuck ? vec2(-0.5F * end.x, 0.1F) : vec2(0.4F, 0), 2.4F, 0.25F);
}

void Stalls::tick(const Moment& now) {
  for (const Event& event : now.state.events) {
    if (event.fitting == kNone) continue;
    Parts& parts = parts_[event.fitting];
    const Happening what = event.what;
    if (what == Happening::Flushed || what == Happening::Repaired || what == Happening::Taped ||
        what == Happening::HatFlushed)
      parts.sinceFlush = 0;
    if (what == Happening::Stroke && now.state.player.job.task == Task::Plunge) parts.water.velocity -= 9;
    if (what == Happening::FlushFailed) parts.water.velocity += 3;
    if (what == Happening::KnockRang || what == Happening::KnockThudded) parts.open.velocity += 3;
  }
  for (int index = 0; index < now.fittingCount(); ++index) {
    if (now.fitting(index).kind != FittingKind::Bowl) continue;
    parts_[index].sinceFlush = glm::min(parts_[index].sinceFlush + 1, 1000);
    tickBowl(now, index);
  }
}

void Stalls::describeHose(const Moment& now, scene::Frame& frame, int index) const {
  constexpr int kLinks = 9;
  const mat4 bowl = now.frameOf(index);
  const vec3 root(0, 0.2F, -0.33F);
  const vec3 end = overBowl(parts_[index].hose.at(frame.blend));
  const vec3 belly = overBowl(parts_[index].hoseBelly.at(frame.blend)) + vec3(0, 0.04F, -0.1F);
  const auto at = [&](int link) {
    const float share = static_cast<float>(link) / kLinks;
    return core::point(bowl, glm::mix(glm::mix(root, belly, share), glm::mix(belly, end, share), share));
  };
  const bool loose = now.state.fittings[index].fault == FaultKind::StuckValve;
  for (int link = 0; link < kLinks; ++link) {
    const bool nozzle = link == kLinks - 1;
    now.show.addLink(frame, at(link), at(link + 1), nozzle ? 0.05F : 0.034F,
                     nozzle ? vec3(0.85F, 0.5F, 0.05F) : vec3(0.03F, 0.045F, 0.06F),
                     nozzle && loose ? 0.6F : 0);
  }
}

void Stalls::describeStall(const Moment& now, scene::Frame& frame, int index) const {
  const Parts& parts = parts_[index];
  const FittingState& state = now.state.fittings[index];
  const mat4 bowl = now.frameOf(index);
  const std::span<scene::Bone> bones = now.show.add(frame, Prop::Stall, bowl);
  const float open = parts.open.at(frame.blend);
  const vec3 paint = now.show.heads[now.fitting(index).branch].doorColor;
  bones[kLeftDoor] = {bones[kLeftDoor].transform * turned({0, -open, 0}), paint};
  bones[kRightDoor] = {bones[kRightDoor].transform * turned({0, open, 0}), paint};

  const float seconds = now.seconds(frame.blend);
  const bool clogged = state.fault == FaultKind::BowlClog;
  const float level =
      glm::clamp(parts.water.at(frame.blend) + (clogged ? 0.04F * core::sin(seconds * 7) : 0), -0.5F, 1.1F);
  const float radius = 0.155F + 0.055F * level;
  const mat4 surface = moved(now.fitting(index).position + core::kUp * (0.155F * level - 0.125F)) *
                       turned({0, 0, 1.5F * now.state.seas.roll}) * mat4(mat3(bowl)) *
                       scaled({radius, 0.1F + 0.5F * glm::max(level, 0.0F), radius * 1.22F});
  bones[kWater] = {surface, clogged || state.unflushed ? kMurk : kFlushWater};
  const bool flushing = parts.sinceFlush < kFlushTime;
  bones[kSwirl].transform =
      flushing || clogged
          ? surface * turned({0, seconds * (flushing ? -14.0F : -0.8F), 0}) * scaled({0.9F, 0.6F, 0.9F})
          : kHidden;

  // A hose is too fine to be missed from far down the passage.
  if (glm::distance(frame.camera.eye, now.fitting(index).position) < 9) describeHose(now, frame, index);
  if (state.fault == FaultKind::StuckValve && leaking(now.rules, now.state, index))
    addStreamer(now, frame, bowl);
}

void Stalls::describe(const Moment& now, scene::Frame& frame) const {
  for (int index = 0; index < now.fittingCount(); ++index) {
    if (now.fitting(index).kind == FittingKind::Bowl) describeStall(now, frame, index);
  }
}

}  // namespace ship
