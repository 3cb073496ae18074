// The flood and the light sets on the levels that ship, from everywhere that a player can stand.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "core/random.h"
#include "support/games.h"
#include "support/sweep.h"
#include "visibility/draw_list.h"

namespace {

game::Game& started(const std::string& id) {
  game::Game& game = support::loaded(id);
  game.start({.chapter = 154});
  return game;
}

struct Sightline {
  vec3 direction;
  std::vector<int> cells;
};

// Follows one ray from cell to cell. It shares nothing with the flood's rectangles.
std::vector<int> cellsAlong(const world::Level& level, vec3 eye, vec3 direction) {
  std::vector<int> cells{level.cellAt(eye)};
  for (size_t next = 0; next < cells.size(); ++next) {
    for (const int index : level.cells[cells[next]].portals) {
      const world::Portal& portal = level.portals[index];
      const float speed = direction[portal.axis];
      if (speed == 0 || (speed > 0) != (portal.cells[0] == cells[next])) continue;
      const vec3 crossing = eye + direction * ((portal.opening.min - eye)[portal.axis] / speed);
      if (portal.opening.distance(crossing) < 1e-4F) cells.push_back(portal.beyond(cells[next]));
    }
  }
  return cells;
}

// Through the middle and the very corners of every portal, where a flood that is too tight goes wrong first.
std::vector<Sightline> sightlinesFrom(const world::Level& level, vec3 eye) {
  std::vector<Sightline> lines;
  for (const world::Portal& portal : level.portals) {
    for (const vec3 corner : portal.corners()) {
      for (const float inward : {0.002F, 0.7F}) {
        const vec3 direction = glm::mix(corner, portal.opening.center(), inward) - eye;
        std::vector<int> cells = cellsAlong(level, eye, direction);
        const auto reached = [&](int cell) { return std::ranges::find(cells, cell) != cells.end(); };
        if (reached(portal.cells[0]) && reached(portal.cells[1]))
          lines.push_back({direction, std::move(cells)});
      }
    }
  }
  return lines;
}

struct Viewer {
  std::unique_ptr<scene::Frame> frame = std::make_unique<scene::Frame>();
  std::unique_ptr<visibility::Flood> flood = std::make_unique<visibility::Flood>();

  // The first cell that a sightline on the screen passes through and the flood misses.
  [[nodiscard]] std::string missed(const scene::Camera& camera, const std::vector<Sightline>& lines) const {
    frame->camera = camera;
    flood->run(*frame);
    const mat4 clipFromOffset = camera.clipFromOffset();
    for (const auto& [direction, cells] : lines) {
      const auto unseen = std::ranges::find_if(cells, [&](int cell) { return !flood->sees(cell); });
      if (unseen == cells.end()) continue;
      const vec4 clip = clipFromOffset * vec4(direction, 1);
      if (std::abs(clip.x) < clip.w && std::abs(clip.y) < clip.w)
        return frame->stage->level.cells[*unseen].id;
    }
    return "";
  }
};

}  // namespace

TEST_CASE("The flood misses nothing, in 2-degree steps at four pitches", "[visibility][sweep]") {
  const std::string id = GENERATE("ship", "hub");
  const game::Game& game = started(id);
  const world::Level& level = game.stage().level;
  const Viewer viewer;
  viewer.frame->reset(game.stage(), {}, 0, 1);
  const std::vector<vec3> standpoints = game.standpoints();
  size_t seen = 0;
  size_t views = 0;
  for (size_t index = 0; index < standpoints.size(); index += support::sweep(7, 1)) {
    const vec3 eye = standpoints[index];
    REQUIRE(level.cellAt(eye) != world::kNoCell);
    const std::vector<Sightline> lines = sightlinesFrom(level, eye);
    REQUIRE_FALSE(lines.empty());
    for (const float pitch : {-60.0F, -25.0F, 0.0F, 35.0F}) {
      for (int heading = 0; heading < 360; heading += 2, ++views) {
        const vec3 gaze = core::lifted(
            core::forward(core::radians(static_cast<float>(heading))) * core::cos(core::radians(pitch)),
            core::sin(core::radians(pitch)));
        const std::string missed =
            viewer.missed({eye, eye + gaze, 1.3F, index % 2 == 0 ? 0.46F : 2.16F}, lines);
        if (!missed.empty())
          FAIL(id << ": standpoint " << index << ", heading " << heading << ", pitch " << pitch << " misses "
                  << missed);
        for (int cell = 0; cell < std::ssize(level.cells); ++cell) seen += viewer.flood->sees(cell) ? 1 : 0;
      }
    }
  }
  CAPTURE(id, standpoints.size(), views);
  CHECK(seen < 3 * views);
}

TEST_CASE("Down the stair and up again, the flood starts each tick from the eye's own cell",
          "[visibility][sweep]") {
  const std::string id = GENERATE("ship", "hub");
  game::Game& game = started(id);
  const world::Level& level = game.stage().level;
  const Viewer viewer;
  const vec3 top = game.playerPosition();
  const std::vector<vec3> standpoints = game.standpoints();
  const vec3 foot = *std::ranges::min_element(standpoints, {}, [&](vec3 point) {
    return std::pair(point.y, glm::distance(point, top));
  }) - vec3(0, 1.5F, 0);
  REQUIRE(foot.y < top.y - 2);

  for (const vec3 goal : {foot, top}) {
    std::set<int> roots;
    int ticks = 0;
    vec3 before = game.playerPosition();
    while (const auto command = game.commandToward(goal)) {
      REQUIRE(++ticks < core::ticks(30));
      game.tick(*command);
      REQUIRE(std::abs(game.playerPosition().y - before.y) < 0.1F);
      before = game.playerPosition();
      scene::Camera camera = game.camera(1, {});
      camera.aspect = 0.46F;
      viewer.frame->reset(game.stage(), camera, ticks, 1);
      CAPTURE(id, ticks);
      REQUIRE(level.cellAt(camera.eye) != world::kNoCell);
      REQUIRE(viewer.missed(camera, sightlinesFrom(level, camera.eye)).empty());
      REQUIRE(level.cells[viewer.flood->root()].bounds.contains(camera.eye));
      roots.insert(viewer.flood->root());
    }
    CHECK(std::abs(game.playerPosition().y - goal.y) < 0.2F);
    CHECK(roots.size() >= 2);
  }
}

TEST_CASE("The hub has exactly the lights asked for, at one density, and drops none", "[visibility][hub]") {
  CHECK(started("hub").stage().lights.size() == 401);
  for (const int lights : {1, 200, support::sweep(777, 4096)}) {
    const game::Loaded hub = hub::load(support::assets(), lights);
    INFO(hub.error().message);
    REQUIRE(hub);
    const scene::Stage& stage = (*hub)->stage();
    CHECK(std::ssize(stage.lights) == lights);
    CHECK(stage.droppedLights == 0);
    if (lights > 401) CHECK(std::abs(std::ssize(stage.level.cells) - lights / 6) < 8);
  }
}

TEST_CASE("However the hub is walked, its camera stays indoors and above the ground", "[visibility][hub]") {
  game::Game& game = started("hub");
  const world::Level& level = game.stage().level;
  core::Random random(9);
  for (const vec3 start : {vec3(-5, 0, 8), vec3(0, 0, 8), vec3(5, 0, 8), vec3(-7, 0, 16), vec3(-8, 0, 4)}) {
    game.place(start);
    input::Command command;
    for (int tick = 0; tick < 2400; ++tick) {
      if (tick % 30 == 0) command.move = input::Stick::from(vec2(random.spread()) * 2.0F);
      if (tick % 45 == 0) command.look = input::Turn::from(vec2(random.spread()) * 0.15F);
      game.tick(command);
      const vec3 eye = game.camera(1, {}).eye;
      CAPTURE(start.x, tick);
      REQUIRE(level.cellAt(eye) != world::kNoCell);
      REQUIRE(eye.y > level.groundAt(core::flat(eye)) + 0.15F);
    }
  }
}
