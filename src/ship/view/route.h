// The line of a pipe, for whatever travels along it.
#pragma once

#include <vector>

#include "core/math.h"

namespace ship {

struct Route {
  std::vector<vec3> corners;
  // Where the branch joins the main, as a distance along it.
  float branchLength = 0;

  [[nodiscard]] float length() const;
  [[nodiscard]] vec3 at(float distance) const;
  [[nodiscard]] vec3 directionAt(float distance) const;
  // How far along it the point nearest to `point` is.
  [[nodiscard]] float distanceTo(vec3 point) const;
};

// The shortest way through the pipes from a point on one route to a point on another, against the flow where
// it must be.
class Crossing {
 public:
  Crossing(const Route& first, vec3 from, const Route& second, vec3 to);

  [[nodiscard]] float length() const { return std::abs(leaves_ - start_) + std::abs(end_ - joins_); }
  [[nodiscard]] vec3 at(float distance) const;

 private:
  const Route* first_;
  const Route* second_;
  // Along the first, then along the second.
  float start_;
  float leaves_;
  float end_;
  float joins_;
};

}  // namespace ship
