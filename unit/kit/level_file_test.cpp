#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/random.h"
#include "support/test_level.h"

using Catch::Matchers::ContainsSubstring;
using support::gridOfRooms;
using support::stageFrom;

namespace {

core::Result<scene::Stage> withParts(const std::string& parts, const std::string& models = "{}") {
  return stageFrom(gridOfRooms(2, 1) + R"(, "parts": [)" + parts + "]", models);
}

std::string complaint(const core::Result<scene::Stage>& stage) {
  return stage ? "accepted" : stage.error().message;
}

std::string edited(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("Rooms are watertight, doorways included", "[kit]") {
  const auto stage = stageFrom(gridOfRooms(2, 1));
  REQUIRE(stage);
  core::Random random(41);
  for (int trial = 0; trial < 700; ++trial) {
    const vec3 eye = vec3(trial % 2 == 0 ? 2 : 6, 1.5F, 2) + random.spread() * vec3(1.8F, 1.3F, 1.8F);
    // Mostly at the doorway and its frame, where a gap would be.
    const vec3 spread = random.spread();
    const vec3 direction =
        glm::normalize(trial % 5 == 0 ? spread : vec3(4, 1.15F, 2) + spread * vec3(0, 1.2F, 0.8F) - eye);
    CAPTURE(trial);
    REQUIRE(support::castRay(*stage, eye, direction).triangle >= 0);
  }
}

TEST_CASE("A doorway is clear of its wall, however coarse the wall's grid", "[kit]") {
  const auto stage = stageFrom(gridOfRooms(2, 1));
  REQUIRE(stage);
  core::Random random(42);
  for (int trial = 0; trial < 100; ++trial) {
    const vec3 eye = vec3(3, 1.15F, 2) + random.spread() * vec3(0, 0.75F, 0.4F);
    REQUIRE(support::castRay(*stage, eye, {1, 0, 0}).distance > 4.9F);
  }
}

TEST_CASE("Ids, solids and lights travel with the model that holds them", "[kit]") {
  const auto stage = withParts(
      R"({"use": "stall", "id": "s#", "at": [1, 0, 1], "turn": 90, "repeat": {"count": 2, "step": [0, 0, 2]}})",
      R"({"stall": [{"id": "lamp", "at": [0, 2, 1], "light": {"color": "#ffffff", "range": 1}},
                                             {"box": [1, 2, 0.5], "material": "paint", "solid": true}]})");
  REQUIRE(complaint(stage) == "accepted");
  CHECK(core::listNames(stage->level.markers) == "s1, s1.lamp, s2, s2.lamp");
  CHECK(glm::distance(stage->lights.at(1).position, {2, 2, 3}) < 1e-4F);
  CHECK(std::abs(stage->level.markers[2].heading - core::kPi / 2) < 1e-4F);
  CHECK(stage->level.solids.back().half == vec2(0.5F, 0.25F));
  CHECK(std::abs(stage->level.solids.back().across.y) > 0.999F);
}

TEST_CASE("A lamp lights its own room, and the next only through the doorway", "[kit]") {
  const auto stage = withParts(R"({"at": [2, 2, 2], "light": {"color": "#ffffff", "range": 9}})");
  REQUIRE(stage);
  const auto shareOnFloorNear = [&](float x, float z) {
    const auto distance = [&](const scene::Vertex& vertex) {
      return glm::distance(vertex.position, {x, 0, z});
    };
    return int{std::ranges::min(stage->vertices, {}, distance).links[0]};
  };
  CHECK(shareOnFloorNear(2, 2) > 150);
  CHECK(shareOnFloorNear(5.4F, 2) > 40);
  CHECK(shareOnFloorNear(4.7F, 0.6F) == 0);
}

TEST_CASE("A broken level is refused with its file, place and cause", "[kit]") {
  const auto refuses = [](const core::Result<scene::Stage>& stage, const std::string& cause) {
    CHECK_THAT(complaint(stage), ContainsSubstring(cause));
  };
  refuses(withParts(R"({"box": [1, 1, 1], "material": "pant"})"),
          "test/level.json: parts[0].material: expected one of paint, found \"pant\"");
  refuses(withParts(R"({"box": [1, 1, 1]})"), "parts[0].material: expected one of paint, found nothing");
  refuses(withParts(R"({"box": [1, -1, 1], "material": "paint"})"),
          "parts[0].box: expected sizes above zero");
  refuses(withParts(R"({"cube": [1, 1, 1]})"), "parts[0].cube: this key means nothing");
  refuses(withParts(R"({"tube": [[0, 0, 0]], "radius": 1, "material": "paint"})"),
          "tube: expected a list of at least 2");
  refuses(withParts(R"({"text": "aft", "size": 1, "material": "paint"})"),
          "has a character that the font lacks");
  refuses(withParts(R"({"id": "a"}, {"id": "a"})"), "parts[1].id: \"a\" already names something else");
  refuses(withParts(R"({"use": "loop"})", R"({"loop": [{"use": "loop"}]})"), "does a model use itself?");
  refuses(withParts("", R"({"unused": [{"ball": 1, "material": "gone"}]})"),
          "test/models/all.json: unused[0].material");
  refuses(withParts(R"({"repeat": [{"count": 100}, {"count": 100}]})"),
          "more than the limit of 4,096 copies");
  refuses(
      withParts(R"({"at": [1, 1, 1], "light": {"color": "#ffffff", "range": 1}, "repeat": {"count": 9}})"),
      "the cell \"0-0\" is reached by 9 lights");
  const std::string rooms = gridOfRooms(3, 1);
  refuses(stageFrom(edited(rooms, R"(["0-0", "1-0"])", R"(["0-0", "attic"])")),
          "portals[0].between[1]: expected one of 0-0, 1-0, 2-0");
  refuses(stageFrom(edited(rooms, R"(["0-0", "1-0"])", R"(["0-0", "2-0"])")),
          "these two cells share no face");
  refuses(stageFrom(edited(rooms, "[4,1.15,2]", "[4,1.15,3.9]")),
          "portals[0].at: the opening does not lie within");
  refuses(stageFrom(edited(rooms, "[4,0,0]", "[3,0,0]")), "cells[1]: overlaps the cell \"0-0\"");
}
