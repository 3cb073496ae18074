#include "kit/chunks.h"

#include <algorithm>

#include "kit/room.h"

namespace kit {
namespace {

struct Sorted {
  std::vector<size_t> inside;
  std::vector<size_t> seam;
};

// Finds the cells that a triangle touches without asking every cell of a large level.
class Neighbourhoods {
 public:
  explicit Neighbourhoods(const world::Level& level) : level_(level), near_(level.cells.size()) {
    for (int cell = 0; cell < std::ssize(level.cells); ++cell) {
      all_.push_back(cell);
      for (int other = 0; other < std::ssize(level.cells); ++other) {
        if (level.cells[other].outdoors || around(cell).overlaps(level.cells[other].bounds))
          near_[cell].push_back(other);
      }
    }
  }
  [[nodiscard]] const std::vector<int>& candidates(int cell, const core::Box& triangle) const {
    const bool near = around(cell).contains(triangle.min) && around(cell).contains(triangle.max);
    return near ? near_[cell] : all_;
  }

 private:
  [[nodiscard]] core::Box around(int cell) const { return level_.cells[cell].bounds.grown(1); }

  const world::Level& level_;
  std::vector<std::vector<int>> near_;
  std::vector<int> all_;
};

// What is in no room, such as a hull seen from its pier, is outdoors however near to a room it is.
int homeOf(const world::Level& level, const std::vector<int>& candidates, vec3 facing,
           const core::Box& triangle) {
  return *std::ranges::min_element(candidates, {}, [&](int index) {
    const world::Cell& cell = level.cells[index];
    const float distance = cell.bounds.distance(facing);
    return std::pair(distance > 0 && !cell.outdoors && !cell.bounds.overlaps(triangle), distance);
  });
}

// The back of something that stands against a wall, on the floor or under the ceiling, away from any opening.
bool facesShell(const world::Level& level, int cell, const core::Box& triangle, vec3 normal) {
  constexpr float kGap = 0.012F;
  const world::Cell& room = level.cells[cell];
  if (room.outdoors || !room.bounds.contains(triangle.min) || !room.bounds.contains(triangle.max))
    return false;
  const auto nearOpening = [&](int portal) {
    return level.portals[portal].opening.grown(0.25F).overlaps(triangle);
  };
  for (int axis = 0; axis < 3; ++axis) {
    const float floorInset = axis == 1 ? 0 : kWallInset;
    const bool low = normal[axis] < -0.99F && triangle.max[axis] < room.bounds.min[axis] + floorInset + kGap;
    const bool high = normal[axis] > 0.99F && triangle.min[axis] > room.bounds.max[axis] - kWallInset - kGap;
    // On the very boundary it may be the outside of the hull.
    const bool outside = axis != 1 && (triangle.min[axis] == room.bounds.min[axis] ||
                                       triangle.max[axis] == room.bounds.max[axis]);
    if (low || high) return !outside && std::ranges::none_of(room.portals, nearOpening);
  }
  return false;
}

// Notes each neighbour that the triangle pokes into. Among themselves, outdoor chunks are culled by their
// bounds.
bool crossesSeam(const world::Level& level, const std::vector<int>& candidates, int cell,
                 const core::Box& triangle, scene::Chunk& chunk) {
  bool crosses = false;
  for (const int other : candidates) {
    const world::Cell& there = level.cells[other];
    if (other == cell || (there.outdoors && level.cells[cell].outdoors) || !there.bounds.overlaps(triangle))
      continue;
    auto seam = std::ranges::find(chunk.seams, other, &scene::Seam::cell);
    if (seam == chunk.seams.end()) seam = chunk.seams.insert(seam, {other});
    seam->bounds.include(there.bounds.nearest(triangle.min));
    seam->bounds.include(there.bounds.nearest(triangle.max));
    crosses = true;
  }
  return crosses;
}

}  // namespace

void addChunks(scene::Stage& stage, const Geometry& scenery) {
  const world::Level& level = stage.level;
  stage.chunks.resize(level.cells.size());
  std::vector<Sorted> sorted(level.cells.size());
  const Neighbourhoods neighbourhoods(level);
  int cell = 0;
  for (size_t first = 0; first < scenery.indices.size(); first += 3) {
    core::Box bounds;
    vec3 facing(0);
    for (size_t corner = first; corner < first + 3; ++corner) {
      const scene::Vertex& vertex = scenery.vertices[scenery.indices[corner]];
      bounds.include(vertex.position);
      facing += (vertex.position + normalOf(vertex) * 0.01F) / 3.0F;
    }
    const auto at = [&](size_t corner) { return scenery.vertices[scenery.indices[first + corner]].position; };
    if (facesShell(level, cell, bounds,
                   core::normalizedOr(glm::cross(at(1) - at(0), at(2) - at(0)) * 1e4F, vec3(0))))
      continue;
    if (!level.cells[cell].bounds.contains(facing))
      cell = homeOf(level, neighbourhoods.candidates(cell, bounds), facing, bounds);
    scene::Chunk& chunk = stage.chunks[cell];
    chunk.bounds.include(bounds.min);
    chunk.bounds.include(bounds.max);
    const bool seam = crossesSeam(level, neighbourhoods.candidates(cell, bounds), cell, bounds, chunk);
    (seam ? sorted[cell].seam : sorted[cell].inside).push_back(first);
  }

  stage.indices.reserve(stage.indices.size() + scenery.indices.size());
  stage.vertices.reserve(stage.vertices.size() + scenery.vertices.size() * 21 / 20);
  std::vector<int> copyOf(scenery.vertices.size(), -1);
  for (size_t index = 0; index < sorted.size(); ++index) {
    scene::Chunk& chunk = stage.chunks[index];
    chunk.indices.first = static_cast<int>(stage.indices.size());
    chunk.vertices.first = static_cast<int>(stage.vertices.size());
    for (const auto* triangles : {&sorted[index].inside, &sorted[index].seam}) {
      for (const size_t first : *triangles) {
        for (size_t corner = first; corner < first + 3; ++corner) {
          int& copy = copyOf[scenery.indices[corner]];
          if (copy < chunk.vertices.first) {
            copy = static_cast<int>(stage.vertices.size());
            stage.vertices.push_back(scenery.vertices[scenery.indices[corner]]);
            addWear(stage, scenery.ageing[scenery.indices[corner]], &level.cells[index]);
          }
          stage.indices.push_back(copy);
        }
      }
    }
    chunk.indices.count = static_cast<int>(stage.indices.size()) - chunk.indices.first;
    chunk.vertices.count = static_cast<int>(stage.vertices.size()) - chunk.vertices.first;
    chunk.seamCount = static_cast<int>(sorted[index].seam.size()) * 3;
  }
}

}  // namespace kit
