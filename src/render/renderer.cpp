#include "render/renderer.h"

#include "render/frame_block.h"

namespace render {

core::Result<std::unique_ptr<Renderer>> Renderer::create(const core::Files& files) {
  auto programs = Shared::buildPrograms(files);
  if (!programs) return programs.error();
  return std::make_unique<Renderer>(std::move(*programs));
}

StageResources& Renderer::resourcesFor(const scene::Stage& stage) {
  const auto found = std::ranges::find(stages_, &stage, &StageResources::stage);
  return found != stages_.end() ? *found : stages_.emplace_back(stage);
}

void Renderer::draw(const scene::Frame& frame, const Options& options, const gpu::Viewport& viewport) {
  list_.build(frame, options.culling);
  poses_.pack(frame, list_, shared_.capabilities.uniformAlignment);
  const PassSet passes = options.passes & passesThatApply({frame, list_.flood, options.tier});
  Job job{frame, options, passes, list_, poses_, shared_, resourcesFor(*frame.stage), viewport};

  const FrameBlock block = frameBlockFor(job);
  job.own.frameBlock.upload(&block, 1);
  job.own.frameBlock.bindBlock(kFrameBlock, 0, sizeof block);
  job.own.poseBlocks.upload(std::as_bytes(poses_.rows()));

  for (size_t index = 0; index < kPassCount; ++index) {
    if (passes[index] && passTable()[index].run != nullptr) passTable()[index].run(job);
  }
}

}  // namespace render
