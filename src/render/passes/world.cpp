// Scenery: one draw for each cell, given the present colours of that cell's lamps.
#include "render/passes/passes.h"

namespace render {
namespace {

// As in shaders/include/clearing.glsl.
constexpr float kLensReach = 4.5F;

// The cell decides, never the eye: sky light cannot leak indoors.
Shader shaderFor(const scene::Frame& frame, int cell) {
  if (!frame.stage->level.cells[cell].outdoors) return Shader::IndoorScenery;
  const auto [center, radius] = frame.clearing;
  const core::Box between{glm::min(frame.camera.eye - kLensReach, center - radius),
                          glm::max(frame.camera.eye + kLensReach, center + radius)};
  return radius > 0 && between.overlaps(frame.stage->chunks[cell].bounds) ? Shader::ClearedScenery
                                                                          : Shader::OutdoorScenery;
}

}  // namespace

void drawCells(Job& job, std::span<const visibility::SceneryDraw> draws) {
  const scene::Stage& stage = *job.frame.stage;
  job.own.mesh.bind();
  for (const visibility::SceneryDraw& draw : draws) {
    std::array<vec4, scene::kLightsPerSet> lamps{};
    const scene::LightSet& lights = stage.chunks[draw.cell].lights;
    for (int slot = 0; slot < lights.size(); ++slot)
      lamps[slot] = vec4(job.frame.lightColors[lights[slot]], 0);
    job.shared.use(shaderFor(job.frame, draw.cell)).set(lamps);
    gpu::drawIndexed(draw.indices.first, draw.indices.count);
  }
}

void drawWorld(Job& job) {
  gpu::apply(kOpaque);
  drawCells(job, job.list.scenery);
  if (job.on(Pass::Shadows) && job.on(Pass::Actors)) drawBlobs(job);
}

}  // namespace render
