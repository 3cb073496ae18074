// Whatever moves. It goes first, being nearest, so that the scenery behind it is never shaded.
#include "render/passes/passes.h"

namespace render {

void drawBatch(const Job& job, const Poses::Batch& batch, Shader shader) {
  const scene::Range indices = job.frame.stage->models[batch.model].indices;
  job.own.mesh.bind();
  job.own.poseBlocks.bindBlock(kPoseBlock, batch.firstRow * sizeof(vec4), Poses::kBlockRows * sizeof(vec4));
  job.shared.use(shader).set(vec4(batch.rowsEach, 0, 0, 0));
  gpu::drawIndexed(indices.first, indices.count, batch.instances);
}

void drawBatches(Job& job, bool seen) {
  for (const Poses::Batch& batch : job.poses.batches()) {
    if (batch.seen == seen)
      drawBatch(job, batch, batch.outdoors ? Shader::OutdoorActor : Shader::IndoorActor);
  }
}

void drawActors(Job& job) {
  gpu::apply(kOpaque);
  drawBatches(job, true);
}

}  // namespace render
