// The only full-size pass: guard, bloom, tone map, encoding, grade, grain and dither, straight to the canvas.
#include "core/random.h"
#include "render/frame_block.h"
#include "render/passes/passes.h"

namespace render {

void finishPicture(Job& job) {
  const scene::Look& look = job.frame.look;
  const bool mapped = job.on(Pass::ToneMap);
  const scene::ToneMap toneMap = mapped ? job.options.toneMap.value_or(look.toneMap) : scene::ToneMap::Linear;
  const scene::Grade grade = job.on(Pass::Grade) ? look.grade : scene::Grade{};
  const uint32_t grainSeed = core::scramble(job.frame.tick) % 65536;
  // In the order of shaders/finish.frag.
  const std::array<vec4, 5> settings{
      vec4(1 / storeScale(job), job.options.guard, job.on(Pass::Bloom) ? look.bloom : 0,
           mapped ? look.exposure : 1),
      vec4(static_cast<int>(toneMap), job.on(Pass::Grain) ? look.grade.grain : 0, grainSeed, 0),
      vec4(grade.warm, grade.gamma),
      vec4(grade.cool, grade.vignette),
      vec4(grade.lift, 0),
  };

  gpu::bindCanvas(job.viewport);
  gpu::apply({});
  job.shared.scene.texture().bind(kSourceTexture);
  job.shared.bloom[0].texture().bind(kBloomTexture);
  job.shared.use(job.options.census ? Shader::Census : Shader::Finish).set(settings);
  job.cover();
}

}  // namespace render
