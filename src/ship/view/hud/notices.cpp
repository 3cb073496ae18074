#include "ship/view/hud/notices.h"

#include "ship/sim/calls.h"
#include "ship/view/hud/dashboard.h"

namespace ship {
namespace {

// The doorway out of `here` on the shortest walk to `there`, or kNone.
int nextPortal(const Moment& now, int here, int there) {
  const world::Level& level = now.rules.deck.level;
  const int closed = now.state.during(Twist::Waxing) ? now.rules.deck.waxed : kNone;
  core::FixedVector<int, 64> reached;
  reached.push(there);
  for (int next = 0; next < reached.size(); ++next) {
    for (const int portal : level.cells[reached[next]].portals) {
      const int beyond = level.portals[portal].beyond(reached[next]);
      if (level.portals[portal].axis == 1) continue;
      if (beyond == here) return portal;
      if (beyond != closed && !reached.contains(beyond)) reached.push(beyond);
    }
  }
  return kNone;
}

// Which of a head's cleanouts has the clog is for the player to find, so a call leads between them.
vec2 placeOf(const Moment& now, const Call& call) {
  const Fitting& called = now.fitting(call.fitting);
  if (called.kind != FittingKind::Cleanout || call.about != Call::About::Fault)
    return core::flat(called.position);
  core::Box all;
  for (const Fitting& each : now.rules.deck.fittings) {
    if (each.kind == called.kind && each.branch == called.branch) all.include(each.position);
  }
  return core::flat(all.center());
}

// Degrees clockwise from ahead, by way of whichever doors are in between.
float bearingTo(const Moment& now, const Call& call) {
  const Deck& deck = now.rules.deck;
  const Player& player = now.state.player;
  const int there = now.fitting(call.fitting).cell;
  const int here = deck.level.nearestCell(deck.eyeAt(player.position));
  vec2 goal = placeOf(now, call);
  if (const int next = here == there ? kNone : nextPortal(now, here, there); next != kNone) {
    // Up to the doorway, and then through it, so that the arrow never points into a jamb.
    const world::Portal& door = deck.level.portals[next];
    const vec2 through = (door.axis == 0 ? vec2(1, 0) : vec2(0, 1)) * (door.cells[0] == here ? 1.0F : -1.0F);
    const vec2 center = core::flat(door.opening.center());
    const float aside = std::abs(glm::dot(player.position - center, core::rightOf(through)));
    goal = center + through * glm::clamp(0.8F - 1.6F * aside, -0.4F, 0.8F);
  }
  const float turn = core::wrapAngle(player.heading - core::headingOf(goal - player.position));
  return std::round(turn / core::radians(3)) * 3;
}

void describeInspection(const Moment& now, scene::Hud& hud) {
  const Inspector& inspector = now.state.inspector;
  if (inspector.doing == Inspector::Doing::Absent || inspector.doing == Inspector::Doing::Leaving) return;
  hud.text("inspected", now.show.words.rooms[now.rules.deck.branches[inspector.branch].cell]);
  describeCountdown(hud, "inspectedIn", inspector.dueIn);
  hud.flag("shipshape", shipshape(now.rules, now.state, inspector.branch));
}

}  // namespace

void describeNotices(const Moment& now, scene::Hud& hud) {
  const State& state = now.state;
  const Words& words = now.show.words;
  if (state.collapsingFor > 0) {
    describeCountdown(hud, "collapse", now.rules.day.collapseTime - state.collapsingFor);
  }
  describeInspection(now, hud);
  const Calls calls = troubleCalls(now.rules, state);
  for (int count = 0; count < glm::min(calls.size(), roomForCalls(state)); ++count) {
    const Call& call = calls[count];
    // Every lever is in the passage, so the hat is called by its branch.
    const bool hat = call.about == Call::About::Hat;
    hud.text(hud.indexed("room", count),
             words.rooms[hat ? now.rules.deck.branches[now.fitting(call.fitting).branch].cell : call.cell]);
    hud.text(hud.indexed("call", count),
             call.about == Call::About::Fault ? words.symptoms.of(call.fault) : words.calls.of(call.about));
    hud.number(hud.indexed("way", count), bearingTo(now, call));
    const bool racing = hat && now.fitting(call.fitting).kind == FittingKind::Lever;
    if (racing) describeCountdown(hud, hud.indexed("due", count), state.chase.slipsIn);
  }
}

}  // namespace ship
