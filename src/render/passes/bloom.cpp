// Bloom starts at a quarter of the picture's size, shrinks by quarters to a texel or two, and is blended
// back up. Every level counts the same, so its strength and reach hardly change with resolution.
#include "render/frame_block.h"
#include "render/passes/passes.h"

namespace render {

void drawBloom(Job& job) {
  constexpr int kShrink = 4;
  constexpr int kSmallestSide = 2;
  auto& levels = job.shared.bloom;
  gpu::apply({});

  int count = 0;
  const gpu::Target* source = &job.shared.scene;
  do {
    levels[count].ensure({(source->size() + kShrink - 1) / kShrink, job.shared.capabilities.sceneFormat});
    levels[count].bind();
    source->texture().bind(kSourceTexture);
    job.shared.use(count == 0 ? Shader::BloomStart : Shader::BloomDown)
        .set(vec4(1.0F / vec2(source->size()), job.frame.look.bloomThreshold * storeScale(job),
                  job.options.guard));
    job.cover();
    source = &levels[count++];
  } while (count < Shared::kMaxBloomLevels && glm::max(source->size().x, source->size().y) > kSmallestSide);

  gpu::apply({.blend = gpu::State::Blend::Over});
  for (int level = count - 2; level >= 0; --level) {
    const auto below = static_cast<float>(count - 1 - level);
    levels[level].bind();
    levels[level + 1].texture().bind(kSourceTexture);
    job.shared.use(Shader::BloomUp).set(vec4(levels[level + 1].size(), below / (below + 1), 0));
    job.cover();
  }
}

}  // namespace render
