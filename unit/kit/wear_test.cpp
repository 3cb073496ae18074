#include <catch2/catch_test_macros.hpp>

#include "support/test_level.h"

namespace {

constexpr auto kPalette = R"({"paint": {"color": "#ffffff", "aged": "#ffff00", "gloss": 0.8, "rusts": 1},
                             "path": {"color": "#000000", "aged": "#ffffff", "scuffs": 1},
                             "tube": {"color": "#ffffff", "glow": 2, "lamp": true}})";

core::Result<scene::Stage> roomWith(const std::string& parts) {
  return support::stageFrom(support::gridOfRooms(1, 1) + R"(, "parts": [)" + parts + "]", "{}", kPalette);
}

const scene::Vertex& vertexNear(const scene::Stage& stage, vec3 point) {
  return *std::ranges::min_element(
      stage.vertices, {}, [&](const scene::Vertex& each) { return glm::distance(each.position, point); });
}

}  // namespace

TEST_CASE("Age yellows paint, dulls it, rusts it from below, wears a path, and can be undone", "[kit]") {
  auto stage = roomWith(R"({"sheet": [3, 3], "at": [2, 1.4, 2], "step": 0.5, "material": "path"})");
  REQUIRE(stage);
  const std::vector<scene::Vertex> fresh = stage->vertices;
  const scene::Vertex& low = vertexNear(*stage, {0, 0, 2});
  const scene::Vertex& high = vertexNear(*stage, {0, 3, 2});
  CHECK(low.surface[3] == 0);

  scene::setAge(*stage, 1);
  CHECK(low.color[2] == 0);
  CHECK(low.surface[2] < 80);
  CHECK(low.surface[3] > 3 * high.surface[3]);
  CHECK(vertexNear(*stage, {2, 1.4F, 2}).color[0] == 255);
  CHECK(vertexNear(*stage, {2, 1.4F, 1}).color[0] == 0);
  scene::setAge(*stage, 0.5F);
  CHECK(low.color[2] == 128);

  scene::setAge(*stage, 0);
  CHECK(std::ranges::equal(fresh, stage->vertices, [](const scene::Vertex& a, const scene::Vertex& b) {
    return a.position == b.position && a.color == b.color && a.surface == b.surface;
  }));
}

TEST_CASE("A part is there only between its ages, and leaves no shade behind", "[kit]") {
  const std::string crate = R"({"box": [1, 1, 1], "at": [2, 0.6, 2], "age": [0.5, 0.75], "material": "path")";
  auto stage = roomWith(crate + "}");
  REQUIRE(stage);
  for (const auto& [age, there] : {std::pair(0.0F, false), {0.5F, true}, {0.75F, true}, {1.0F, false}}) {
    scene::setAge(*stage, age);
    CHECK((glm::distance(vertexNear(*stage, {2, 1, 2}).position, vec3(2, 1, 2)) < 0.8F) == there);
  }
  scene::setAge(*stage, 0);
  CHECK(vertexNear(*stage, {2, 0, 2}).color[3] == 255);
  CHECK_FALSE(roomWith(crate + R"(, "solid": true})"));
}

TEST_CASE("A lamp's face takes the whole light of its own lamp and of no other", "[kit]") {
  const auto stage = roomWith(
      R"({"copies": [[1, 2, 2], [3, 2, 2]], "ball": 0.1, "material": "tube", "light": {"color": "#ffffff", "range": 5}})");
  REQUIRE(stage);
  for (const int slot : {0, 1}) {
    const scene::Vertex& face = vertexNear(*stage, stage->lights[stage->chunks[0].lights[slot]].position);
    CHECK(face.links[slot] == 255);
    CHECK(face.links[1 - slot] == 0);
  }
}
