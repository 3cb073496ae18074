#include "ship/view/chief.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::ticks;
using figure::Gesture;

constexpr vec3 kCoffee{0.06F, 0.025F, 0.01F};

Topic about(Topic first, FaultKind kind) {
  return static_cast<Topic>(static_cast<int>(first) + static_cast<int>(kind) % 4);
}

int valveSprayingHim(const Moment& now) {
  for (int index = 0; index < now.fittingCount(); ++index) {
    if (now.state.fittings[index].fault == FaultKind::LooseValve && leaking(now.rules, now.state, index) &&
        glm::distance(now.fitting(index).front(1.5F), core::flat(now.show.chiefPost.position)) < 1) {
      return index;
    }
  }
  return kNone;
}

// Freeze, look, overreact, and settle into a long grievance.
Gesture sprayed(int time) {
  if (time < ticks(0.7F)) return Gesture::Sip;
  if (time < ticks(2.2F)) return Gesture::Flail;
  constexpr std::array kGrievance{Gesture::Point, Gesture::Carry, Gesture::ShakeFist, Gesture::Carry};
  return kGrievance[time / ticks(2.2F) % kGrievance.size()];
}

}  // namespace

void Chief::settle(const Moment& now) {
  *this = {};
  person_.appear(now.show.chief, {now.show.chiefPost.position, now.show.chiefPost.heading, Gesture::Sip}, 3);
}

void Chief::remark(const Moment& now, Topic topic, bool urgent) {
  const std::vector<std::string>& lines = now.show.words.chief.of(topic);
  size_t& said = linesSaid_[static_cast<size_t>(topic)];
  if (said == lines.size() || (speakingFor_ > 0 && !urgent)) return;
  line_ = lines[said++];
  speakingFor_ = ticks(1.8F) + 3 * static_cast<int>(line_.size());
}

void Chief::listen(const Moment& now, const Event& event) {
  switch (event.what) {
    case Happening::FaultStarted:
      return remark(now, about(Topic::FaultStarted, event.fault), now.state.repairsOf(event.fault) == 0);
    case Happening::Repaired:
      return remark(now, about(Topic::FaultFixed, event.fault), true);
    case Happening::Slip:
      if (now.state.player.job.task == Task::Tighten) remark(now, Topic::OverTightened, true);
      return;
    case Happening::KnockThudded:
      return remark(now, Topic::Thud, true);
    case Happening::Meddled:
      return remark(now, Topic::Meddled, true);
    case Happening::PumpTripped:
      return remark(now, Topic::PumpTripped, true);
    case Happening::RushBegan:
      return remark(now, Topic::Rush, true);
    case Happening::Skidded:
      return remark(now, Topic::Skidded, false);
    case Happening::GaveUp:
      return remark(now, Topic::GaveUp, false);
    default:
      return;
  }
}

void Chief::tick(const Moment& now, vec2 viewer) {
  const int tick = now.state.tick;
  if (speakingFor_ > 0) --speakingFor_;
  if (tick == ticks(0.2F)) remark(now, Topic::Welcome, true);
  if (tick == ticks(5)) remark(now, Topic::Briefing, false);
  if (now.state.collapsingFor == ticks(1)) remark(now, Topic::Collapsing, true);
  for (const Event& event : now.state.events) listen(now, event);

  const world::Marker& post = now.show.chiefPost;
  figure::Intent intent{post.position, post.heading, Gesture::Sip, core::lifted(viewer, kEyeHeight),
                        speakingFor_ > ticks(1.5F)};
  if (std::abs(tick - kTossAt) < ticks(0.4F)) intent.gesture = Gesture::Reach;
  const int valve = valveSprayingHim(now);
  sprayedFor_ = valve == kNone ? 0 : sprayedFor_ + 1;
  if (sprayedFor_ == ticks(0.7F)) person_.startle(1.3F);
  if (valve != kNone) {
    intent.gesture = sprayed(sprayedFor_);
    if (intent.gesture != Gesture::ShakeFist) intent.attention = now.fitting(valve).position;
    dilution_ = core::saturate(dilution_ + 0.4F * core::kTickSeconds);
  }
  person_.tick(intent);
}

void Chief::describe(const Moment& now, scene::Frame& frame) const {
  const std::span<scene::Bone> bones = person_.describe(frame);
  const vec3 inward = core::lifted(core::forward(now.show.chiefPost.heading + 0.7F), 0.5F) * 0.075F;
  bones[kMugBone] = {core::moved(vec3(bones[figure::kRightHand].transform[3]) + inward),
                     glm::mix(kCoffee, kFlushWater, dilution_)};
}

}  // namespace ship
