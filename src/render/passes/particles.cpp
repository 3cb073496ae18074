// Sprites: each is one instance of a quad, sent exactly as the game described it.
#include "render/passes/passes.h"

namespace render {
namespace {

void drawSprites(const Job& job, const gpu::Buffer& buffer, int first, int count) {
  using scene::Sprite;
  using Type = gpu::Attribute::Type;
  job.own.spriteArray.point(buffer,
                            {{Type::Float, 3, offsetof(Sprite, center)},
                             {Type::Float, 3, offsetof(Sprite, across)},
                             {Type::Float, 3, offsetof(Sprite, along)},
                             {Type::Float, 4, offsetof(Sprite, color)},
                             {Type::Byte, 1, offsetof(Sprite, shape)},
                             {Type::Float, 1, offsetof(Sprite, additive)}},
                            sizeof(Sprite), gpu::VertexArray::Rate::PerInstance, first * sizeof(Sprite));
  gpu::apply(kTranslucent);
  job.shared.use(Shader::Sprite);
  gpu::drawTriangles(6, count);
}

}  // namespace

void drawBlobs(Job& job) {
  const auto& blobs = job.frame.blobs;
  if (blobs.empty()) return;
  job.own.blobs.upload(blobs.begin(), blobs.size());
  drawSprites(job, job.own.blobs, 0, blobs.size());
}

void drawParticles(Job& job) {
  job.own.sprites.upload(job.frame.sprites.begin(), job.frame.sprites.size());
  for (const scene::SpriteBatch& batch : job.frame.spriteBatches)
    drawSprites(job, job.own.sprites, batch.first, batch.count);
}

}  // namespace render
