// Scenery: one draw for each cell, given the present colours of that cell's lamps.
#include "render/passes/passes.h"

namespace render {

void drawWorld(Job& job) {
  const scene::Stage& stage = *job.frame.stage;
  gpu::apply(kOpaque);
  job.own.mesh.bind();
  for (const visibility::SceneryDraw& draw : job.list.scenery) {
    std::array<vec4, scene::kLightsPerSet> lamps{};
    const scene::LightSet& lights = stage.chunks[draw.cell].lights;
    for (int slot = 0; slot < lights.size(); ++slot)
      lamps[slot] = vec4(job.frame.lightColors[lights[slot]], 0);
    // The cell decides, never the eye: sky light cannot leak indoors.
    job.shared.use(stage.level.cells[draw.cell].outdoors ? Shader::OutdoorScenery : Shader::IndoorScenery)
        .set(lamps);
    gpu::drawIndexed(draw.indices.first, draw.indices.count);
  }
  if (job.on(Pass::Shadows) && job.on(Pass::Actors)) drawBlobs(job);
}

}  // namespace render
