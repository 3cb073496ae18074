#include "kit/cell_file.h"

namespace kit {
namespace {

using core::Node;

core::Box readBounds(const Node& node) {
  const core::Box bounds{node["min"].triple(), node["max"].triple()};
  const vec3 size = bounds.size();
  if (glm::max(size, 0.5F) != size) node["max"].expected("at least 0.5 m more than \"min\" on every axis");
  return bounds;
}

void addCell(world::Level& level, const Node& node, world::Cell cell) {
  if (level.cells.size() == world::kMaxCells) node.fail("more than the limit of 1,024 cells");
  if (node.reader().failed()) return;
  for (const world::Cell& other : level.cells) {
    if (other.id == cell.id) node.fail("another cell is already called \"" + cell.id + "\"");
    if (other.bounds.overlaps(cell.bounds)) node.fail("overlaps the cell \"" + other.id + "\"");
  }
  level.cells.push_back(std::move(cell));
}

void addOutdoors(world::Level& level, const Node& node) {
  const core::Box bounds = readBounds(node);
  level.outdoorBounds = bounds;
  const int tiles = node["tiles"].integer(1, 32);
  const auto corner = [&](int column, int row, float height) {
    const vec3 share = vec3(column, 0, row) / static_cast<float>(tiles) + vec3(0, height, 0);
    return glm::mix(bounds.min, bounds.max, share);
  };
  for (int row = 0; row < tiles; ++row) {
    for (int column = 0; column < tiles; ++column) {
      const std::string id = "outdoors-" + std::to_string(column + 1) + "-" + std::to_string(row + 1);
      addCell(level, node, {id, {corner(column, row, 0), corner(column + 1, row + 1, 1)}, true, {}});
    }
  }
}

void addPortal(world::Level& level, const Node& node) {
  const auto ends = node["between"].items(2);
  if (ends.size() > 2) node["between"].expected("the names of two cells");
  if (level.portals.size() == world::kMaxPortals) node.fail("more than the limit of 4,096 portals");
  if (node.reader().failed()) return;
  world::Portal portal{node["id"].text(), {ends[0].oneOf(level.cells), ends[1].oneOf(level.cells)}};
  const core::Box a = level.cells[portal.cells[0]].bounds;
  const core::Box b = level.cells[portal.cells[1]].bounds;
  const core::Box shared{glm::max(a.min, b.min), glm::min(a.max, b.max)};
  while (portal.axis < 3 && shared.size()[portal.axis] != 0) ++portal.axis;
  if (portal.axis == 3) return node["between"].fail("these two cells share no face");
  if (a.min[portal.axis] > b.min[portal.axis]) std::swap(portal.cells[0], portal.cells[1]);

  const vec2 size = node["size"].pair();
  if (glm::max(size, 0.2F) != size) node["size"].expected("a width and a height of at least 0.2 m");
  const std::array<vec3, 3> extents{vec3(0, size.y, size.x), vec3(size.x, 0, size.y),
                                    vec3(size.x, size.y, 0)};
  const vec3 center = node["at"].triple();
  portal.opening = {center - extents[portal.axis] * 0.5F, center + extents[portal.axis] * 0.5F};
  portal.cornerRadius = node["radius"].numberOr(0, 0, glm::min(size.x, size.y) / 2);
  if (!shared.grown(1e-3F).contains(portal.opening.min) ||
      !shared.grown(1e-3F).contains(portal.opening.max)) {
    node["at"].fail("the opening does not lie within the face that its two cells share");
  }
  for (const int cell : portal.cells)
    level.cells[cell].portals.push_back(static_cast<int>(level.portals.size()));
  level.portals.push_back(std::move(portal));
}

void addSlope(world::Level& level, const Node& node) {
  const world::Slope slope{node["from"].triple(), node["to"].triple(), node["width"].number(0.1F, 100)};
  const vec3 run = glm::abs(slope.to - slope.from);
  if ((run.x == 0) == (run.z == 0)) node["to"].expected("a point straight along x or along z from \"from\"");
  if (run.y > run.x + run.z) node["to"].fail("steeper than the limit of 45 degrees");
  level.slopes.push_back(slope);
}

}  // namespace

world::Level readCells(const Node& file) {
  world::Level level;
  for (const Node& cell : file["cells"].items())
    addCell(level, cell, {cell["id"].text(), readBounds(cell), false, {}});
  if (const Node outdoors = file["outdoors"]) addOutdoors(level, outdoors);
  if (level.cells.empty()) file["cells"].expected("at least one cell, or \"outdoors\"");
  for (const Node& portal : file["portals"].items()) addPortal(level, portal);
  for (const Node& slope : file["slopes"].items()) addSlope(level, slope);
  return level;
}

}  // namespace kit
