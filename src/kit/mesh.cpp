#include "kit/mesh.h"

namespace kit {

int Mesh::add(vec3 position, vec3 normal) {
  points.push_back({position, normal});
  return size() - 1;
}

void Mesh::triangle(int a, int b, int c) {
  const vec3 face =
      glm::cross(points[b].position - points[a].position, points[c].position - points[a].position);
  if (glm::dot(face, face) < 1e-20F) return;
  if (glm::dot(face, points[a].normal + points[b].normal + points[c].normal) < 0) std::swap(b, c);
  indices.insert(indices.end(), {a, b, c});
}

void Mesh::quad(int a, int b, int c, int d) {
  triangle(a, b, c);
  triangle(a, c, d);
}

void Mesh::bridge(int first, int second, int count, bool closed) {
  for (int index = 0; index < (closed ? count : count - 1); ++index) {
    const int next = (index + 1) % count;
    quad(first + index, first + next, second + next, second + index);
  }
}

int piecesOf(float length, float step) {
  return static_cast<int>(glm::clamp(std::ceil(length / step - 1e-3F), 1.0F, 256.0F));
}

}  // namespace kit
