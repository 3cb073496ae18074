// With culling off: everything that the flood left out, none of which should show. Whatever is really in view
// does, but a hidden sliver must not, and a rasteriser has two ways to get its depth wrong. Multisampling may
// read it from just outside the triangle, so these draws are pushed back by their slope. Clipping at the
// screen's edge may give area to a triangle that has none, and so no depth, so they are clipped well outside
// the screen.
#include "core/transform.h"
#include "render/frame_block.h"
#include "render/passes/passes.h"

namespace render {

void drawUnculled(Job& job) {
  constexpr int kMargin = 256;
  if (job.options.culling) return;
  const vec2 size = job.viewport.size;
  FrameBlock block = frameBlockFor(job);
  block.clipFromOffset = core::scaled(vec3(size / (size + 2.0F * kMargin), 1)) * block.clipFromOffset;
  job.own.widenedFrameBlock.upload(&block, 1);
  job.own.widenedFrameBlock.bindBlock(kFrameBlock, 0, sizeof block);
  job.shared.scene.bind(kMargin);

  gpu::State state = kOpaque;
  state.pushedBack = true;
  gpu::apply(state);
  if (job.on(Pass::Actors)) drawBatches(job, false);
  if (job.on(Pass::World)) drawCells(job, job.list.unculledScenery);

  job.own.frameBlock.bindBlock(kFrameBlock, 0, sizeof block);
  job.shared.scene.bind();
}

}  // namespace render
