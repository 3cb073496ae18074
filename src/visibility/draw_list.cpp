#include "visibility/draw_list.h"

#include <tuple>

#include "core/transform.h"

namespace visibility {
namespace {

// Wind moves scenery no further than this.
constexpr float kSwayReach = 0.3F;

core::Box boundsOf(const scene::Frame& frame, const scene::Actor& actor) {
  core::Box bounds;
  int posed = actor.firstBone;
  for (const scene::Model::Bone& bone : frame.stage->models[actor.model].bones) {
    const mat4& transform = frame.bones[posed++].transform;
    const vec3 half = bone.bounds.size() * 0.5F;
    const vec3 reach =
        glm::abs(transform[0]) * half.x + glm::abs(transform[1]) * half.y + glm::abs(transform[2]) * half.z;
    if (bone.bounds.empty() || reach == vec3(0)) continue;
    const vec3 center = core::point(transform, bone.bounds.center());
    bounds.include(center - reach);
    bounds.include(center + reach);
  }
  return bounds;
}

core::Box shadowBounds(const core::Box& bounds, vec3 towardKey) {
  const vec3 throwTo = towardKey * (-bounds.max.y / towardKey.y);
  return core::Box{glm::min(bounds.min, bounds.min + throwTo), glm::max(bounds.max, bounds.max + throwTo)}
      .grown(kSwayReach);
}

LampLight lampLightAt(const scene::Frame& frame, vec3 point, int cell) {
  LampLight rows{};
  for (const int index : frame.stage->chunks[cell].lights) {
    const scene::Light& light = frame.stage->lights[index];
    const vec3 color = frame.lightColors[index] * light.reaching(point);
    // Wrapped round the body, as the bake's soft diffuse and bounce are.
    const vec4 response(core::normalizedOr(light.position - point, core::kUp) * 0.45F, 0.55F);
    for (int channel = 0; channel < 3; ++channel) rows[channel] += response * color[channel];
  }
  return rows;
}

}  // namespace

void DrawList::build(const scene::Frame& frame, bool culling) {
  flood.run(frame);
  addScenery(frame, culling);
  addActors(frame, culling);
}

void DrawList::addScenery(const scene::Frame& frame, bool culling) {
  const scene::Stage& stage = *frame.stage;
  scenery.clear();
  unculledScenery.clear();
  for (int cell = 0; cell < std::ssize(stage.chunks); ++cell) {
    const scene::Chunk& chunk = stage.chunks[cell];
    const world::Cell& place = stage.level.cells[cell];
    int seen = chunk.indices.count;
    if (!flood.sees(cell) || (place.outdoors && !flood.sees(cell, chunk.bounds.grown(kSwayReach)))) {
      const auto shows = [&](const scene::Seam& seam) { return flood.sees(seam.cell, seam.bounds); };
      seen = std::ranges::any_of(chunk.seams, shows) ? chunk.seamCount : 0;
    }
    const int hidden = chunk.indices.count - seen;
    if (seen > 0)
      scenery.push({cell, {chunk.indices.first + hidden, seen}, place.bounds.distance(frame.camera.eye)});
    if (hidden > 0 && !culling) unculledScenery.push({cell, {chunk.indices.first, hidden}});
  }
  std::ranges::sort(scenery, {}, [](const SceneryDraw& draw) { return std::pair(draw.distance, draw.cell); });
}

void DrawList::addActors(const scene::Frame& frame, bool culling) {
  const world::Level& level = frame.stage->level;
  actors.clear();
  for (int index = 0; index < frame.actors.size(); ++index) {
    const scene::Actor& actor = frame.actors[index];
    const core::Box bounds = boundsOf(frame, actor);
    if (bounds.empty()) continue;
    const int cell = level.nearestCell(bounds.center());
    ActorDraw draw{index, actor.model, level.cells[cell].outdoors, flood.sees(bounds)};
    draw.castsShadow = draw.outdoors && actor.castsShadow;
    draw.unculled =
        !draw.seen && !(draw.castsShadow && flood.sees(shadowBounds(bounds, frame.look.towardKey)));
    if (draw.unculled && culling) continue;
    if (actor.lampLit) draw.light = lampLightAt(frame, bounds.center(), cell);
    actors.push(draw);
  }
  std::ranges::sort(actors, {}, [](const ActorDraw& draw) {
    return std::tuple(draw.unculled, draw.model, draw.outdoors, draw.castsShadow, draw.actor);
  });
}

}  // namespace visibility
