#include "ship/sim/job.h"

namespace ship {
namespace {

using input::Button;

constexpr float kStickSpeed = 0.05F;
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

// A finger, a stick and a button, as one hand.
struct Hand {
  vec2 motion{0};
  vec2 stick{0};
  bool touching = false;
  bool active = false;
  bool held = false;
  bool pressed = false;

  Hand(const input::Command& command, const input::Command& before)
      : stick(command.move.value()),
        touching(command.buttons.has(Button::Touching)),
        held(command.buttons.has(Button::Primary)),
        pressed(held && !before.buttons.has(Button::Primary)) {
    const vec2 from = before.buttons.has(Button::Touching) ? before.hand.value() : vec2(0);
    motion = touching ? wrapped(command.hand.value() - from) : stick * kStickSpeed;
    active = touching || held || stick != vec2(0);
  }
};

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

Beat tighten(Job& job, const Hand& hand) {
  constexpr float kClicks = 14;
  const float angle = circled(job, hand);
  const float before = job.progress;
  const bool turning = std::abs(angle) > 0.004F;
  job.progress = glm::max(before + angle / (core::kTau * kTurnsToFullTorque), 0.0F);
  job.idleFor = turning ? 0 : job.idleFor + 1;
  job.stroke = glm::clamp(job.stroke + angle, -4.0F, 0.0F);
  job.loosening = job.stroke < -3;
  if (job.progress > kBandTo) {
    job.progress = 0.3F;
    return Beat::Slip;
  }
  if (job.progress >= kBandFrom && job.idleFor >= (hand.active ? 20 : 5)) return Beat::Done;
  return std::floor(job.progress * kClicks) > std::floor(before * kClicks) ? Beat::Stroke : Beat::None;
}

// How much further down the stroke went. It ends at `length`, and starts again when the hand lifts or rises.
float pulled(Job& job, const Hand& hand, float length) {
  const float before = job.stroke;
  job.stroke = hand.active ? glm::clamp(before - hand.motion.y, 0.0F, length) : 0;
  return glm::max(job.stroke - before, 0.0F);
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
  job.progress = static_cast<float>(job.strokes) / kPlunges;
  return job.strokes == kPlunges ? Beat::Done : beat;
}

Beat reseat(Job& job, const Hand& hand) {
  const float seconds = static_cast<float>(job.age) * core::kTickSeconds;
  const vec2 tug = vec2(core::sin(seconds * 5) * 0.016F, -0.004F) * (1 - job.progress);
  job.glove = glm::clamp(
      job.glove + hand.motion * (hand.touching ? 1.6F : 0.7F) + (job.caught ? tug : vec2(0)), -1.0F, 1.0F);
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

Beat wiggle(Job& job, const Hand& hand) {
  job.stroke = glm::clamp(job.stroke + hand.motion.x, -kWiggleWidth, kWiggleWidth);
  if (std::abs(job.stroke) < kWiggleWidth || job.stroke == job.wiggleSide) return Beat::None;
  job.wiggleSide = job.stroke;
  if (--job.wiggles == 0) job.stroke = 0;
  return Beat::Stroke;
}

Beat haul(Job& job, Hand hand) {
  if (job.wiggles > 0) return wiggle(job, hand);
  if (hand.pressed) job.stroke = 0;
  job.coasting = hand.pressed || (job.coasting && job.stroke < kHaulReach);
  if (job.coasting) hand.motion.y = -kStickSpeed;
  hand.active = hand.active || job.coasting;

  const bool fresh = job.stroke < 0.1F;
  const float gain = pulled(job, hand, kHaulReach) / (kHaulReach * kHaulsToClear);
  job.idleFor = gain > 0 ? 0 : job.idleFor + 1;
  const float suckedBack = job.idleFor > core::ticks(1) ? 0.06F * core::kTickSeconds : 0;
  job.progress = core::saturate(job.progress + gain - suckedBack);
  if (job.snags < std::ssize(kSnagsAt) && job.progress >= kSnagsAt[job.snags]) {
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

// `way` is 1 for up and -1 for down.
Beat swipe(Job& job, const Hand& hand, float way) {
  job.coasting = job.coasting || hand.pressed;
  float travel = hand.active ? hand.motion.y * way : -0.03F;
  if (job.coasting) travel = 0.03F;
  job.progress = core::saturate(job.progress + travel / kLeverThrow);
  return job.progress == 1 ? Beat::Done : Beat::None;
}

}  // namespace

Beat Job::advance(const input::Command& command, const input::Command& before) {
  const Hand hand(command, before);
  ++age;
  switch (task) {
    case Task::Tighten:
      return tighten(*this, hand);
    case Task::Plunge:
      return plunge(*this, hand);
    case Task::Reseat:
      return reseat(*this, hand);
    case Task::Haul:
      return haul(*this, hand);
    default:
      return swipe(*this, hand, task == Task::Shut ? -1 : 1);
  }
}

vec2 Job::hoseEnd() const {
  if (caught) return glove;
  const float seconds = static_cast<float>(age) * core::kTickSeconds;
  return {-0.7F * core::sin(seconds * 2.9F + 1) + 0.12F * core::sin(seconds * 11),
          -0.1F + 0.26F * core::sin(seconds * 4.7F)};
}

bool Job::onRebound() const {
  return strokes > 0 && sinceStroke >= kReboundFrom && sinceStroke <= kReboundTo;
}

void Job::addTo(core::Hash& hash) const {
  hash.add(task, age, progress, idleFor, bearing, loosening, stroke, strokes, sinceStroke, wiggles,
           wiggleSide, snags, glove, caught, coasting);
}

input::Command practisedHand(const Job& job) {
  input::Command command;
  bool press = job.age % 26 == 25;
  if (job.task == Task::Tighten) press = job.progress < (kBandFrom + kBandTo) / 2;
  if (job.task == Task::Plunge && job.strokes > 0) press = job.sinceStroke >= kReboundFrom + 16;
  if (job.task == Task::Reseat) {
    const vec2 goal = job.caught ? kSpigot : job.hoseEnd();
    command.move = input::Stick::from(core::limited((goal - job.glove) * 3.0F, 0.7F));
  }
  if (job.wiggles > 0) command.move = input::Stick::from({job.wiggleSide > 0 ? -0.5F : 0.5F, 0});
  command.buttons.set(Button::Primary, press);
  return command;
}

}  // namespace ship
