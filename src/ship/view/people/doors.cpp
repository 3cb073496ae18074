#include "ship/view/people/doors.h"

namespace ship {
namespace {

constexpr float kWideOpen = 1.65F;
// Any nearer to its frame, and it latches.
constexpr float kLatches = 0.01F;

bool wantedBy(const Moment& now, const Show::Door& door, const Walker& walker) {
  const vec2 doorway = core::flat(now.rules.deck.level.portals[door.portal].opening.center());
  if (glm::distance(walker.position, doorway) > 1.7F) return false;
  // Those who only walk past leave it shut.
  const vec2 out = core::forward(door.hinge.heading);
  return glm::dot(walker.position - doorway, out) < 0.25F ||
         (!walker.path.empty() && glm::dot(walker.path.back() - doorway, out) < 0 &&
          glm::distance(walker.path.back(), doorway) < 2.5F);
}

bool wanted(const Moment& now, const Show::Door& door) {
  const State& state = now.state;
  return (state.knitter.doing != Knitter::Doing::Absent && wantedBy(now, door, state.knitter)) ||
         (state.inspector.doing != Inspector::Doing::Absent && wantedBy(now, door, state.inspector)) ||
         std::ranges::any_of(state.sailors, [&](const Sailor& sailor) {
           return sailor.errand != Errand::Absent && wantedBy(now, door, sailor);
         });
}

}  // namespace

void Doors::tick(const Moment& now, bool browOpen) {
  for (int door = 0; door < std::ssize(now.show.doors); ++door) {
    const bool brow = door == now.show.brow;
    const bool open = brow ? browOpen : now.state.phase != Phase::Result && wanted(now, now.show.doors[door]);
    angles_[door].follow(open ? kWideOpen : 0, brow ? 0.5F : 1.7F);
    if (!open && angles_[door].value < kLatches) angles_[door].snap(0);
  }
}

void Doors::describe(const Moment& now, scene::Frame& frame) const {
  for (size_t index = 0; index < now.show.doors.size(); ++index) {
    const Show::Door& door = now.show.doors[index];
    const float angle = angles_[index].at(frame.blend);
    now.show.add(frame, Prop::Door, core::placed(door.hinge.position, door.hinge.heading + angle));
    frame.closedPortals[door.portal] = angle == 0;
  }
}

}  // namespace ship
