// Materials, and how one is packed into a vertex.
#pragma once

#include <string>
#include <vector>

#include "core/json_reader.h"
#include "scene/stage.h"

namespace kit {

struct Material {
  std::string id;
  vec3 color{1};
  float glow = 0;
  // The strengths of fine and of broad surface noise.
  float speckle = 0;
  float mottle = 0;
  float gloss = 0;
  float sway = 0;
  bool twoSided = false;
  bool tinted = false;
  // Its glow is a multiple of the nearest lamp's present light.
  bool lampFace = false;
  // Its colour at age 1, how much it corrodes, and how much its wear keeps to where feet go.
  vec3 aged = color;
  float rusts = 0;
  float scuffs = 0;

  [[nodiscard]] bool ages() const { return aged != color || rusts > 0; }
};

// A later file's material replaces an earlier one's of the same name.
std::vector<Material> readPalette(const std::vector<core::Node>& files);

// `shade` multiplies the colour, and `swayShare` the sway.
scene::Vertex paintVertex(vec3 position, vec3 normal, const Material& material, float shade, float swayShare);
std::array<uint8_t, 3> packColor(vec3 linear);
uint8_t packUnit(float value);
vec3 normalOf(const scene::Vertex& vertex);

}  // namespace kit
