#include <catch2/catch_test_macros.hpp>
#include <memory>

#include "core/random.h"
#include "support/test_level.h"
#include "visibility/draw_list.h"

namespace {

struct Viewer {
  const scene::Stage& stage;
  std::unique_ptr<scene::Frame> frame = std::make_unique<scene::Frame>();
  std::unique_ptr<visibility::DrawList> list = std::make_unique<visibility::DrawList>();

  // The names of the cells in view.
  std::string look(vec3 eye, vec3 target, int closedPortal = -1, bool culling = true) const {
    frame->reset(stage, {eye, target, 1.3F, 0.8F}, 0, 1);
    if (closedPortal >= 0) frame->closedPortals.set(closedPortal);
    list->build(*frame, culling);
    std::vector<std::string> seen;
    for (int cell = 0; cell < std::ssize(stage.level.cells); ++cell) {
      if (list->flood.sees(cell)) seen.push_back(stage.level.cells[cell].id);
    }
    return core::listNames(seen);
  }
};

}  // namespace

TEST_CASE("The flood goes where the eye can see, and stops at walls and closed doors", "[visibility]") {
  const auto stage = support::stageFrom(support::gridOfRooms(3, 1));
  REQUIRE(stage);
  const Viewer viewer{*stage};
  CHECK(viewer.look({1, 1.5F, 2}, {9, 1.5F, 2}) == "0-0, 1-0, 2-0");
  CHECK(viewer.look({1, 1.5F, 2}, {0, 1.5F, 2}) == "0-0");
  CHECK(viewer.look({3, 1.5F, 0.3F}, {4, 1.5F, 2}) == "0-0, 1-0");
  CHECK(viewer.look({1, 1.5F, 2}, {9, 1.5F, 2}, 1) == "0-0, 1-0");
  CHECK(viewer.look({1, 1.5F, 2}, {0, 1.5F, 2}, -1, false) == "0-0");
  CHECK(viewer.list->scenery.size() == 1);
  CHECK(viewer.list->unculledScenery.size() == 2);
  CHECK(viewer.look({1, 50, 2}, {0, 0, 2}) == "0-0, 1-0, 2-0");
  CHECK_FALSE(viewer.list->flood.seesOutdoors());

  for (const auto& [x, root] : {std::pair(3.999F, 0), std::pair(4.001F, 1), std::pair(3.999F, 0)}) {
    viewer.look({x, 1.5F, 2}, {x, 1.5F, 3});
    CHECK(viewer.list->flood.root() == root);
  }
}

TEST_CASE("Whatever a ray from the eye meets is in the draw list", "[visibility]") {
  // The pipe is one long piece, so its triangles belong to one room and lie in three.
  const auto stage = support::stageFrom(support::gridOfRooms(3, 2) + R"(, "parts": [
      {"tube": [[0, 2.4, 0.6], [12, 2.4, 0.6]], "radius": 0.4, "step": 99, "material": "paint"}])");
  REQUIRE(stage);
  const Viewer viewer{*stage};
  core::Random random(51);
  int culled = 0;
  for (int trial = 0; trial < 250; ++trial) {
    // Every third eye stands in a doorway, on or beside the portal's plane.
    const vec3 spread = random.spread();
    const vec3 room(2 + 4 * random.below(3), 1.2F, 2 + 4 * (trial % 2));
    const vec3 eye = trial % 3 == 0
                         ? vec3(4, 1.2F, room.z) + spread * vec3(trial % 2 == 0 ? 0 : 0.3F, 0.3F, 0.3F)
                         : room + spread * vec3(1.6F, 0.6F, 1.6F);
    viewer.look(eye, eye + random.spread() * vec3(1, 0.4F, 1));
    culled += 6 - viewer.list->scenery.size();
    const vec3 ray = viewer.frame->camera.rayThrough(vec2(random.spread()) * 0.5F + 0.5F);
    const int triangle = support::castRay(*stage, eye, ray).triangle;
    CAPTURE(trial);
    REQUIRE(std::ranges::any_of(viewer.list->scenery, [&](const visibility::SceneryDraw& draw) {
      return triangle >= draw.indices.first && triangle < draw.indices.first + draw.indices.count;
    }));
  }
  CHECK(culled > 250);
}

TEST_CASE("There is no cap on lights across cells, and each takes those that reach it", "[visibility]") {
  const auto stage = support::stageFrom(support::gridOfRooms(6, 6) + R"(, "parts": [
      {"at": [1.5, 2.5, 1.5], "light": {"color": "#ffffff", "range": 1.2}, "repeat": [
        {"count": 2, "step": [1, 0, 0]}, {"count": 2, "step": [0, 0, 1]},
        {"count": 6, "step": [4, 0, 0]}, {"count": 6, "step": [0, 0, 4]}]},
      {"id": "by-door", "at": [3.5, 1, 2], "light": {"color": "#ffffff", "range": 1}},
      {"id": "by-wall", "at": [3.9, 1, 0.1], "light": {"color": "#ffffff", "range": 1}}])");
  REQUIRE(stage);
  CHECK(stage->lights.size() == 146);
  CHECK(stage->droppedLights == 0);
  for (size_t cell = 0; cell < 36; ++cell)
    CHECK(stage->chunks[cell].lights.size() == (cell < 2 ? 6 - static_cast<int>(cell) : 4));
  CHECK(stage->chunks[1].lights.contains(core::indexOf(stage->lights, "by-door")));

  const scene::Light& light = stage->lights[0];
  CHECK(light.reaching(light.position + vec3(0, 0, light.range * 1.0001F)) == 0);
  CHECK(light.reaching(light.position + vec3(0, 0, light.range * 0.99F)) < 1e-3F);
}
