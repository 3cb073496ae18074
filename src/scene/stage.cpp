#include "scene/stage.h"

namespace scene {

void setAge(Stage& stage, float age) {
  const auto between = [age](float fresh, float aged) {
    return static_cast<uint8_t>(std::floor(glm::mix(fresh, aged, core::saturate(age)) + 0.5F));
  };
  const uint8_t now = between(0, 255);
  for (const Wear& wear : stage.wear) {
    Vertex& vertex = stage.vertices[wear.vertex];
    // A part that is not there shrinks to a point.
    vertex.position = now >= wear.from && now <= wear.until ? wear.position : vec3(0);
    for (size_t channel = 0; channel < 3; ++channel)
      vertex.color[channel] = between(wear.freshColor[channel], wear.agedColor[channel]);
    vertex.surface[2] = between(wear.freshGloss, wear.agedGloss);
    if (wear.agedRust > 0) vertex.surface[3] = between(0, wear.agedRust);
  }
}

}  // namespace scene
