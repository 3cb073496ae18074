#include "kit/chunks.h"

#include <algorithm>

namespace kit {
namespace {

struct Sorted {
  std::vector<size_t> inside;
  std::vector<size_t> seam;
};

// Notes each neighbour that the triangle pokes into. Outdoor chunks are culled by their own bounds instead.
bool crossesSeam(const world::Level& level, int cell, const core::Box& triangle, scene::Chunk& chunk) {
  const world::Cell& home = level.cells[cell];
  if (home.outdoors || (home.bounds.contains(triangle.min) && home.bounds.contains(triangle.max)))
    return false;
  for (int other = 0; other < std::ssize(level.cells); ++other) {
    if (other != cell && level.cells[other].bounds.overlaps(triangle) &&
        std::ranges::find(chunk.seamCells, other) == chunk.seamCells.end()) {
      chunk.seamCells.push_back(other);
    }
  }
  return true;
}

}  // namespace

void addChunks(scene::Stage& stage, const Geometry& scenery) {
  const world::Level& level = stage.level;
  stage.chunks.resize(level.cells.size());
  std::vector<Sorted> sorted(level.cells.size());
  int cell = 0;
  for (size_t first = 0; first < scenery.indices.size(); first += 3) {
    core::Box bounds;
    vec3 facing(0);
    for (size_t corner = first; corner < first + 3; ++corner) {
      const scene::Vertex& vertex = scenery.vertices[scenery.indices[corner]];
      bounds.include(vertex.position);
      facing += (vertex.position + normalOf(vertex) * 0.01F) / 3.0F;
    }
    if (!level.cells[cell].bounds.contains(facing)) cell = level.nearestCell(facing);
    scene::Chunk& chunk = stage.chunks[cell];
    chunk.bounds.include(bounds.min);
    chunk.bounds.include(bounds.max);
    (crossesSeam(level, cell, bounds, chunk) ? sorted[cell].seam : sorted[cell].inside).push_back(first);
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
