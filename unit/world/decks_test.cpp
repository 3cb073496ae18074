#include <catch2/catch_test_macros.hpp>

#include "core/random.h"
#include "support/test_level.h"
#include "world/navigator.h"

namespace {

// A gallery with an open side, over one end of a hall, and a stair down half of its width.
world::Level gallery() {
  return {.cells = {{"hall", {{0, -2, 0}, {12, 0, 4}}}, {"gallery", {{0, 0, 0}, {4, 3, 4}}}},
          .slopes = {{{4, 0, 1}, {8, -2, 1}, 2}}};
}

constexpr world::Body kBody;

}  // namespace

TEST_CASE("The ground is the top floor or slope", "[world]") {
  const world::Level level = gallery();
  CHECK(level.groundAt({2, 2}) == 0);
  CHECK(level.groundAt({6, 1}) == -1);
  CHECK(level.groundAt({6, 3}) == -2);
}

TEST_CASE("A path between decks takes the stair, and nobody walks off or up a ledge", "[world]") {
  const world::Level level = gallery();
  const world::Navigator walks(level, kBody, 0.2F, {1, 3});
  for (const auto& [from, to] : {std::pair(vec2(3, 3), vec2(5, 3)), std::pair(vec2(5, 3), vec2(3, 3))}) {
    world::Path path = walks.plan(from, to);
    vec2 at = from;
    for (int tick = 0; tick < 600; ++tick)
      at = world::walk(level, kBody, at, world::steerAlong(path, at, 0.05F) * 0.04F);
    CHECK(glm::distance(at, to) < 0.1F);
  }

  core::Random random(3);
  vec2 at(3.5F, 2);
  for (int trial = 0; trial < 400; ++trial) {
    const vec2 motion = vec2(random.spread()) * 0.05F;
    for (int tick = 0; tick < 20; ++tick) {
      const vec2 next = glm::clamp(world::walk(level, kBody, at, motion), vec2(3, 1), vec2(6, 3));
      REQUIRE(std::abs(level.groundAt(next) - level.groundAt(at)) < 0.35F);
      at = next;
    }
  }
}

TEST_CASE("A slope that is askew or too steep is refused with its place", "[world]") {
  for (const std::string to : {"[3, 1, 3]", "[1, 2.5, 2]"}) {
    const auto stage = support::stageFrom(
        support::gridOfRooms(1, 1) + R"(, "slopes": [{"from": [1, 0, 1], "width": 1, "to": )" + to + "}]");
    REQUIRE_FALSE(stage);
    CHECK(stage.error().message.starts_with("test/level.json: slopes[0].to: "));
  }
}
