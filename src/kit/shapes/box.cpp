#include <array>

#include "kit/shapes/shapes.h"

namespace kit {
namespace {

// Six flat faces whose points lie on one lattice, so that bevels can join them by lattice position.
struct Faces {
  glm::ivec3 pieces;
  std::array<int, 6> first{};

  // `at` must lie on a face across `axis`.
  [[nodiscard]] int index(int axis, glm::ivec3 at) const {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    return first[axis * 2 + (at[axis] == 0 ? 0 : 1)] + at[v] * (pieces[u] + 1) + at[u];
  }
};

void addFace(Mesh& mesh, vec3 corner, vec3 across, vec3 along, glm::ivec2 pieces, vec3 normal) {
  for (int row = 0; row <= pieces.y; ++row) {
    const int first = mesh.size();
    for (int column = 0; column <= pieces.x; ++column) {
      const vec2 share = vec2(column, row) / vec2(pieces);
      mesh.add(corner + across * share.x + along * share.y, normal);
    }
    if (row > 0) mesh.bridge(first - pieces.x - 1, first, pieces.x + 1, false);
  }
}

void addBevels(Mesh& mesh, const Faces& faces) {
  for (int corner = 0; corner < 8; ++corner) {
    const glm::ivec3 start = glm::ivec3(corner % 2, corner / 2 % 2, corner / 4) * faces.pieces;
    mesh.triangle(faces.index(0, start), faces.index(1, start), faces.index(2, start));
    for (int axis = 0; axis < 3; ++axis) {
      if (start[axis] != 0) continue;
      const int u = (axis + 1) % 3;
      const int v = (axis + 2) % 3;
      for (glm::ivec3 at = start; at[axis] < faces.pieces[axis]; ++at[axis]) {
        glm::ivec3 next = at;
        ++next[axis];
        mesh.quad(faces.index(u, at), faces.index(u, next), faces.index(v, next), faces.index(v, at));
      }
    }
  }
}

}  // namespace

Mesh bevelledBox(vec3 size, float bevel, float step) {
  bevel = glm::min(bevel, 0.45F * glm::min(size.x, glm::min(size.y, size.z)));
  const vec3 inner = size - 2 * bevel;
  const mat3 unit(1);
  Mesh mesh;
  Faces faces{{piecesOf(inner.x, step), piecesOf(inner.y, step), piecesOf(inner.z, step)}};
  for (int face = 0; face < 6; ++face) {
    const int axis = face / 2;
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const float side = face % 2 == 0 ? -1.0F : 1.0F;
    vec3 corner = inner * -0.5F;
    corner[axis] = side * size[axis] / 2;
    faces.first[face] = mesh.size();
    addFace(mesh, corner, unit[u] * inner[u], unit[v] * inner[v], {faces.pieces[u], faces.pieces[v]},
            unit[axis] * side);
  }
  if (bevel > 0) addBevels(mesh, faces);
  return mesh;
}

Mesh sheet(vec2 size, float step) {
  Mesh mesh;
  addFace(mesh, core::lifted(size * -0.5F, 0), {size.x, 0, 0}, {0, 0, size.y},
          {piecesOf(size.x, step), piecesOf(size.y, step)}, core::kUp);
  return mesh;
}

}  // namespace kit
