#include "ship/sim/deck.h"

namespace ship {
namespace {

using core::Node;

constexpr float kGridSpacing = 0.12F;

world::Marker readMarker(const Node& name, const world::Level& level) {
  const int index = name.oneOf(level.markers);
  return name.reader().failed() ? world::Marker{} : level.markers[index];
}

void addFitting(Deck& deck, const Node& name, FittingKind kind) {
  const world::Marker marker = readMarker(name, deck.level);
  if (core::indexOf(deck.fittings, marker.id) >= 0) name.fail("this fitting is listed twice");
  if (deck.fittings.size() == kMaxFittings) name.fail("more than the limit of 32 fittings");
  deck.fittings.push_back({marker.id, kind, static_cast<int>(deck.branches.size()),
                           deck.level.nearestCell(marker.position), marker.position, marker.heading});
}

void addBranch(Deck& deck, const Node& node) {
  if (deck.branches.size() == kMaxBranches) node.fail("more than the limit of 3 branches");
  for (const FittingKind kind : {FittingKind::Valve, FittingKind::Bowl, FittingKind::Cleanout}) {
    for (const Node& name : node[kFittingNames[static_cast<size_t>(kind)]].items(1)) {
      addFitting(deck, name, kind);
    }
  }
  addFitting(deck, node["lever"], FittingKind::Lever);
  Branch branch{node["id"].text(), node["cell"].oneOf(deck.level.cells),
                static_cast<int>(deck.fittings.size()) - 1,
                markerRun(deck.level, node["queue"].text(), node["queue"])};
  if (branch.queue.size() > kMaxQueue) node["queue"].fail("more than the limit of 10 places");
  deck.branches.push_back(std::move(branch));
}

}  // namespace

std::vector<world::Marker> markerRun(const world::Level& level, const std::string& prefix,
                                     const Node& blame) {
  std::vector<world::Marker> run;
  for (;;) {
    const int index = core::indexOf(level.markers, prefix + std::to_string(run.size() + 1));
    if (index < 0) break;
    run.push_back(level.markers[index]);
  }
  if (run.empty()) blame.fail("the level has no marker \"" + prefix + "1\"");
  return run;
}

Deck readDeck(const Node& file, const world::Level& level) {
  Deck deck{.level = level, .start = readMarker(file["start"], level)};
  for (const Node& name : file["quarters"].items(1)) deck.quarters.push_back(readMarker(name, level));
  for (const Node& branch : file["branches"].items(1)) addBranch(deck, branch);
  if (file.reader().failed()) return deck;

  const vec2 home = core::flat(deck.start.position);
  deck.playerWalks = world::Navigator(level, kPlayerBody, kGridSpacing, home);
  deck.sailorWalks = world::Navigator(level, kSailorBody, kGridSpacing, home);
  if (!deck.playerWalks.walkable(home)) file["start"].fail("the player cannot stand there");
  for (const Fitting& fitting : deck.fittings) {
    const vec2 nearest = deck.playerWalks.nearestWalkable(fitting.front(1));
    if (level.cellAt(core::lifted(nearest, kEyeHeight)) != fitting.cell) {
      file["branches"].fail("the player cannot get to \"" + fitting.id + "\"");
    }
  }
  return deck;
}

}  // namespace ship
