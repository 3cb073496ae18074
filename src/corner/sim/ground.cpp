#include "corner/sim/ground.h"

namespace corner {
namespace {

// Walks keep further from things than a body needs, so that following one never snags.
constexpr world::Body kWalker{kBody.radius + 0.2F, kBody.bottom, kBody.top};
constexpr world::Body kDriver{0.8F, kBody.bottom, kBody.top};
constexpr float kGridSpacing = 0.4F;
constexpr int kTilesAcross = 12;

}  // namespace

Ground::Ground(const Rules& rules, const world::Level& level) : rules_(rules), level_(level) {
  floor_.cells.push_back({"", {core::lifted(rules.min, 0), core::lifted(rules.max, 3)}, true});
  for (const WatcherRules& watcher : rules.watchers) sightlines_.emplace_back(watcher, level.solids);
}

void Ground::open(int evening) {
  if (evening == evening_) return;
  evening_ = evening;
  floor_.solids.clear();
  for (const world::Solid& solid : level_.solids) {
    const bool inPlay = world::distanceTo(solid, glm::clamp(solid.center, rules_.min, rules_.max)) < 1;
    if (inPlay && solid.bottom < kBody.top) floor_.solids.push_back(solid);
  }
  for (const Barrier& barrier : rules_.barriers) {
    for (size_t end = 1; end < barrier.line.size() && evening < barrier.opens; ++end)
      floor_.solids.push_back(fenceBetween(barrier.line[end - 1], barrier.line[end]));
  }
  sortSolids();
  walks_ = {floor_, kWalker, kGridSpacing, rules_.raccoon.start};
  drives_ = {floor_, kDriver, kGridSpacing, rules_.raccoon.start};
  findExits();
}

int Ground::tileAt(vec2 point) const {
  const vec2 tile =
      glm::clamp((point - rules_.min) / (rules_.max - rules_.min), 0.0F, 0.999F) * float{kTilesAcross};
  return static_cast<int>(tile.y) * kTilesAcross + static_cast<int>(tile.x);
}

void Ground::sortSolids() {
  const vec2 size = (rules_.max - rules_.min) / float{kTilesAcross};
  tiles_.assign(size_t{kTilesAcross} * kTilesAcross, {});
  for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
    const vec2 middle = rules_.min + (vec2(tile % kTilesAcross, tile / kTilesAcross) + 0.5F) * size;
    for (const world::Solid& solid : floor_.solids) {
      if (world::distanceTo(solid, middle) < glm::length(size) / 2 + 1 + kBody.radius)
        tiles_[tile].push_back(solid);
    }
  }
}

void Ground::findExits() {
  constexpr float kSpacing = 0.8F;
  constexpr std::array kThrows{vec2(1.7F, 0), vec2(-1.7F, 0), vec2(0, 1.7F), vec2(0, -1.7F)};
  const auto outOfDoors = [&](vec2 point) {
    const auto encloses = [&](const Door& door) { return rules_.zones[door.inside].holds(point); };
    return walks_.walkable(point) && std::ranges::none_of(rules_.doors, encloses);
  };
  exits_.clear();
  const vec2 size = (rules_.max - rules_.min) / kSpacing;
  const int columns = static_cast<int>(size.x);
  for (int square = 0; square < columns * static_cast<int>(size.y); ++square) {
    const vec2 inside = rules_.min + vec2(square % columns, square / columns) * kSpacing;
    if (!outOfDoors(inside)) continue;
    const int from = turfAt(inside);
    for (const vec2 toss : kThrows) {
      const int to = turfAt(inside + toss);
      if (to != from && rules_.turfs[to].owner != kNone && turfAt(inside + toss * 0.65F) == to &&
          turfAt(inside + toss * 0.15F) == from && outOfDoors(inside + toss) &&
          walks_.walkable(inside + toss * 0.5F)) {
        exits_.push_back({inside, inside + toss, from, to});
      }
    }
  }
}

int Ground::turfAt(vec2 point) const {
  const int last = static_cast<int>(rules_.turfs.size()) - 1;
  for (int turf = 0; turf < last; ++turf) {
    if (rules_.turfs[turf].holds(point)) return turf;
  }
  return last;
}

bool Ground::isWater(vec2 point) const {
  return std::ranges::any_of(rules_.zones, [&](const Zone& zone) { return zone.water && zone.holds(point); });
}

Exit Ground::exitFrom(vec2 point, Set<int> avoiding) const {
  constexpr float kLastResort = 1000;
  const int turf = turfAt(point);
  Exit best{point, standable(point), turf, turf};
  float least = 2 * kLastResort;
  for (const Exit& exit : exits_) {
    const float cost = glm::distance(point, exit.inside) + (avoiding.has(exit.to) ? kLastResort : 0);
    if (exit.from != turf || cost >= least) continue;
    least = cost;
    best = exit;
  }
  return best;
}

vec2 Ground::slide(vec2 position, vec2 motion) const {
  return glm::clamp(world::slide(tiles_[tileAt(position)], kBody, position, motion), rules_.min, rules_.max);
}

bool Ground::inSight(vec2 viewer, vec2 point) const {
  return world::sightShare(floor_.solids, core::lifted(viewer, 1.4F), core::lifted(point, 0.4F)) == 1;
}

vec2 Ground::standable(vec2 point) const { return slide(walks_.nearestWalkable(point), vec2(0)); }

bool Ground::isOpen(vec2 point) const { return glm::distance(walks_.nearestWalkable(point), point) < 1.25F; }

}  // namespace corner
