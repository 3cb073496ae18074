#include "kit/bake.h"

#include <algorithm>
#include <array>

#include "core/transform.h"
#include "kit/palette.h"
#include "kit/voxels.h"

namespace kit {
namespace {

constexpr int kRays = 10;
// The darkest that a crevice gets.
constexpr float kLeastOpenness = 0.22F;
// The share of a lamp's light that arrives off other surfaces of its own room, whatever faces or hides it.
constexpr float kBounce = 0.2F;
// A lamp's own housing casts no shadow.
constexpr float kHousing = 0.35F;

// A spiral over the hemisphere about +y, denser where light counts for more.
std::array<vec3, kRays> hemisphere() {
  std::array<vec3, kRays> rays{};
  for (int index = 0; index < kRays; ++index) {
    const float spread = 0.92F * (static_cast<float>(index) + 0.5F) / kRays;
    rays[index] = core::lifted(core::forward(2.39996F * static_cast<float>(index)) * std::sqrt(spread),
                               std::sqrt(1 - spread));
  }
  return rays;
}

struct Baker {
  scene::Stage& stage;
  float voxel;
  int reachSteps;
  Voxels voxels;
  std::array<vec3, kRays> rays = hemisphere();

  [[nodiscard]] float openness(vec3 origin, vec3 normal) const {
    const vec3 side = core::squareTo(normal, {0.3F, 0.9F, 0.2F});
    const mat3 frame(side, normal, glm::cross(side, normal));
    int free = 0;
    for (const vec3 ray : rays) free += voxels.trace(origin, frame * ray, reachSteps);
    return glm::mix(kLeastOpenness, 1.0F, static_cast<float>(free) / static_cast<float>(kRays * reachSteps));
  }

  // Two rays, to either side of the lamp, soften the edge of a shadow.
  [[nodiscard]] float visibility(vec3 origin, vec3 lamp) const {
    float seen = 0;
    for (const float side : {-0.12F, 0.12F}) {
      const vec3 span = lamp + vec3(side, 0, side) - origin;
      const int steps = static_cast<int>((glm::length(span) - kHousing) / voxel);
      if (steps <= 0 || voxels.trace(origin, glm::normalize(span), steps) == steps) seen += 0.5F;
    }
    return seen;
  }

  void linkToNearestLamp(scene::Vertex& vertex, int cell) const {
    const scene::LightSet& lights = stage.chunks[cell].lights;
    const auto* nearest = std::ranges::min_element(
        lights, {}, [&](int light) { return glm::distance(stage.lights[light].position, vertex.position); });
    if (nearest != lights.end()) vertex.links[nearest - lights.begin()] = 255;
  }

  void bakeVertex(scene::Vertex& vertex, vec3 inward, int cell) const {
    if (vertex.color[3] == 0) return linkToNearestLamp(vertex, cell);
    const vec3 normal = core::normalizedOr(normalOf(vertex), core::kUp);
    // Off its own surface, and toward the middle of its triangles: away from a wall that it touches.
    const vec3 origin = vertex.position + normal * (voxel * 1.2F) + core::limited(inward, voxel * 1.5F);
    const float open = openness(origin, normal);
    vertex.color[3] = packUnit(open);

    const scene::LightSet& lights = stage.chunks[cell].lights;
    for (int slot = 0; slot < lights.size(); ++slot) {
      const scene::Light& light = stage.lights[lights[slot]];
      const float reaching = light.reaching(vertex.position);
      if (reaching <= 0) continue;
      const float facing = glm::dot(normal, core::normalizedOr(light.position - vertex.position, normal));
      const bool sameRoom = light.cell == cell || stage.level.cells[cell].outdoors;
      float arriving = sameRoom ? kBounce * open : 0;
      if (facing > 0) arriving += (1 - kBounce) * std::sqrt(facing) * visibility(origin, light.position);
      vertex.links[slot] = packUnit(std::sqrt(reaching * arriving));
    }
  }
};

}  // namespace

void bake(Assembly& assembly) {
  scene::Stage& stage = assembly.stage;
  Baker baker{stage, assembly.voxel, static_cast<int>(assembly.occlusionReach / assembly.voxel),
              Voxels(stage.level.bounds(), assembly.voxel)};
  // Such parts cast no shade, which would stay behind them.
  std::vector<bool> comesAndGoes(stage.vertices.size());
  for (const scene::Wear& wear : stage.wear) comesAndGoes[wear.vertex] = !wear.alwaysThere();
  std::vector<vec3> inward(stage.vertices.size(), vec3(0));
  for (const scene::Chunk& chunk : stage.chunks) {
    for (int at = chunk.indices.first; at < chunk.indices.first + chunk.indices.count; at += 3) {
      const auto corner = [&](int index) { return stage.vertices[stage.indices[at + index]].position; };
      if (!comesAndGoes[stage.indices[at]]) baker.voxels.addTriangle(corner(0), corner(1), corner(2));
      const vec3 middle = (corner(0) + corner(1) + corner(2)) / 3.0F;
      for (int index = 0; index < 3; ++index)
        inward[stage.indices[at + index]] += (middle - corner(index)) * 0.3F;
    }
  }
  for (int cell = 0; cell < std::ssize(stage.chunks); ++cell) {
    const scene::Range range = stage.chunks[cell].vertices;
    for (int index = range.first; index < range.first + range.count; ++index) {
      baker.bakeVertex(stage.vertices[index], inward[index], cell);
    }
  }
}

}  // namespace kit
