#include "ship/view/crowd.h"

#include "ship/sim/sailors.h"

namespace ship {
namespace {

using figure::Gesture;

constexpr float kSillHeight = 0.15F;
// In half a screen, anyone further off is a few pixels that cost as much as the nearest.
constexpr float kTitleRange = 15;
// Making room asks the level about walls, so each sailor does it only this often.
constexpr int kSidestepEvery = 6;

bool inStall(const Sailor& sailor) {
  return sailor.errand == Errand::Seated || (sailor.errand == Errand::Entering && sailor.path.size() < 2);
}

float stepOverSills(const world::Level& level, vec2 position) {
  for (const world::Portal& portal : level.portals) {
    const float distance = portal.opening.distance(core::lifted(position, 1));
    if (distance < 0.55F) return kSillHeight * glm::smoothstep(0.55F, 0.15F, distance);
  }
  return 0;
}

Gesture waiting(const Day& day, const Sailor& sailor) {
  const float spent = desperation(day, sailor);
  if (spent > 0.5F) return Gesture::Dance;
  if (spent > 0.2F) return Gesture::TapFoot;
  return spent > 0.02F ? Gesture::FoldArms : Gesture::Idle;
}

figure::Intent intentOf(const Moment& now, int index, vec2 position, vec2 viewer) {
  const Sailor& sailor = now.state.sailors[index];
  const bool still = sailor.path.empty() || sailor.busyFor > 0;
  figure::Intent intent{core::lifted(position, stepOverSills(now.rules.deck.level, position)),
                        sailor.heading};
  if (glm::distance(position, viewer) < 2.6F) intent.attention = core::lifted(viewer, kEyeHeight);

  switch (sailor.errand) {
    case Errand::Queuing:
      if (still) {
        const auto& queue = now.state.branches[sailor.branch].queue;
        intent.heading = now.rules.deck.branches[sailor.branch]
                             .queue[std::ranges::find(queue, index) - queue.begin()]
                             .heading;
        intent.gesture = waiting(now.rules.day, sailor);
      }
      break;
    case Errand::Seated:
      intent.gesture = Gesture::Sit;
      break;
    case Errand::Reporting: {
      const vec3 bowl = now.fitting(sailor.bowl).position;
      const bool pointing = sailor.waited / core::ticks(1.4F) % 2 == 0;
      intent.gesture = !still ? Gesture::Flail : pointing ? Gesture::Point : Gesture::Dance;
      if (still) intent.heading = core::headingOf((pointing ? core::flat(bowl) : viewer) - position);
      if (pointing) intent.attention = bowl + core::kUp * 0.6F;
      break;
    }
    case Errand::Meddling:
      if (still) intent.gesture = Gesture::Reach;
      intent.attention = now.fitting(now.rules.deck.branches[sailor.branch].lever).position;
      break;
    case Errand::GivenUp:
      intent.gesture = still ? Gesture::ShakeFist : Gesture::Slump;
      if (still) intent.heading = core::headingOf(viewer - position);
      break;
    default:
      break;
  }
  if (sailor.skiddingFor > 0) intent.gesture = Gesture::Flail;
  return intent;
}

}  // namespace

vec2 Crowd::roomFor(const Moment& now, int index, vec2 viewer) const {
  const Sailor& sailor = now.state.sailors[index];
  if (inStall(sailor)) return vec2(0);
  const vec2 right = core::rightOf(core::forward(sailor.heading));
  const bool walking = !sailor.path.empty();
  vec2 wish(0);
  const auto keepFrom = [&](vec2 other, float room) {
    const vec2 away = sailor.position - other;
    const float push = room - glm::length(away);
    if (push <= 0) return;
    // A walker passes to one side, and keeps to it.
    const float side = glm::dot(bodies_[index].position - other, right) < -0.1F ? -1.0F : 1.0F;
    wish += (walking ? right * side : core::normalizedOr(away, right)) * push;
  };
  keepFrom(viewer, walking ? 1.5F : 1.05F);
  keepFrom(core::flat(now.show.chiefPost.position), 0.9F);
  for (int other = 0; other < kMaxSailors && walking; ++other) {
    const Sailor& neighbour = now.state.sailors[other];
    if (other == index || neighbour.errand == Errand::Absent || inStall(neighbour)) continue;
    keepFrom(neighbour.position, 0.75F);
  }
  if (wish == vec2(0)) return wish;
  return world::slide(now.rules.deck.level.solids, kSailorBody, sailor.position, core::limited(wish, 0.75F)) -
         sailor.position;
}

void Crowd::react(const Moment& now, const Event& event) {
  if (event.sailor != kNone) bodies_[event.sailor].person.startle();
  if (event.what != Happening::Repaired && event.what != Happening::Opened) return;
  for (int index = 0; index < kMaxSailors; ++index) {
    const Sailor& sailor = now.state.sailors[index];
    if (sailor.errand == Errand::Absent || sailor.branch != now.fitting(event.fitting).branch) continue;
    bodies_[index].person.startle(0.7F);
    if (sailor.waited > 0 && sailor.errand != Errand::GivenUp) bodies_[index].cheeringFor = core::ticks(3.2F);
  }
}

void Crowd::tickDoors(const Moment& now) {
  for (size_t door = 0; door < now.show.doors.size(); ++door) {
    const vec2 doorway =
        core::flat(now.rules.deck.level.portals[now.show.doors[door].portal].opening.center());
    const bool wanted = std::ranges::any_of(now.state.sailors, [&](const Sailor& sailor) {
      if (sailor.errand == Errand::Absent || glm::distance(sailor.position, doorway) > 1.7F) return false;
      // Those who only walk past leave it shut.
      const vec2 out = core::forward(now.show.doors[door].hinge.heading);
      return glm::dot(sailor.position - doorway, out) < 0.25F ||
             (!sailor.path.empty() && glm::dot(sailor.path.back() - doorway, out) < 0 &&
              glm::distance(sailor.path.back(), doorway) < 2.5F);
    });
    doors_[door].follow(wanted ? 1.65F : 0, 1.7F);
  }
}

void Crowd::tick(const Moment& now, vec2 viewer) {
  for (int index = 0; index < kMaxSailors; ++index) {
    const Sailor& sailor = now.state.sailors[index];
    Body& body = bodies_[index];
    if (sailor.errand == Errand::Absent) continue;
    if (body.serial != sailor.serial) {
      const auto& builds = sailor.pilot ? now.show.pilots : now.show.sailors;
      figure::Build build = builds[sailor.serial % builds.size()];
      // Each model is a draw, and the title screen has two games to pay for.
      if (now.state.attract) build.model = now.show.sailors[0].model;
      body = {.serial = sailor.serial, .shirt = build.shirt};
      body.person.appear(build, intentOf(now, index, sailor.position, viewer), sailor.serial);
    }
    if ((now.state.tick + index) % kSidestepEvery == 0) body.sidestepGoal = roomFor(now, index, viewer);
    body.sidestep.follow(body.sidestepGoal, 2.2F);
    body.position = sailor.position + body.sidestep.value;
    figure::Intent intent = intentOf(now, index, body.position, viewer);
    if (body.cheeringFor > 0) --body.cheeringFor;
    if (body.cheeringFor > 0 && sailor.errand != Errand::Seated) intent.gesture = Gesture::Cheer;
    body.person.tick(intent);
  }
  for (const Event& event : now.state.events) react(now, event);
  tickDoors(now);
}

void Crowd::describe(const Moment& now, scene::Frame& frame) const {
  const vec2 eye = core::flat(frame.camera.eye);
  const int subject = now.state.player.fitting;
  for (int index = 0; index < kMaxSailors; ++index) {
    const Body& body = bodies_[index];
    if (now.state.sailors[index].errand == Errand::Absent || body.serial == 0) continue;
    if (now.state.attract && glm::distance(body.position, eye) > kTitleRange) continue;
    // Nobody is seen from inside, or stands in front of the work.
    if (glm::distance(body.position, eye) < 0.42F) continue;
    if (subject != kNone && glm::distance(body.position, now.fitting(subject).front(0.7F)) < 0.55F) continue;
    body.person.describe(frame)[figure::kHat].tint = body.shirt;
  }
  for (size_t door = 0; door < now.show.doors.size(); ++door) {
    const world::Marker& hinge = now.show.doors[door].hinge;
    now.show.add(frame, Prop::Door,
                 core::placed(hinge.position, hinge.heading + doors_[door].at(frame.blend)));
  }
}

}  // namespace ship
