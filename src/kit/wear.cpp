#include "kit/wear.h"

namespace kit {
namespace {

constexpr float kGlossLeft = 0.3F;
// Rust is at its worst on the floor, and thins out toward this height.
constexpr float kRustHeight = 1.7F;
constexpr float kPathWidth = 0.9F;

// 1 along the middle of a room's length, and 0 off the beaten path.
float trodden(const core::Box& room, vec3 position) {
  const int across = room.size().x < room.size().z ? 0 : 2;
  return 1 -
         glm::smoothstep(0.2F * kPathWidth, kPathWidth, std::abs(position[across] - room.center()[across]));
}

}  // namespace

Ageing ageingOf(const Material& material, float shade, vec2 ages) {
  return {packColor(material.aged * shade),
          packUnit(material.rusts),
          packUnit(material.scuffs),
          packUnit(ages.x),
          packUnit(ages.y),
          material.ages()};
}

void addWear(scene::Stage& stage, const Ageing& ageing, const world::Cell* room) {
  // Indoors there is no wind, and that byte holds rust.
  if (room != nullptr && !room->outdoors) stage.vertices.back().surface[3] = 0;
  if (!ageing.changes()) return;
  const scene::Vertex& vertex = stage.vertices.back();
  scene::Wear wear{.vertex = static_cast<int>(stage.vertices.size()) - 1,
                   .position = vertex.position,
                   .freshGloss = vertex.surface[2],
                   .agedGloss = packUnit(vertex.surface[2] / 255.0F * (ageing.weathers ? kGlossLeft : 1)),
                   .from = ageing.from,
                   .until = ageing.until};
  float turned = 1;
  if (room != nullptr && !room->outdoors) {
    turned = glm::mix(1.0F, trodden(room->bounds, vertex.position), ageing.scuffs / 255.0F);
    const float low = core::saturate(1 - (vertex.position.y - room->bounds.min.y) / kRustHeight);
    wear.agedRust = packUnit(ageing.rusts / 255.0F * (0.25F + 0.75F * low * low));
  }
  for (size_t channel = 0; channel < 3; ++channel) {
    wear.freshColor[channel] = vertex.color[channel];
    wear.agedColor[channel] =
        packUnit(glm::mix<float>(vertex.color[channel], ageing.color[channel], turned) / 255);
  }
  stage.wear.push_back(wear);
}

}  // namespace kit
