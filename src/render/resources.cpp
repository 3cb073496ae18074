#include "render/resources.h"

#include "render/noise.h"

namespace render {
namespace {

// In the order of Shader.
constexpr auto kPrograms = std::to_array<gpu::ProgramRecipe>({
    {"scenery_indoor.vert", "scenery_indoor.frag"},
    {"scenery_outdoor.vert", "scenery_outdoor.frag"},
    {"scenery_outdoor.vert", "scenery_cleared.frag"},
    {"actor_indoor.vert", "actor_indoor.frag"},
    {"actor_outdoor.vert", "actor_outdoor.frag"},
    {"shadow_scenery.vert", "shadow.frag"},
    {"shadow_actor.vert", "shadow.frag"},
    {"screen.vert", "shadow_blur.frag"},
    {"sky.vert", "sky.frag"},
    {"cone.vert", "cone.frag"},
    {"sprite.vert", "sprite.frag"},
    {"screen.vert", "bloom_start.frag"},
    {"screen.vert", "bloom_down.frag"},
    {"screen.vert", "bloom_up.frag"},
    {"screen.vert", "finish.frag"},
    {"screen.vert", "census.frag"},
});
static_assert(kPrograms.size() == static_cast<size_t>(Shader::Census) + 1);

constexpr std::array kBlocks{"Frame", "Poses"};
constexpr std::array kSamplers{"uSource", "uBloom", "uNoise", "uSceneryShadow", "uActorShadow"};

}  // namespace

core::Result<std::vector<gpu::Program>> Shared::buildPrograms(const core::Files& files) {
  return gpu::Program::buildAll(files, kPrograms, {kBlocks, kSamplers});
}

Shared::Shared(std::vector<gpu::Program> built)
    : programs(std::move(built)), noise(gpu::Texture::tiling(kNoiseSide, makeNoise())) {}

const gpu::Program& Shared::use(Shader shader) const {
  const gpu::Program& program = programs[static_cast<size_t>(shader)];
  program.use();
  return program;
}

StageResources::StageResources(const scene::Stage& source) : stage(&source) {
  using scene::ConeVertex;
  using scene::Vertex;
  using Type = gpu::Attribute::Type;
  mesh.point(vertices,
             {{Type::Float, 3, offsetof(Vertex, position)},
              {Type::SignedByte, 4, offsetof(Vertex, normal)},
              {Type::Byte, 4, offsetof(Vertex, color)},
              {Type::Byte, 4, offsetof(Vertex, surface)},
              {Type::Byte, 4, offsetof(Vertex, links)},
              {Type::Byte, 4, offsetof(Vertex, links) + 4}},
             sizeof(Vertex));
  vertices.upload(source.vertices.data(), source.vertices.size());
  indices.upload(source.indices.data(), source.indices.size());
  coneArray.point(cones,
                  {{Type::Float, 3, offsetof(ConeVertex, position)},
                   {Type::Float, 4, offsetof(ConeVertex, color)},
                   {Type::Float, 1, offsetof(ConeVertex, additive)}},
                  sizeof(ConeVertex));
}

}  // namespace render
