#include "kit/shapes/shapes.h"

namespace kit {

Mesh fan(float radius, int pleats, float arc, float droop) {
  constexpr float kSplit = 0.6F;  // Where the blade parts into tips.
  const auto at = [&](float pleat, float reach, float fold) {
    const float across = pleat / static_cast<float>(pleats) - 0.5F;
    const float length = radius * reach * (1 - 0.9F * across * across);
    return core::lifted(core::forward(across * arc) * length, fold * radius - droop * reach * reach * reach);
  };
  Mesh mesh;
  const int hub = mesh.add(vec3(0), core::kUp);
  for (int index = 0; index < pleats; ++index) {
    const auto pleat = static_cast<float>(index);
    const vec3 left = at(pleat, kSplit, -0.03F);
    const vec3 right = at(pleat + 1, kSplit, -0.03F);
    // Each half of a pleat tilts its own way, and so catches its own light.
    const vec3 tilt = core::normalizedOr(right - left, vec3(1, 0, 0)) * 0.6F;
    const int tip = mesh.add(at(pleat + 0.5F, 1, 0), core::kUp);
    const int a = mesh.add(left, glm::normalize(core::kUp - tilt));
    const int b = mesh.add(right, glm::normalize(core::kUp + tilt));
    mesh.quad(a, hub, b, tip);
  }
  return mesh;
}

}  // namespace kit
