// Opens and closes the target that the scene is drawn into.
#include "render/passes/passes.h"

namespace render {

void clearScene(Job& job) {
  job.shared.scene.ensure(
      {job.viewport.size, job.shared.capabilities.sceneFormat, true, job.options.samples});
  job.shared.scene.bind();
  // A hole in the world must be loud. See isUndrawn in shaders/include/guard.glsl.
  gpu::clear({1, 0, 1, 1});
  job.shared.noise.bind(kNoiseTexture);
  job.own.sceneryShadow.texture().bind(kSceneryShadowTexture);
  job.own.actorShadow.texture().bind(kActorShadowTexture);
}

void resolveScene(Job& job) { job.shared.scene.finish(); }

}  // namespace render
