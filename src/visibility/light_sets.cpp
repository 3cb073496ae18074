#include "visibility/light_sets.h"

#include <algorithm>

#include "core/color.h"

namespace visibility {
namespace {

std::vector<int> cellsReached(const scene::Stage& stage, const scene::Light& light) {
  const world::Level& level = stage.level;
  std::vector<int> reached{light.cell};
  const auto reach = [&](int cell, const core::Box& way) {
    if (way.empty() || way.distance(light.position) >= light.range) return;
    if (std::ranges::find(reached, cell) == reached.end()) reached.push_back(cell);
  };
  bool outside = false;
  size_t next = 0;
  while (next < reached.size()) {
    const int cell = reached[next++];
    for (const int portal : level.cells[cell].portals) {
      reach(level.portals[portal].beyond(cell), level.portals[portal].opening);
    }
    if (outside || !level.cells[cell].outdoors) continue;
    outside = true;
    for (int tile = 0; tile < std::ssize(level.cells); ++tile) {
      if (!level.cells[tile].outdoors) continue;
      reach(tile, level.cells[tile].bounds);
      reach(tile, stage.chunks[tile].bounds);
    }
  }
  return reached;
}

}  // namespace

std::string chooseLightSets(scene::Stage& stage) {
  std::vector<std::vector<int>> candidates(stage.chunks.size());
  for (int light = 0; light < std::ssize(stage.lights); ++light) {
    for (const int cell : cellsReached(stage, stage.lights[light])) candidates[cell].push_back(light);
  }

  std::string overflow;
  stage.droppedLights = 0;
  for (size_t cell = 0; cell < candidates.size(); ++cell) {
    std::vector<int>& lights = candidates[cell];
    const core::Box bounds = stage.level.cells[cell].bounds;
    std::ranges::stable_sort(lights, std::greater<>(), [&](int index) {
      const scene::Light& light = stage.lights[index];
      return core::luminance(light.color) * (1 - bounds.distance(light.position) / light.range);
    });
    stage.chunks[cell].lights.clear();
    for (const int light : lights) {
      if (stage.chunks[cell].lights.push(light)) continue;
      ++stage.droppedLights;
      if (!overflow.empty()) continue;
      overflow = "the cell \"" + stage.level.cells[cell].id + "\" is reached by " +
                 std::to_string(lights.size()) + " lights and can take 8; shorten the range of \"" +
                 stage.lights[light].id + "\", or split the cell";
    }
  }
  return overflow;
}

}  // namespace visibility
