#include "kit/shapes/shapes.h"

namespace kit {
namespace {

// Corners sharper than 50 degrees keep their edge.
constexpr float kCreaseCosine = 0.64F;

// A ring on the axis is one point many times over. Its triangles share the first, and the rest are dropped.
void weldPoles(Mesh& mesh) {
  std::vector<Mesh::Point> kept;
  std::vector<int> keptAs;
  for (const Mesh::Point& point : mesh.points) {
    if (kept.empty() || point.position != kept.back().position || point.normal != kept.back().normal)
      kept.push_back(point);
    keptAs.push_back(static_cast<int>(kept.size()) - 1);
  }
  mesh.points = std::move(kept);
  for (int& index : mesh.indices) index = keptAs[index];
}

}  // namespace

Mesh lathe(const std::vector<vec2>& profile, int sides, float step, float arc) {
  const bool closed = arc >= core::kTau - 1e-3F;
  const int columns = closed ? sides : sides + 1;
  Mesh mesh;
  const auto addRing = [&](vec2 point, vec2 normal) {
    const int first = mesh.size();
    for (int column = 0; column < columns; ++column) {
      const vec2 out = core::forward(arc * (static_cast<float>(column) / static_cast<float>(sides) - 0.5F));
      mesh.add(core::lifted(out * point.x, point.y), core::lifted(out * normal.x, normal.y));
    }
    return first;
  };
  const int segments = static_cast<int>(profile.size()) - 1;
  const auto normalOf = [&](int segment) {
    if (segment < 0 || segment >= segments) return vec2(0);
    return -core::rightOf(core::normalizedOr(profile[segment + 1] - profile[segment], vec2(0)));
  };
  const auto joinsSmoothly = [&](int a, int b) { return glm::dot(normalOf(a), normalOf(b)) > kCreaseCosine; };
  const auto normalAt = [&](int point, int segment, int neighbour) {
    vec2 normal = normalOf(segment);
    if (joinsSmoothly(segment, neighbour)) normal += normalOf(neighbour);
    if (profile[point].x == 0 && std::abs(normal.y) > kCreaseCosine) normal.x = 0;
    return core::normalizedOr(normal, vec2(0, 1));
  };

  int ring = 0;
  for (int segment = 0; segment < segments; ++segment) {
    const vec2 startNormal = normalAt(segment, segment, segment - 1);
    const vec2 endNormal = normalAt(segment + 1, segment, segment + 1);
    if (!joinsSmoothly(segment, segment - 1)) ring = addRing(profile[segment], startNormal);
    const int pieces = piecesOf(glm::distance(profile[segment], profile[segment + 1]), step);
    for (int piece = 1; piece <= pieces; ++piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(pieces);
      const int next = addRing(glm::mix(profile[segment], profile[segment + 1], share),
                               glm::normalize(glm::mix(startNormal, endNormal, share)));
      mesh.bridge(ring, next, columns, closed);
      ring = next;
    }
  }
  weldPoles(mesh);
  return mesh;
}

Mesh ball(int sides) {
  const int rings = glm::max(4, sides * 3 / 5);
  std::vector<vec2> profile{{0, -1}};
  for (int ring = 1; ring < rings; ++ring) {
    profile.push_back(core::forward(core::kPi * (1 - static_cast<float>(ring) / static_cast<float>(rings))));
  }
  profile.emplace_back(0, 1);
  return lathe(profile, sides, 4);
}

}  // namespace kit
