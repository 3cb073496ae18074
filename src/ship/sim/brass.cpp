#include "ship/sim/brass.h"

#include "ship/sim/calls.h"
#include "ship/sim/walking.h"

namespace ship {
namespace {

using core::ticks;
using Doing = Inspector::Doing;

constexpr int kChiefsPatience = ticks(22);
constexpr int kSetsOff = ticks(20);
constexpr int kLooksOver = ticks(4);

// Nothing else can move him while his own coffee is being sprayed.
int oldestFault(const Rules& rules, const State& state) {
  int oldest = kNone;
  int age = kChiefsPatience;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const FittingState& fitting = state.fittings[index];
    if (!fitting.fault) continue;
    const vec2 sprayed = rules.deck.fittings[index].front(1.5F);
    if (fitting.fault == FaultKind::LooseValve &&
        glm::distance(sprayed, core::flat(rules.deck.chiefPost.position)) < 1) {
      return kNone;
    }
    if (fitting.faultAge <= age) continue;
    oldest = index;
    age = fitting.faultAge;
  }
  return oldest;
}

// In the passage, across from its lever.
vec2 outside(const Deck& deck, int branch) { return deck.fittings[deck.branches[branch].lever].front(1.7F); }

void nameHead(const Rules& rules, State& state) {
  Inspector& inspector = state.inspector;
  const int heads = rules.day.heads;
  const int last = inspector.branch;
  inspector.branch = (last + 1 + state.random.below(glm::max(heads - 1, 1))) % heads;
  inspector.dueIn = kInspectionNotice;
  inspector.doing = Doing::Waiting;
  walkTo(rules, state, inspector, outside(rules.deck, last));
  // Of course something there goes wrong.
  state.director.aim = inspector.branch;
  state.events.push({Happening::InspectorNamedHead});
}

void giveVerdict(const Rules& rules, State& state) {
  const bool passed = shipshape(rules, state, state.inspector.branch);
  ++(passed ? state.inspector.passed : state.inspector.failed);
  (passed ? state.served : state.missed) += rules.day.inspectionWorth;
  state.events.push({passed ? Happening::InspectionPassed : Happening::InspectionFailed});
  state.inspector.doing = Doing::Inspecting;
}

}  // namespace

void tickChief(const Rules& rules, State& state) {
  ChiefState& chief = state.chief;
  const world::Marker& post = rules.deck.chiefPost;
  if (const int concern = state.tick % ticks(2) == 0 ? oldestFault(rules, state) : chief.concern;
      concern != chief.concern) {
    chief.concern = concern;
    vec2 goal = core::flat(post.position);
    if (concern != kNone) {
      // To one side, out of the way of the work.
      const Fitting& fitting = rules.deck.fittings[concern];
      goal = fitting.front(1.6F) + core::rightOf(core::forward(fitting.heading)) * 0.9F;
    }
    walkTo(rules, state, chief, goal);
    // His post is inside the solid that keeps others off it.
    if (concern == kNone) chief.path.push(goal);
  }
  if (step(chief, kStrollSpeed)) return;
  chief.heading = post.heading;
  if (chief.concern != kNone) face(chief, core::flat(rules.deck.fittings[chief.concern].position));
}

void tickInspector(const Rules& rules, State& state) {
  Inspector& inspector = state.inspector;
  const Deck& deck = rules.deck;
  const bool timeForAnother = state.twist(Twist::Inspection).left >= kInspectionNotice;
  if (inspector.doing == Doing::Absent) {
    if (!timeForAnother) return;
    inspector.position = nearestQuarters(deck, outside(deck, inspector.branch));
    nameHead(rules, state);
  }
  const bool walking = step(inspector, kStrollSpeed);
  if (inspector.doing == Doing::Leaving) {
    if (!walking) inspector.doing = Doing::Absent;
    return;
  }
  if (inspector.dueIn == 0) {
    // She stays a moment to write it down.
    if (++inspector.writingFor < kLooksOver) return;
    inspector.writingFor = 0;
    if (timeForAnother) return nameHead(rules, state);
    inspector.doing = Doing::Leaving;
    return walkTo(rules, state, inspector, nearestQuarters(deck, inspector.position));
  }
  if (--inspector.dueIn == 0) return giveVerdict(rules, state);
  if (inspector.dueIn == kSetsOff) {
    inspector.doing = Doing::Approaching;
    const vec2 middle = core::flat(deck.level.cells[deck.branches[inspector.branch].cell].bounds.center());
    walkTo(rules, state, inspector, middle + vec2(0, 0.8F));
  } else if (inspector.doing == Doing::Approaching && !walking) {
    inspector.doing = Doing::Inspecting;
  }
}

}  // namespace ship
