#include "ship/view/plant/mends.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

constexpr vec3 kFreshTape{0.17F, 0.2F, 0.24F};
constexpr vec3 kOldTape{0.72F, 0.5F, 0.09F};
constexpr vec3 kRottenTape{0.42F, 0.24F, 0.05F};

// `wound` is how much of it is on.
void addTape(const Moment& now, scene::Frame& frame, int index, Mend mend, float wound) {
  const float seconds = now.seconds(frame.blend);
  const bool burst = mend == Mend::Burst;
  // Today's yellows a little as the shift wears on, and yesterday's swells.
  const float wear = core::saturate(static_cast<float>(now.state.clock) / core::ticks(900));
  const vec3 tint = burst                   ? kRottenTape
                    : mend == Mend::OldTape ? kOldTape
                                            : glm::mix(kFreshTape, kOldTape, wear);
  const float swell = mend == Mend::OldTape ? 1.08F + 0.05F * core::sin(seconds * 5) : 1;
  const mat4 seat = leakSeat(now, index) * scaled({wound * (burst ? 0.4F : 1), swell, swell});
  const float radius = glm::length(vec3(seat[2]));
  for (int layer = 0; layer < 3; ++layer) {
    const auto across = static_cast<float>(layer);
    // One straight, and two crossed over it.
    const mat4 crossed =
        turned({0, 0, layer == 1 ? 0.45F : -0.45F}) * scaled({0.42F, 1.26F, 1.05F + 0.03F * across});
    const std::span<scene::Bone> bones = now.show.add(frame, Prop::Tape,
                                                      layer == 0 ? seat
                                                      : burst    ? kHidden
                                                                 : seat * crossed);
    bones[0].tint = bones[kLoosePart].tint = tint * (1 + 0.3F * across);
    bones[kLoosePart].transform =
        core::placed(seat[3], now.fitting(index).heading) *
        moved(vec3(0.4F - 0.45F * across, -0.45F, 1.05F) * radius) *
        turned({-0.2F, 0,
                0.35F - 0.4F * across + (burst ? 0.2F : 0.05F) * core::sin(seconds * 4 + across * 2)}) *
        scaled(vec3(burst || layer == 0 ? 0.06F * wound : 0) * vec3(1, burst ? 1.8F : 1, 1));
  }
}

void addClamp(const Moment& now, scene::Frame& frame, int index) {
  const bool valve = now.fitting(index).kind == FittingKind::Valve;
  const mat4 seat = valve ? now.frameOf(index) * moved({0, 0, 0.14F}) * turned({0, core::kPi / 2, 0}) *
                                scaled({0.06F, 0.092F, 0.092F})
                          : leakSeat(now, index) * scaled({1.2F, 1, 1});
  now.show.add(frame, Prop::Clamp, seat);
  const float phase = glm::fract(now.seconds(frame.blend) * 0.3F + 0.37F * static_cast<float>(index)) * 5;
  if (phase > 1) return;
  const vec3 center = seat[3];
  const vec3 spot =
      center + core::normalizedOr(frame.camera.eye - center, core::kUp) * 0.2F + core::kUp * 0.07F;
  for (const vec2 shape : {vec2(1, 0.13F), vec2(0.13F, 1), vec2(0.3F)}) {
    scene::Sprite ray = frame.billboard(spot, 0.09F * core::sin(phase * core::kPi), vec3(4), 1);
    ray.across *= shape.x;
    ray.along *= shape.y;
    frame.addSprite("splashes", ray);
  }
}

}  // namespace

mat4 leakSeat(const Moment& now, int fitting) {
  const mat4 frame = now.frameOf(fitting);
  const float bore = now.boreOf(fitting);
  switch (now.fitting(fitting).kind) {
    case FittingKind::Valve:
      return frame * scaled({0.085F, 0.128F, 0.134F});
    case FittingKind::Bowl:
      return frame * moved({0, 0.85F, -0.31F}) * turned({0, 0, core::kPi / 2}) *
             scaled({0.055F, 0.082F, 0.095F});
    default:
      return frame * scaled({0.075F, 0.088F * bore, 0.088F * bore});
  }
}

void describeMends(const Moment& now, scene::Frame& frame) {
  for (int index = 0; index < now.fittingCount(); ++index) {
    const FittingKind kind = now.fitting(index).kind;
    if (kind != FittingKind::Valve && kind != FittingKind::Bowl && kind != FittingKind::Coupling) continue;
    const Mend mend = now.state.career.mends[index];
    const Job* job = now.jobOn(index);
    const bool failed = now.state.fittings[index].fault == leakOf(kind);
    if (job != nullptr && job->task == Task::Tape) {
      addTape(now, frame, index, Mend::Taped, 0.1F + 0.9F * job->progress);
    } else if (mend == Mend::Shiny) {
      if (!failed) addClamp(now, frame, index);
    } else if (mend != Mend::Never && (job == nullptr || kind != FittingKind::Coupling)) {
      addTape(now, frame, index, mend, 1);
    }
  }
}

}  // namespace ship
