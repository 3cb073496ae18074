#include "kit/palette.h"

namespace kit {
namespace {

Material readMaterial(const std::string& id, const core::Node& node) {
  if (node.isText()) return {id, node.color()};
  return {id,
          node["color"].color(),
          node["glow"].numberOr(0, 0, scene::kMaxGlow),
          node["speckle"].numberOr(0, 0, 1),
          node["mottle"].numberOr(0, 0, 1),
          node["gloss"].numberOr(0, 0, 1),
          node["sway"].numberOr(0, 0, 1),
          node["twoSided"].flagOr(false),
          node["tint"].flagOr(false),
          node["lamp"].flagOr(false),
          node[node["aged"] ? "aged" : "color"].color(),
          node["rusts"].numberOr(0, 0, 1),
          node["scuffs"].numberOr(0, 0, 1)};
}

int8_t packSigned(float value) { return static_cast<int8_t>(std::floor(value * 127 + 0.5F)); }

}  // namespace

std::vector<Material> readPalette(const std::vector<core::Node>& files) {
  std::vector<Material> palette;
  for (const core::Node& file : files) {
    for (const auto& [id, node] : file.members()) {
      std::erase_if(palette, [&name = id](const Material& earlier) { return earlier.id == name; });
      palette.push_back(readMaterial(id, node));
    }
  }
  return palette;
}

uint8_t packUnit(float value) { return static_cast<uint8_t>(std::floor(core::saturate(value) * 255 + 0.5F)); }

std::array<uint8_t, 3> packColor(vec3 linear) {
  const vec3 root = glm::sqrt(linear);
  return {packUnit(root.r), packUnit(root.g), packUnit(root.b)};
}

scene::Vertex paintVertex(vec3 position, vec3 normal, const Material& material, float shade,
                          float swayShare) {
  const auto color = packColor(material.color * shade);
  return {position,
          {packSigned(normal.x), packSigned(normal.y), packSigned(normal.z), packSigned(material.mottle)},
          {color[0], color[1], color[2], packUnit(material.lampFace ? 0 : 1)},
          {packUnit(std::sqrt(material.glow / scene::kMaxGlow)), packUnit(material.speckle),
           packUnit(material.gloss), packUnit(material.sway * swayShare)},
          {}};
}

vec3 normalOf(const scene::Vertex& vertex) {
  return vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]) / 127.0F;
}

}  // namespace kit
