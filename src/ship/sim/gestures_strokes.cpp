// The gestures that turn, push and pull.
#include "ship/sim/gestures.h"

namespace ship::gestures {
namespace {

// The bearing is that of a trailer this long, towed by the finger: any circle wider than it turns it once.
constexpr float kTowLength = 0.1F;
constexpr float kHeldTurnRate = 0.085F;
constexpr float kPlungeDepth = 0.25F;
constexpr float kHaulReach = 0.7F;
constexpr float kHaulsToClear = 6.5F;
constexpr float kWiggleWidth = 0.14F;
constexpr std::array kSnagsAt{0.35F, 0.72F};
constexpr float kCatchRadius = 0.26F;
constexpr float kLeverThrow = 0.45F;

// Radians clockwise.
float circled(Job& job, const Hand& hand) {
  if (hand.held && !hand.touching) return kHeldTurnRate;
  const vec2 before = job.bearing;
  if (hand.touching) {
    job.bearing = core::limited(before + hand.motion, kTowLength);
  } else {
    job.bearing = glm::length(hand.stick) > 0.5F ? hand.stick : vec2(0);
  }
  if (glm::min(glm::length(before), glm::length(job.bearing)) < kTowLength / 2) return 0;
  const float angle = core::wrapAngle(core::headingOf(job.bearing) - core::headingOf(before));
  // Anything sharper is a scrub, not a circle.
  return std::abs(angle) < 2 ? angle : 0;
}

// How much further down the stroke went. It ends at `length`, and starts again when the hand lifts or rises.
float pulled(Job& job, const Hand& hand, float length) {
  const float before = job.stroke;
  job.stroke = hand.active ? glm::clamp(before - hand.motion.y, 0.0F, length) : 0;
  return glm::max(job.stroke - before, 0.0F);
}

Beat wiggle(Job& job, const Hand& hand) {
  job.stroke = glm::clamp(job.stroke + hand.motion.x, -kWiggleWidth, kWiggleWidth);
  if (std::abs(job.stroke) < kWiggleWidth || job.stroke == job.wiggleSide) return Beat::None;
  job.wiggleSide = job.stroke;
  if (--job.wiggles == 0) job.stroke = 0;
  return Beat::Stroke;
}

}  // namespace

Beat tighten(Job& job, const Hand& hand) {
  constexpr float kClicks = 14;
  const float angle = circled(job, hand) * (job.eased ? 2.0F : 1.0F);
  const float before = job.progress;
  const bool turning = std::abs(angle) > 0.004F;
  job.progress = glm::max(before + angle / (core::kTau * kTurnsToFullTorque), 0.0F);
  job.idleFor = turning ? 0 : job.idleFor + 1;
  job.stroke = glm::clamp(job.stroke + angle, -4.0F, 0.0F);
  job.loosening = job.stroke < -3;
  if (job.eased && job.progress >= kBandFrom) return Beat::Done;
  if (job.progress > kBandTo) {
    job.progress = 0.3F;
    return Beat::Slip;
  }
  if (job.progress >= kBandFrom && job.idleFor >= (hand.active ? 20 : 5)) return Beat::Done;
  return std::floor(job.progress * kClicks) > std::floor(before * kClicks) ? Beat::Stroke : Beat::None;
}

Beat crank(Job& job, const Hand& hand) {
  const float before = job.progress;
  job.stroke += circled(job, hand) * (job.eased ? 2.0F : 1.0F);
  job.progress = core::saturate(std::abs(job.stroke) / (core::kTau * kWheelTurns));
  if (job.progress == 1) return Beat::Done;
  return std::floor(job.progress * 8) > std::floor(before * 8) ? Beat::Stroke : Beat::None;
}

Beat plunge(Job& job, const Hand& hand) {
  pulled(job, hand, kPlungeDepth);
  const bool bottomed = job.stroke == kPlungeDepth && !job.caught;
  job.caught = job.caught ? job.stroke > kPlungeDepth / 2 : bottomed;
  ++job.sinceStroke;
  if (job.sinceStroke > kReboundTo) job.strokes = 0;
  Beat beat = Beat::None;
  if (bottomed || hand.pressed) {
    const bool early = job.strokes > 0 && !job.onRebound();
    job.strokes = early ? 1 : job.strokes + 1;
    job.sinceStroke = 0;
    beat = early ? Beat::Slip : Beat::Stroke;
  }
  job.progress = static_cast<float>(job.strokes) / (job.eased ? 1 : kPlunges);
  return job.progress == 1 ? Beat::Done : beat;
}

Beat reseat(Job& job, const Hand& hand) {
  const float seconds = static_cast<float>(job.age) * core::kTickSeconds;
  const vec2 tug = vec2(core::sin(seconds * 5) * 0.016F, -0.004F) * (1 - job.progress);
  job.glove = glm::clamp(job.glove + hand.reach() + (job.caught ? tug : vec2(0)), -1.0F, 1.0F);
  job.idleFor = hand.active ? 0 : job.idleFor + 1;
  if (!job.caught) {
    job.caught = job.idleFor < 15 && glm::distance(job.glove, job.hoseEnd()) < kCatchRadius;
    return job.caught ? Beat::Stroke : Beat::None;
  }
  const bool home = glm::distance(job.glove, kSpigot) < 0.3F;
  // Once it is near, the suction helps.
  if (home) job.glove = glm::mix(job.glove, kSpigot, 0.12F);
  job.progress = core::saturate(job.progress + (home ? 1.6F : -2.0F) * core::kTickSeconds);
  if (job.progress == 1) return Beat::Done;
  job.caught = home || job.idleFor < core::ticks(0.8F);
  return job.caught ? Beat::None : Beat::Slip;
}

Beat haul(Job& job, Hand hand) {
  if (job.wiggles > 0) return wiggle(job, hand);
  if (hand.pressed) job.stroke = 0;
  job.coasting = hand.pressed || (job.coasting && job.stroke < kHaulReach);
  if (job.coasting) hand.motion.y = -kStickSpeed;
  hand.active = hand.active || job.coasting;

  const bool fresh = job.stroke < 0.1F;
  const float gain = pulled(job, hand, kHaulReach) / (kHaulReach * (job.eased ? 4 : kHaulsToClear));
  job.idleFor = gain > 0 ? 0 : job.idleFor + 1;
  const float suckedBack = job.idleFor > core::ticks(1) ? 0.06F * core::kTickSeconds : 0;
  job.progress = core::saturate(job.progress + gain - suckedBack);
  if (!job.eased && job.snags < std::ssize(kSnagsAt) && job.progress >= kSnagsAt[job.snags]) {
    ++job.snags;
    job.wiggles = 4;
    job.wiggleSide = job.stroke = 0;
    job.coasting = false;
    return Beat::Snag;
  }
  if (job.progress == 1) return Beat::Done;
  if (!fresh || job.stroke < 0.1F) return Beat::None;
  ++job.strokes;
  return Beat::Stroke;
}

Beat swipe(Job& job, const Hand& hand, float way) {
  job.coasting = job.coasting || hand.pressed;
  float travel = hand.active ? hand.motion.y * way : -0.03F;
  if (job.coasting) travel = 0.03F;
  job.progress = core::saturate(job.progress + travel / kLeverThrow);
  return job.progress == 1 ? Beat::Done : Beat::None;
}

}  // namespace ship::gestures
