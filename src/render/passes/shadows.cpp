// The key light's shadows, as two maps laid on the ground: where each thing's shadow falls, and how high
// the thing is. Texels stay square however low the sun, and a map can be blurred like any picture.
// Scenery's is drawn once; the actors' follows the camera.
#include "render/passes/passes.h"

namespace render {
namespace {

constexpr gpu::State kKeepHighest{.blend = gpu::State::Blend::Max};
constexpr float kActorMapMetres = 36;

int actorMapSize(const Job& job) { return glm::min(job.options.tier.shadowSize, 1024); }

vec4 areaOf(vec2 corner, vec2 size) { return {1.0F / size, -corner / size}; }

void drawSceneryMap(Job& job) {
  const gpu::Target sharp({.size = job.own.sceneryShadow.size(), .format = gpu::Format::TwoBytes});
  sharp.bind();
  gpu::clear(vec4(0));
  gpu::apply(kKeepHighest);
  job.own.mesh.bind();
  job.shared.use(Shader::SceneryShadow);
  const scene::Stage& stage = *job.frame.stage;
  // The chunks lie end to end, up to the last index, with the outdoor ones last.
  const auto outdoors = std::ranges::find(stage.level.cells, true, &world::Cell::outdoors);
  const int first = stage.chunks[outdoors - stage.level.cells.begin()].indices.first;
  gpu::drawIndexed(first, static_cast<int>(stage.indices.size()) - first);

  job.own.sceneryShadow.bind();
  gpu::apply({});
  sharp.texture().bind(kSourceTexture);
  job.shared.use(Shader::ShadowBlur).set(vec4(1.0F / vec2(sharp.size()), 0, 0));
  job.cover();
  job.own.shadowedToward = job.frame.look.towardKey;
}

}  // namespace

vec4 sceneryShadowArea(const Job& job) {
  const core::Box bounds = job.frame.stage->level.outdoorBounds;
  if (bounds.empty()) return vec4(0);
  return areaOf(core::flat(bounds.min), core::flat(bounds.size()));
}

vec4 actorShadowArea(const Job& job) {
  const scene::Camera& camera = job.frame.camera;
  const vec2 ahead = core::normalizedOr(core::flat(camera.target - camera.eye), vec2(0));
  const vec2 center = core::flat(camera.eye) + ahead * (0.42F * kActorMapMetres);
  // It moves by whole texels, so that edges do not crawl.
  const float texel = kActorMapMetres / static_cast<float>(actorMapSize(job));
  return areaOf(glm::floor(center / texel) * texel - kActorMapMetres / 2, vec2(kActorMapMetres));
}

void drawShadowMaps(Job& job) {
  if (!job.frame.stage->level.hasOutdoors()) return;
  const bool blank =
      job.own.sceneryShadow.ensure({glm::ivec2(job.options.tier.shadowSize), gpu::Format::TwoBytes});
  if (blank || job.own.shadowedToward != job.frame.look.towardKey) drawSceneryMap(job);

  job.own.actorShadow.ensure({glm::ivec2(actorMapSize(job)), gpu::Format::TwoBytes});
  // Both maps are made before this, so that stepping outside makes no GL object.
  if (!job.list.flood.seesOutdoors()) return;
  job.own.actorShadow.bind();
  gpu::clear(vec4(0));
  gpu::apply(kKeepHighest);
  for (const Poses::Batch& batch : job.poses.batches()) {
    if (batch.castsShadow && job.on(Pass::Actors)) drawBatch(job, batch, Shader::ActorShadow);
  }
}

}  // namespace render
