#include "corner/view/cast/raccoon_pose.h"

#include "corner/sim/paw.h"
#include "corner/sim/raccoon.h"
#include "corner/view/motion.h"

namespace corner {
namespace {

using Mode = Raccoon::Mode;

void setHands(RaccoonPose& pose, vec3 left, vec3 apart = vec3(0)) {
  pose.hands = {left + apart, left * vec3(-1, 1, 1) - apart};
}

// It washes its paws, has a look round, checks on the player, and scratches.
void fidget(RaccoonPose& pose, int tick, int stillTicks, vec3 viewer) {
  pose.upright = 1;
  switch (stillTicks / core::ticks(2.2F) % 5) {
    case 0:
    case 3:
      setHands(pose, {0.04F, -0.06F, 0.25F}, {0, 0.03F * beat(tick, 3.2F), 0.025F * beat(tick + 5, 3.2F)});
      pose.attention = viewer;
      pose.headTilt = stillTicks % 660 < 330 ? 0.22F : -0.26F;
      break;
    case 1:
      pose.attention =
          pose.position +
          core::lifted(core::forward(pose.heading + (beat(tick, 0.45F) > 0 ? 1.0F : -1.0F)) * 4.0F, 1);
      pose.ears = 1;
      break;
    case 2:
      pose.hands[1] = {-0.25F, 0.24F + 0.04F * beat(tick, 6), 0.08F};
      pose.headTilt = 0.35F;
      pose.eyes = 0.3F;
      pose.tailWag = 0.6F;
      break;
    default:
      pose.attention =
          pose.position + core::lifted(core::forward(pose.heading), 1.8F + 0.15F * beat(tick, 5));
      pose.eyes = 0.6F;
  }
}

// Whoever is after it, and any watcher that is making up its mind.
void heed(RaccoonPose& pose, const Evening& evening) {
  const State& state = evening.state;
  for (const Person& person : state.people) {
    const bool threatens = person.activity == Activity::Chase || person.activity == Activity::Alert ||
                           person.activity == Activity::Snap;
    if (!threatens) continue;
    pose.attention = core::lifted(person.position, 1.6F);
    pose.ears = -1;
    pose.eyes = 1.35F;
    pose.tailLift = 0.7F;
  }
  for (int index = 0; index < state.watchers.size(); ++index) {
    if (!state.watchers[index].subject.isRaccoon() || state.watchers[index].certainty == 0) continue;
    pose.attention = evening.rules.watchers[index].eye;
    pose.eyes = 1.4F;
    pose.ears = 1;
    // Bare, it puts its hands up. Dressed, it stands to attention.
    setHands(pose, state.raccoon.worn == kNone ? vec3(0.3F, 0.26F, 0.08F) : vec3(0.27F, -0.25F, 0.04F));
  }
}

void roam(RaccoonPose& pose, const Evening& evening, const Art& art, vec3 viewer) {
  const State& state = evening.state;
  const Raccoon& raccoon = state.raccoon;
  const bool still = raccoon.stillTicks > core::ticks(0.5F) || raccoon.stillTicks >= state.tick;
  if (still) fidget(pose, state.tick, raccoon.stillTicks, viewer);
  // Left alone with its back to the player, it shuffles round to see what the delay is.
  const float towardViewer = core::headingOf(core::flat(viewer - pose.position));
  if (raccoon.stillTicks > core::ticks(2) && raccoon.carried == kNone) {
    pose.heading = core::turnToward(towardViewer, raccoon.heading, 0.6F);
  }
  const PawAction action = pawAction(evening);
  if (!still && action.verb != PawAction::Verb::None && action.where != raccoon.position) {
    pose.attention = core::lifted(action.where, 0.5F);
  }
  heed(pose, evening);
  if (raccoon.carried == kNone && raccoon.pawTicks > 0 && raccoon.worn == kNone) {
    pose.upright = glm::max(pose.upright, 0.6F);
    pose.hands[1] = {-0.08F, 0.02F, 0.5F};
  }
  if (raccoon.worn != kNone && art.props[raccoon.worn].wear != PropArt::Wear::Head) {
    pose.upright = 0;
    pose.heading = raccoon.heading;
    pose.crouch = still && art.props[raccoon.worn].wear == PropArt::Wear::Over ? 1 : 0;
  } else if (raccoon.carried != kNone) {
    pose.upright = 1;
  }
  if (raccoon.swimming) {
    pose.position.y -= 0.45F + 0.03F * beat(state.tick, 1.2F);
    pose.upright = 0.45F;
    pose.pedalling = 0.6F;
  }
}

// Arms out on anything that rolls; low and still on anything that hides it.
void ride(RaccoonPose& pose, const Evening& evening, vec3 viewer) {
  const State& state = evening.state;
  const Prop& mount = state.props[state.raccoon.mount];
  const PropKind& kind = evening.rules.props[state.raccoon.mount];
  const float thrill = core::saturate(glm::length(state.raccoon.velocity) / 5);
  pose.upright = 1;
  pose.pedalling = 0;
  pose.ground = pose.position.y;
  if (mount.place == Prop::Place::Ridden) {
    pose.heading = mount.heading + 0.5F * thrill;
    pose.crouch = 0.5F * thrill;
    setHands(pose, {0.2F + 0.25F * thrill, 0.1F * thrill, 0.15F}, {0, 0.08F * beat(state.tick, 1.1F), 0});
    pose.attention = pose.position + core::lifted(core::forward(mount.heading) * 5.0F, 1);
    pose.mouth = thrill;
    pose.ears = -thrill;
    pose.tailLift = 0.6F * thrill;
    return;
  }
  pose.heading = kind.lift ? core::headingOf(core::flat(viewer - pose.position)) : mount.heading + core::kPi;
  pose.crouch = 0.7F;
  pose.attention = viewer;
  pose.eyes = beat(state.tick, 0.4F) > 0 ? 0.55F : 1.1F;
  pose.ears = -0.6F;
  pose.tailLift = 1;
  setHands(pose, {0.1F, 0.06F, 0.26F});
}

void bePosted(RaccoonPose& pose, const Person& holder) {
  pose.heading = holder.heading + core::kPi / 2;
  pose.position += core::lifted(core::forward(holder.heading) * 0.78F, 0.6F);
  pose.crouch = 1;
  pose.pedalling = 0;
  pose.tailLift = -1.2F;
  pose.tailWag = 0.8F;
}

// The owner of the pole takes its applause.
void triumph(RaccoonPose& pose, int tick, vec3 viewer) {
  pose.upright = 1.1F;
  setHands(pose, {0.3F, 0.34F, 0.1F}, {0, 0.07F * beat(tick, 2), 0});
  pose.attention = viewer;
  pose.mouth = 0.7F;
  pose.eyes = beat(tick, 0.4F) > 0.6F ? 0.3F : 1.25F;
  pose.ears = 1;
  pose.headTilt = 0.2F * beat(tick, 1);
  pose.tailWag = 1;
}

// Chest deep in the drain, it looks both ways, and then hauls itself out.
void emerge(RaccoonPose& pose, int tick, int stillTicks) {
  constexpr float kOutBy = core::ticks(1.6F);
  if (stillTicks < tick) return;
  const float share = glm::smoothstep(kOutBy - 26, kOutBy, static_cast<float>(tick));
  if (share == 1) return;
  pose.position.y += -0.55F * (1 - share) + 1.2F * share * (1 - share);
  pose.heading += core::kPi * (1 - share);
  pose.pedalling = share;
  pose.tailLift = 2;
  setHands(pose, {0.2F, -0.12F, 0.3F});
}

void bask(RaccoonPose& pose, int tick, float sunHeading) {
  pose.heading = sunHeading;
  pose.upright = 1.15F;
  setHands(pose, {0.24F, 0.3F, -0.05F});
  pose.attention = pose.position + core::lifted(core::forward(sunHeading) * 9.0F, 2);
  pose.headTilt = 0.2F + 0.05F * beat(tick, 0.2F);
  pose.eyes = 0.45F;
}

void climb(RaccoonPose& pose, const Evening& evening) {
  const int tick = evening.state.tick;
  const float share = static_cast<float>(evening.state.raccoon.modeTicks) /
                      static_cast<float>(evening.rules.raccoon.climbTicks);
  // Two steps up and one back.
  pose.position.y += 0.1F + 0.5F * share + 0.07F * beat(evening.state.raccoon.modeTicks, 1.4F);
  pose.upright = 1.15F - 0.7F * share * share * share;
  setHands(pose, {0.16F, 0.22F - 0.3F * share, 0.3F}, {0, 0.05F * beat(tick, 3), 0});
  pose.pedalling = 1;
  pose.tailWag = 1;
  pose.eyes = 0.5F;
}

void feast(RaccoonPose& pose, const State& state, float viewHeading, vec3 viewer) {
  const bool surfaced = state.raccoon.modeTicks > kRummageTicks;
  const Prop& bin = state.props[state.raccoon.mount];
  pose.upright = 1.1F;
  pose.pedalling = 0;
  pose.tailLift = 2.3F;
  pose.heading = bin.toppled ? bin.heading : viewHeading + core::kPi;
  pose.position = core::lifted(bin.position, kFloor);
  if (bin.toppled) {
    pose.position += core::lifted(core::forward(bin.heading) * 0.85F, 0);
  } else {
    pose.position.y += surfaced ? 0.6F : -0.45F;
  }
  setHands(pose, {0.12F, -0.04F, surfaced ? 0.3F : 0});
  pose.attention = viewer;
  pose.mouth = 0.4F + 0.4F * beat(state.tick, 3);
  pose.eyes = beat(state.tick, 0.3F) > 0.3F ? 0.25F : 1;
  pose.headTilt = 0.14F * beat(state.tick, 0.75F);
}

void dangle(RaccoonPose& pose, const State& state, vec3 viewer) {
  pose.heading = state.people[state.raccoon.holder].heading;
  pose.position += core::lifted(
      core::forward(pose.heading) * 0.85F + core::rightOf(core::forward(pose.heading)) * 0.25F, 0.5F);
  pose.upright = 1.3F;
  setHands(pose, {0.12F, -0.26F, 0.2F});
  pose.pedalling = state.raccoon.modeTicks < core::ticks(1) ? 1 : 0.1F;
  pose.attention = viewer;
  pose.eyes = 0.45F;
  pose.ears = -1;
  pose.tailLift = -1.4F;
}

void roll(RaccoonPose& pose, const Raccoon& raccoon) {
  const float share = core::saturate(static_cast<float>(raccoon.modeTicks) / (0.6F * kTumbleTicks));
  pose.position.y += 2.6F * share * (1 - share);
  pose.somersault = -core::kTau * glm::smoothstep(0.0F, 1.0F, share);
  pose.upright = 0.6F;
  setHands(pose, {0.34F, 0.1F, 0.1F});
  if (share < 1) pose.pedalling = 1;
  pose.eyes = 1.4F;
  pose.mouth = 1;
  pose.headTilt = 0.4F * beat(raccoon.modeTicks, 3);
}

}  // namespace

bool isBasking(const Evening& evening) {
  const Raccoon& raccoon = evening.state.raccoon;
  const auto holdsIt = [&](const Zone& zone) { return zone.aloft && zone.holds(raccoon.position); };
  return raccoon.onRoof && raccoon.stillTicks > core::ticks(0.4F) &&
         std::ranges::any_of(evening.rules.zones, holdsIt);
}

RaccoonPose poseRaccoon(const Evening& evening, const Art& art, float viewHeading) {
  const State& state = evening.state;
  const Raccoon& raccoon = state.raccoon;
  RaccoonPose pose{core::lifted(raccoon.position, raccoon.height + kFloor), raccoon.heading,
                   (raccoon.onRoof ? evening.rules.roof.height : 0) + kFloor};
  const vec3 viewer = pose.position + core::lifted(core::forward(viewHeading) * -10.0F, 4);
  switch (raccoon.mode) {
    case Mode::Free:
      roam(pose, evening, art, viewer);
      if (isBasking(evening)) bask(pose, state.tick, art.dusks[state.evening - 1].sunHeading);
      if (state.act >= Act::Spotlight && state.vanHere && raccoon.stillTicks > 20)
        triumph(pose, state.tick, viewer);
      if (state.act == Act::Crust) emerge(pose, state.tick, raccoon.stillTicks);
      break;
    case Mode::Riding:
      ride(pose, evening, viewer);
      if (raccoon.worn != kNone && art.props[raccoon.worn].wear == PropArt::Wear::Over) pose.upright = 0;
      break;
    case Mode::Posted:
      bePosted(pose, state.people[raccoon.holder]);
      break;
    case Mode::Climbing:
      climb(pose, evening);
      break;
    case Mode::InBin:
      feast(pose, evening.state, viewHeading, viewer);
      break;
    case Mode::Held:
      dangle(pose, evening.state, viewer);
      break;
    case Mode::Tumbling:
      roll(pose, raccoon);
      break;
  }
  if (raccoon.carried != kNone) setHands(pose, {0.12F, -0.04F, 0.3F});
  if (raccoon.chitterTicks > kChitterTicks / 3) {
    pose.mouth = 0.7F + 0.5F * beat(raccoon.chitterTicks, 10);
    pose.ears = 1;
    pose.tailLift += 0.8F;
    pose.tailWag = 1;
  }
  return pose;
}

}  // namespace corner
