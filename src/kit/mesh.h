// Bare geometry, as a generator makes it: no material, no place.
#pragma once

#include <vector>

#include "core/math.h"

namespace kit {

struct Mesh {
  struct Point {
    vec3 position;
    vec3 normal;
  };

  std::vector<Point> points;
  std::vector<int> indices;

  int add(vec3 position, vec3 normal);
  // Wound to agree with its points' normals, so no generator can get it wrong. One with no area is dropped.
  void triangle(int a, int b, int c);
  void quad(int a, int b, int c, int d);
  // Joins the `count` points from `first` to the `count` points from `second`.
  void bridge(int first, int second, int count, bool closed);
  [[nodiscard]] int size() const { return static_cast<int>(points.size()); }
};

// How many pieces no longer than `step` a length needs: from 1 to 256.
int piecesOf(float length, float step);

}  // namespace kit
