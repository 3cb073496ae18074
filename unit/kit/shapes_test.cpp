#include "kit/shapes/shapes.h"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "core/random.h"

using Catch::Approx;

namespace {

// Positive for a surface wound outward. It is the same from every origin only when the surface is closed.
float volumeFrom(const kit::Mesh& mesh, vec3 origin) {
  float volume = 0;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](size_t index) {
      return mesh.points[mesh.indices[first + index]].position - origin;
    };
    volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

void checkSolid(const kit::Mesh& mesh, float volume, double tolerance) {
  CHECK(volumeFrom(mesh, vec3(0)) == Approx(volume).epsilon(tolerance));
  CHECK(volumeFrom(mesh, {3, -4, 5}) == Approx(volumeFrom(mesh, vec3(0))).epsilon(2e-3));
  CHECK(std::ranges::all_of(
      mesh.points, [](const auto& point) { return std::abs(glm::length(point.normal) - 1) < 1e-3F; }));
}

}  // namespace

TEST_CASE("Every generator makes a closed solid, wound outward, of the right size", "[kit]") {
  core::Random random(31);
  for (int trial = 0; trial < 20; ++trial) {
    const vec3 size = random.spread() + 2.0F;
    const float step = random.between(0.3F, 3);
    const float bevel = trial % 2 == 0 ? 0.03F : 0;
    CAPTURE(trial);
    checkSolid(kit::bevelledBox(size, bevel, step), size.x * size.y * size.z, 0.01);
    checkSolid(kit::lathe({{0, 0}, {size.x, 0}, {size.x, size.y}, {0, size.y}}, 32, step),
               core::kPi * size.x * size.x * size.y, 0.01);
    checkSolid(kit::tube({{vec3(0), {size.x, 0, 0}, {size.x, size.y, 0}, size}, {0.2F}, 16, 0.4F, 0, step}),
               core::kPi * 0.04F * (size.x + size.y + size.z - 0.3F), 0.08);
    std::vector<vec2> ell{{0, 0}, {size.x + 1, 0}, {size.x + 1, 1}, {1, 1}, {1, size.y + 1}, {0, size.y + 1}};
    if (trial % 4 < 2) std::ranges::reverse(ell);
    checkSolid(kit::extrude(ell, size.z, bevel), (size.x + size.y + 1) * size.z, 0.01);
  }
  checkSolid(kit::ball(32), 4 * core::kPi / 3, 0.02);
}
