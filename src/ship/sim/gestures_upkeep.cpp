// The gestures that wipe, squeeze and judge a moment.
#include "ship/sim/gestures.h"

namespace ship::gestures {
namespace {

using core::kTickSeconds;

constexpr float kPatchWidth = 2.0F / kFoamPatches;
constexpr float kFoamPerPass = 0.42F;
constexpr float kSqueezeSeconds = 1.3F;
constexpr float kPrimeSeconds = 1.6F;
// One stroke of the brush counts up to this length, so it has to turn back.
constexpr float kScrubStroke = 0.5F;
constexpr float kScrubsToShatter = 12;
constexpr float kPourRate = 0.3F;

}  // namespace

Beat foam(Job& job, const Hand& hand) {
  const float from = job.glove.x;
  // The button wipes from end to end.
  if (std::abs(from) == 1 || job.wiggleSide == 0) job.wiggleSide = from < 1 ? 1 : -1;
  const float travel = hand.held && !hand.touching ? job.wiggleSide * kStickSpeed * 0.7F : hand.reach().x;
  job.glove.x = glm::clamp(from + travel, -1.0F, 1.0F);
  for (int patch = 0; patch < kFoamPatches; ++patch) {
    const float left = kPatchWidth * static_cast<float>(patch) - 1;
    const float right = left + kPatchWidth;
    const float wiped = std::abs(glm::clamp(job.glove.x, left, right) - glm::clamp(from, left, right));
    job.foam[patch] = core::saturate(job.foam[patch] + kFoamPerPass * wiped / kPatchWidth);
    if (job.crack >= left && job.crack < right) job.progress = job.foam[patch];
  }
  if (job.progress == 1) return Beat::Done;
  return (from < 0) != (job.glove.x < 0) ? Beat::Stroke : Beat::None;
}

Beat clamp(Job& job, const Hand& hand) {
  job.glove.x = glm::clamp(job.glove.x + hand.reach().x, -1.0F, 1.0F);
  const bool over = std::abs(job.glove.x - job.crack) < kClampReach;
  // The leak draws it the last of the way.
  if (over) job.glove.x = glm::mix(job.glove.x, job.crack, 0.08F);
  const bool before = job.caught;
  job.caught = over && (hand.touching || hand.held);
  job.progress = core::saturate(job.progress + (job.caught ? 1 / kSqueezeSeconds : -1) * kTickSeconds);
  if (job.progress == 1) return Beat::Done;
  return job.caught && !before ? Beat::Stroke : Beat::None;
}

Beat prime(Job& job, const Hand& hand) {
  job.caught = hand.touching || hand.held;
  if (job.progress < 1) {
    job.progress = core::saturate(job.progress + (job.caught ? 1 / kPrimeSeconds : -0.3F) * kTickSeconds);
    return job.progress == 1 ? Beat::Stroke : Beat::None;
  }
  if (job.caught) {
    ++job.sinceStroke;
    return Beat::None;
  }
  if (std::abs(job.needle()) < kStartWindow) return Beat::Done;
  job.progress = 0.5F;
  job.sinceStroke = 0;
  return Beat::Slip;
}

Beat scrub(Job& job, const Hand& hand) {
  if (job.progress >= kShattersAt) {
    job.progress = core::saturate(job.progress + 0.25F * kTickSeconds);
    return job.progress == 1 ? Beat::Done : Beat::None;
  }
  // Each press of the button is a short stroke the other way.
  const vec2 motion = hand.pressed ? vec2(job.bearing.x > 0 ? -0.35F : 0.35F, 0) : hand.motion;
  if (motion == vec2(0)) return Beat::None;
  job.glove = glm::clamp(job.glove + motion * 2.4F, -1.0F, 1.0F);
  const bool turnedBack = glm::dot(motion, job.bearing) <= 0;
  if (turnedBack) {
    job.bearing = motion;
    job.stroke = 0;
  }
  const float before = job.stroke;
  job.stroke = glm::min(before + glm::length(motion), kScrubStroke);
  const float gain = (job.stroke - before) / (kScrubStroke * kScrubsToShatter) * (job.eased ? 2.0F : 1.0F);
  job.progress = glm::min(job.progress + gain * kShattersAt, kShattersAt);
  return before < 0.15F && job.stroke >= 0.15F ? Beat::Stroke : Beat::None;
}

Beat pour(Job& job, const Hand& hand) {
  const bool wasRunning = job.flow() > 0;
  float tip = hand.active ? -hand.motion.y * 2.2F : -0.05F;
  if (hand.held && !hand.touching) tip = 0.04F;
  job.stroke = core::saturate(job.stroke + tip);
  job.progress += job.flow() * kPourRate * kTickSeconds;
  job.idleFor = job.flow() > 0 ? 0 : job.idleFor + 1;
  if (job.progress > kBandTo) {
    job.progress = 0.3F;
    return Beat::Slip;
  }
  if (job.progress >= kBandFrom && job.idleFor >= 8) return Beat::Done;
  return job.flow() > 0 && !wasRunning ? Beat::Stroke : Beat::None;
}

}  // namespace ship::gestures
