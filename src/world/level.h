// The shape of a place, without its looks: cells, the portals between them, what is solid, named spots.
// Built once from a level file and never changed. Limits: 1,024 cells, 4,096 portals.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/box.h"

namespace world {

constexpr int kMaxCells = 1024;
constexpr int kMaxPortals = 4096;
constexpr int kNoCell = -1;

// A room, or one tile of the outdoors. Cells touch but do not overlap.
struct Cell {
  std::string id;
  core::Box bounds;
  bool outdoors = false;
  std::vector<int> portals;
};

// A rectangular opening in the face that two cells share.
struct Portal {
  std::string id;
  // The first cell is on the lower side along `axis`.
  std::array<int, 2> cells{};
  int axis = 0;
  // Flat along `axis`.
  core::Box opening;
  float cornerRadius = 0;

  [[nodiscard]] int beyond(int cell) const { return cells[0] == cell ? cells[1] : cells[0]; }
  [[nodiscard]] std::array<vec3, 4> corners() const;
};

// An upright box with rounded edges, seen from above: a wall when `radius` is 0, a post when `half` is 0.
struct Solid {
  vec2 center{0};
  vec2 half{0};
  // Where its own x axis points.
  vec2 across{1, 0};
  float radius = 0;
  float bottom = 0;
  float top = 0;
  // Whether it also stops sight, as a hedge does and a railing does not.
  bool opaque = true;
};

// A stair, a ramp or a landing: ground that rises evenly from one end to the other, along x or z.
struct Slope {
  // The middles of its two ends.
  vec3 from{0};
  vec3 to{0};
  float width = 0;

  // Nothing off its sides or ends.
  [[nodiscard]] std::optional<float> heightAt(vec2 point) const;
  [[nodiscard]] core::Box bounds() const;
};

struct Marker {
  std::string id;
  vec3 position{0};
  float heading = 0;
};

struct Level {
  std::vector<Cell> cells;
  std::vector<Portal> portals;
  std::vector<Solid> solids;
  std::vector<Marker> markers;
  std::vector<Slope> slopes;
  // Around the outdoor cells.
  core::Box outdoorBounds;

  // kNoCell outside every cell.
  [[nodiscard]] int cellAt(vec3 point) const;
  [[nodiscard]] int nearestCell(vec3 point) const;
  // The height of the top floor or slope there, or 0 where there is none. So what lies under another room can
  // be seen and not walked, and rules need only two dimensions.
  [[nodiscard]] float groundAt(vec2 point) const;
  // The point `height` above that ground.
  [[nodiscard]] vec3 above(vec2 point, float height = 0) const {
    return core::lifted(point, groundAt(point) + height);
  }
  [[nodiscard]] core::Box bounds() const;
  // Outdoor cells come last.
  [[nodiscard]] bool hasOutdoors() const { return !cells.empty() && cells.back().outdoors; }
};

}  // namespace world
