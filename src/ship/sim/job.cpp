#include "ship/sim/job.h"

#include "ship/sim/gestures.h"

namespace ship {
namespace {

constexpr float kNeedleSeconds = 2.4F;
constexpr float kBandMiddle = (kBandFrom + kBandTo) / 2;

bool practisedPress(const Job& job) {
  switch (job.task) {
    case Task::Tighten:
    case Task::Pour:
      return job.progress < kBandMiddle - 0.03F;
    case Task::Plunge:
      return job.strokes > 0 ? job.sinceStroke >= kReboundFrom + 16 : job.age % 26 == 25;
    case Task::Prime:
      return std::abs(job.needle()) > kStartWindow / 2;
    case Task::Foam:
    case Task::Clamp:
    case Task::Crank:
      return true;
    case Task::Scrub:
      return false;
    default:
      return job.age % 26 == 25;
  }
}

vec2 practisedStick(const Job& job) {
  switch (job.task) {
    case Task::Reseat:
      return core::limited(((job.caught ? kSpigot : job.hoseEnd()) - job.glove) * 3.0F, 0.7F);
    case Task::Haul:
      return {job.wiggles == 0 ? 0 : job.wiggleSide > 0 ? -0.5F : 0.5F, 0};
    case Task::Clamp:
      return {glm::clamp((job.crack - job.glove.x) * 3, -0.7F, 0.7F), 0};
    case Task::Scrub:
      return {job.age / 17 % 2 == 0 ? 0.7F : -0.7F, 0};
    default:
      return vec2(0);
  }
}

}  // namespace

Beat Job::advance(const input::Command& command, const input::Command& before) {
  const gestures::Hand hand(command, before);
  ++age;
  switch (task) {
    case Task::Tighten:
      return gestures::tighten(*this, hand);
    case Task::Plunge:
      return gestures::plunge(*this, hand);
    case Task::Reseat:
      return gestures::reseat(*this, hand);
    case Task::Haul:
      return gestures::haul(*this, hand);
    case Task::Shut:
    case Task::Mask:
      return gestures::swipe(*this, hand, -1);
    case Task::Tag:
    case Task::Open:
      return gestures::swipe(*this, hand, 1);
    case Task::Foam:
      return gestures::foam(*this, hand);
    case Task::Clamp:
      return gestures::clamp(*this, hand);
    case Task::Prime:
      return gestures::prime(*this, hand);
    case Task::Scrub:
      return gestures::scrub(*this, hand);
    case Task::Pour:
      return gestures::pour(*this, hand);
    case Task::Crank:
      return gestures::crank(*this, hand);
    case Task::Tape:
      break;
  }
  progress = static_cast<float>(age) / core::kTicksPerSecond;
  return progress == 1 ? Beat::Done : Beat::None;
}

vec2 Job::hoseEnd() const {
  if (caught) return glove;
  if (eased) return {0.7F, -0.5F};
  const float seconds = static_cast<float>(age) * core::kTickSeconds;
  return {-0.7F * core::sin(seconds * 2.9F + 1) + 0.12F * core::sin(seconds * 11),
          -0.1F + 0.26F * core::sin(seconds * 4.7F)};
}

bool Job::onRebound() const {
  return strokes > 0 && sinceStroke >= kReboundFrom && sinceStroke <= kReboundTo;
}

float Job::needle() const {
  return -core::cos(static_cast<float>(sinceStroke) * core::kTickSeconds * core::kTau / kNeedleSeconds);
}

void Job::addTo(core::Hash& hash) const {
  hash.add(task, age, progress, idleFor, eased, bearing, loosening, stroke, strokes, sinceStroke, wiggles,
           wiggleSide, snags, glove, caught, coasting, crack);
  for (const float patch : foam) hash.add(patch);
}

input::Command practisedHand(const Job& job) {
  input::Command command{.move = input::Stick::from(practisedStick(job))};
  command.buttons.set(input::Button::Primary, practisedPress(job));
  return command;
}

}  // namespace ship
