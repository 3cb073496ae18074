#include "ship/view/people/crowd.h"

#include "ship/sim/sailors.h"

namespace ship {
namespace {

using figure::Gesture;

// In half a screen, anyone further off is a few pixels that cost as much as the nearest.
constexpr float kTitleRange = 12;
// So many, so near, get their finer model.
constexpr int kMostNear = 3;
constexpr float kNearRange = 2.6F;
constexpr float kFarRange = 11;
// Making room asks the level about walls, so each sailor does it only this often.
constexpr int kSidestepEvery = 6;

Looks looksOf(const Moment& now, const Sailor& sailor) {
  const auto& all = sailor.pilot ? now.show.pilots : now.show.sailors;
  Looks looks = all[sailor.serial % all.size()];
  // Each model is a draw, and the title screen has two games to pay for.
  if (now.state.attract) looks.nearModel = looks.build.model = now.show.sailors[0].build.model;
  if (!onParade(now)) return looks;
  Looks whites = inDressWhites(now.show, looks);
  if (sailor.pilot) {
    whites.build.model = looks.build.model;
    whites.nearModel = looks.nearModel;
  }
  return whites;
}

// Folded arms, a tapping foot, then the dance.
Act waiting(const Moment& now, const Sailor& sailor) {
  const float spent = desperation(now.rules.day, sailor);
  if (spent > 0.5F) return Gesture::Dance;
  if (now.state.branches[sailor.branch].gas > 0.3F) return Pose::HoldNose;
  if (spent > 0.2F) return Gesture::TapFoot;
  if (now.state.during(Twist::Chilli)) return Pose::Fan;
  if (now.state.has(Upgrade::Magazines)) return Pose::Read;
  return spent > 0.02F ? Gesture::FoldArms : Gesture::Idle;
}

Act actOf(const Moment& now, int index, vec2 viewer, figure::Intent& intent) {
  const Sailor& sailor = now.state.sailors[index];
  const bool still = sailor.path.empty() || sailor.busyFor > 0;
  if (sailor.skiddingFor > 0) {
    intent.heading += 0.11F * static_cast<float>(sailor.skiddingFor);
    return Gesture::Flail;
  }
  switch (sailor.errand) {
    case Errand::Queuing: {
      if (!still) return now.state.during(Twist::Chilli) ? Act(Pose::Fan) : Act();
      const auto& queue = now.state.branches[sailor.branch].queue;
      const auto place = std::ranges::find(queue, index) - queue.begin();
      if (place < queue.size()) intent.heading = now.rules.deck.branches[sailor.branch].queue[place].heading;
      return waiting(now, sailor);
    }
    case Errand::Seated:
      return Gesture::Sit;
    case Errand::Reporting: {
      const vec3 bowl = now.fitting(sailor.bowl).position;
      const bool pointing = sailor.waited / core::ticks(1.4F) % 2 == 0;
      if (still) intent.heading = core::headingOf((pointing ? core::flat(bowl) : viewer) - sailor.position);
      if (pointing) intent.attention = bowl + core::kUp * 0.6F;
      return !still ? Gesture::Flail : pointing ? Gesture::Point : Gesture::Dance;
    }
    case Errand::Meddling:
      intent.attention = now.fitting(now.rules.deck.branches[sailor.branch].lever).position;
      return still ? Gesture::Reach : Gesture::Idle;
    case Errand::GivenUp:
      if (still) intent.heading = core::headingOf(viewer - sailor.position);
      return still ? Gesture::ShakeFist : Gesture::Slump;
    default:
      return {};
  }
}

// Two puffs at a time, out of each ear.
void addSteam(scene::Frame& frame, const mat4& head, float seconds, float strength) {
  for (const float lag : {0.0F, 0.33F, 0.66F}) {
    const float age = glm::fract(seconds * 1.3F + lag);
    for (const float side : {-1.0F, 1.0F}) {
      const vec3 center = core::point(head, {side * (0.2F + 0.22F * age), 0.2F + 0.3F * age * age, 0});
      frame.addSprite("splashes",
                      frame.billboard(center, 0.04F + 0.1F * age, vec3(1.6F), strength * (1 - age)));
    }
  }
}

}  // namespace

Looks inDressWhites(const Show& show, Looks looks) {
  looks.build.model = show.sailors[0].build.model;
  looks.nearModel = show.sailors[0].nearModel;
  looks.build.shirt = looks.build.trousers = looks.hat = kWhites;
  return looks;
}

void Crowd::react(const Moment& now, const Event& event) {
  if (event.sailor != kNone) members_[event.sailor].body.person.startle();
  const bool mended =
      event.what == Happening::Repaired || event.what == Happening::Taped || event.what == Happening::Opened;
  const bool news = event.what == Happening::TwistBegan &&
                    (event.twist == Twist::Extended || event.twist == Twist::Blackout);
  for (int index = 0; index < kMaxSailors && (mended || news); ++index) {
    const Sailor& sailor = now.state.sailors[index];
    if (sailor.errand == Errand::Absent || (mended && sailor.branch != now.fitting(event.fitting).branch))
      continue;
    members_[index].body.person.startle(0.7F);
    if (mended && sailor.waited > 0 && sailor.errand != Errand::GivenUp)
      members_[index].cheeringFor = core::ticks(3.2F);
  }
}

void Crowd::tickMember(const Moment& now, int index, vec2 viewer) {
  const Sailor& sailor = now.state.sailors[index];
  Member& member = members_[index];
  Body& body = member.body;
  if (member.serial != sailor.serial)
    member = {.serial = sailor.serial, .looks = looksOf(now, sailor), .body = {}};
  if (inStall(sailor)) {
    body.keepPlace();
  } else if ((now.state.tick + index) % kSidestepEvery == 0) {
    body.makeRoom(now, sailor, viewer);
  }
  figure::Intent intent{.heading = sailor.heading};
  if (glm::distance(sailor.position, viewer) < 2.6F) intent.attention = now.onDeck(viewer, kEyeHeight);
  Act act = actOf(now, index, viewer, intent);
  if (member.cheeringFor > 0) --member.cheeringFor;
  if (member.cheeringFor > 0 && sailor.errand != Errand::Seated) act = Gesture::Cheer;
  if (act.pose == Pose::Read) intent.attention.reset();
  body.held.what = act.pose == Pose::Read ? Belonging::Magazine : Belonging::Nothing;
  body.heldTint = now.show.visitors[sailor.serial % now.show.visitors.size()].build.shirt;
  body.tick(now, member.looks.build, sailor.position, intent, act, sailor.serial);

  const bool burning = now.state.during(Twist::Chilli) && sailor.errand != Errand::Relieved;
  member.flush = core::approach(member.flush, burning ? 1 : 0, 0.01F);
  if (sailor.hasSkidded) member.soaked = core::approach(member.soaked, 1, 0.04F);
}

void Crowd::tick(const Moment& now, vec2 viewer) {
  for (int index = 0; index < kMaxSailors; ++index) {
    if (now.state.sailors[index].errand == Errand::Absent) {
      members_[index].body.vanish();
    } else {
      tickMember(now, index, viewer);
    }
  }
  for (const Event& event : now.state.events) react(now, event);
}

void Crowd::describe(const Moment& now, scene::Frame& frame) const {
  const auto distanceOf = [&](const Member& member) {
    return member.body.present() ? glm::distance(member.body.position() + core::kUp * 1.3F, frame.camera.eye)
                                 : 1e6F;
  };
  for (const Member& member : members_) {
    const float distance = distanceOf(member);
    if (!member.body.present() || member.body.inTheWay(now, frame)) continue;
    if (now.state.attract && distance > kTitleRange) continue;
    const int actor = frame.actors.size();
    const std::span<scene::Bone> bones = member.body.describe(now, frame);
    const auto nearer = [&](const Member& other) { return distanceOf(other) < distance; };
    if (actor == frame.actors.size()) return;
    if (distance < kNearRange && std::ranges::count_if(members_, nearer) < kMostNear)
      frame.actors[actor].model = member.looks.nearModel;
    if (distance > kFarRange && !now.state.attract)
      frame.actors[actor].model = now.show.models.of(Prop::DistantSailor);

    bones[figure::kHat].tint = member.looks.hat;
    bones[figure::kHead].tint *= glm::mix(vec3(1), vec3(1.5F, 0.42F, 0.36F), member.flush);
    for (const int bone :
         {+figure::kHips, +figure::kLegs, figure::kLegs + 1, figure::kLegs + 3, figure::kLegs + 4})
      bones[bone].tint = glm::mix(bones[bone].tint, kFlushWater, 0.75F * member.soaked);
    if (member.flush > 0 && distance < 10)
      addSteam(frame, bones[figure::kHead].transform,
               now.seconds(frame.blend) + 0.37F * static_cast<float>(member.serial % 8), member.flush);
  }
}

}  // namespace ship
