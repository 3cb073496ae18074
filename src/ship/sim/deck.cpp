#include "ship/sim/deck.h"

namespace ship {
namespace {

using core::Node;

constexpr float kGridSpacing = 0.12F;
// How near to a place someone must be able to stand.
constexpr float kNearEnough = 0.7F;
constexpr int kMaxBuckets = 4;

world::Marker readMarker(const Node& name, const world::Level& level) {
  const int index = name.oneOf(level.markers);
  return name.reader().failed() ? world::Marker{} : level.markers[index];
}

// Reads the deck's parts in turn, and remembers who named each place, to blame them if it cannot be reached.
struct DeckReader {
  Deck deck;
  std::vector<Node> fittingNames;

  int addFitting(const Node& name, FittingKind kind, int branch) {
    const world::Marker marker = readMarker(name, deck.level);
    if (core::indexOf(deck.fittings, marker.id) >= 0) name.fail("this fitting is listed twice");
    if (deck.fittings.size() == kMaxFittings) name.fail("more than the limit of 48 fittings");
    // A drain lies on the boundary between two decks.
    const int cell = deck.level.nearestCell(marker.position + core::kUp * 0.1F);
    deck.fittings.push_back({marker.id, kind, branch, cell, marker.position, marker.heading});
    fittingNames.push_back(name);
    return static_cast<int>(deck.fittings.size()) - 1;
  }

  void addFittings(const Node& names, FittingKind kind, int branch, int atLeast) {
    for (const Node& name : names.items(atLeast)) addFitting(name, kind, branch);
  }

  void addBranch(const Node& node) {
    const int index = static_cast<int>(deck.branches.size());
    if (index == kMaxBranches) node.fail("more than the limit of 3 branches");
    addFittings(node["valves"], FittingKind::Valve, index, 1);
    addFittings(node["bowls"], FittingKind::Bowl, index, 1);
    addFittings(node["cleanouts"], FittingKind::Cleanout, index, 1);
    addFittings(node["couplings"], FittingKind::Coupling, index, 0);
    addFittings(node["elbows"], FittingKind::Elbow, index, 0);
    addFittings(node["drains"], FittingKind::Drain, index, 0);
    const int lever = addFitting(node["lever"], FittingKind::Lever, index);
    Branch branch{node["id"].text(), node["cell"].oneOf(deck.level.cells), lever,
                  markerRun(deck.level, node["queue"].text(), node["queue"])};
    if (branch.queue.size() > kMaxQueue) node["queue"].fail("more than the limit of 10 places");
    deck.branches.push_back(std::move(branch));
  }

  void checkReach(const Node& file, const Walks& walks, const std::string& when) const {
    for (size_t index = 0; index < deck.fittings.size(); ++index) {
      const Fitting& fitting = deck.fittings[index];
      const vec2 nearest = walks.player.nearestWalkable(fitting.front(1));
      if (deck.cellOf(nearest) != fitting.cell || glm::distance(nearest, fitting.front(1)) > 2 * kNearEnough)
        fittingNames[index].fail("the player cannot get to \"" + fitting.id + "\"" + when);
    }
    const auto check = [&](const world::Marker& marker, const char* key, float within = kNearEnough) {
      const vec2 place = core::flat(marker.position);
      if (glm::distance(walks.sailors.nearestWalkable(place), place) > within)
        file[key].fail("sailors cannot get to \"" + marker.id + "\"" + when);
    };
    for (const world::Marker& quarters : deck.quarters) check(quarters, "quarters");
    for (const Branch& branch : deck.branches) {
      for (const world::Marker& place : branch.queue) check(place, "branches");
    }
    // The knitter steps over the fence that keeps the player off it.
    check(deck.stool, "stool", 2 * kNearEnough);
  }
};

Walks walksOn(const world::Level& level, vec2 home) {
  return {{level, kPlayerBody, kGridSpacing, home}, {level, kSailorBody, kGridSpacing, home}};
}

void checkRooms(core::Reader& reader, const Deck& deck) {
  const world::Level& level = deck.level;
  std::vector<bool> reached(level.cells.size());
  for (const vec2 point : deck.walks.sailors.cover(0.8F))
    reached[level.nearestCell(deck.eyeAt(point))] = true;
  for (size_t cell = 0; cell < level.cells.size(); ++cell) {
    if (reached[cell] || level.cells[cell].outdoors) continue;
    reader.fail("ship/level.json: cells[" + std::to_string(cell) + "]: nobody can walk to \"" +
                level.cells[cell].id + "\" from the start");
  }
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
  DeckReader parts{{.level = level,
                    .start = readMarker(file["start"], level),
                    .chiefPost = readMarker(file["chief"], level),
                    .stool = readMarker(file["stool"], level),
                    .waxed = file["waxed"].oneOf(level.cells)}};
  Deck& deck = parts.deck;
  for (const Node& name : file["quarters"].items(1)) deck.quarters.push_back(readMarker(name, level));
  for (const Node& branch : file["branches"].items(1)) parts.addBranch(branch);
  parts.addFittings(file["main"]["couplings"], FittingKind::Coupling, kMain, 0);
  parts.addFittings(file["main"]["pumps"], FittingKind::Pump, kMain, 1);
  deck.tankValve = parts.addFitting(file["main"]["tankValve"], FittingKind::TankValve, kMain);
  deck.hideout = file["hideout"].oneOf(deck.fittings);
  if (deck.fittings[deck.hideout].kind != FittingKind::Bowl) file["hideout"].expected("a bowl");
  for (const Node& cell : file["buckets"].items()) deck.bucketCells.push_back(cell.oneOf(level.cells));
  if (deck.bucketCells.size() > kMaxBuckets) file["buckets"].fail("more than the limit of 4 buckets");
  if (file.reader().failed()) return deck;

  // Nobody walks ashore, and a smaller grid is quicker to search.
  world::Level aboard = level;
  while (aboard.hasOutdoors()) aboard.cells.pop_back();
  const vec2 home = core::flat(deck.start.position);
  deck.walks = walksOn(aboard, home);
  if (!deck.walks.player.walkable(home)) {
    file["start"].fail("the player cannot stand there");
    return deck;
  }
  checkRooms(file.reader(), deck);
  parts.checkReach(file, deck.walks, "");

  const core::Box waxed = level.cells[deck.waxed].bounds;
  deck.ropes = {.center = core::flat(waxed.center()),
                .half = core::flat(waxed.size()) / 2.0F + 0.1F,
                .bottom = waxed.min.y,
                .top = waxed.max.y};
  aboard.solids.push_back(deck.ropes);
  deck.detours = walksOn(aboard, home);
  parts.checkReach(file, deck.detours, " while \"" + level.cells[deck.waxed].id + "\" is waxed");
  return deck;
}

}  // namespace ship
