#include <catch2/catch_test_macros.hpp>

#include "core/random.h"
#include "world/navigator.h"

namespace {

// A walled yard, 20 m square, strewn with posts and crates.
world::Level yard(core::Random& random) {
  world::Level level;
  level.cells.push_back({"yard", {{-10, 0, -10}, {10, 3, 10}}});
  for (int side = 0; side < 4; ++side) {
    const vec2 out = core::forward(static_cast<float>(side) * core::kPi / 2);
    level.solids.push_back({out * 10.0F, {0.01F, 10}, out, 0, 0, 3});
  }
  for (int index = 0; index < 24; ++index) {
    const vec3 place = random.spread();
    const vec3 size = glm::abs(random.spread());
    if (glm::length(core::flat(place)) < 0.35F) continue;
    level.solids.push_back({core::flat(place) * 9.0F, index % 2 == 0 ? vec2(size) * 1.5F : vec2(0),
                            core::forward(place.y * 3), index % 2 == 0 ? 0 : size.z, 0, 2});
  }
  return level;
}

}  // namespace

TEST_CASE("No push puts a body into a solid or through a wall", "[world]") {
  core::Random random(11);
  const world::Body body;
  for (int trial = 0; trial < 10; ++trial) {
    const world::Level level = yard(random);
    vec2 position(0);
    float travelled = 0;
    for (int push = 0; push < 300; ++push) {
      const vec2 next = world::slide(level.solids, body, position, core::flat(random.spread()) * 3.0F);
      travelled += glm::distance(position, next);
      position = next;
      REQUIRE(world::clearance(level.solids, body, position) > -1e-3F);
      REQUIRE(level.cellAt(core::lifted(position, 1)) == 0);
    }
    CHECK(travelled > 200);
  }
}

TEST_CASE("A body that follows a planned walk arrives", "[world]") {
  core::Random random(12);
  const world::Body body;
  for (int trial = 0; trial < 6; ++trial) {
    const world::Level level = yard(random);
    const world::Navigator navigator(level, body, 0.25F, {0, 0});
    vec2 position(0);
    for (int walk = 0; walk < 8; ++walk) {
      const vec2 wanted = core::flat(random.spread()) * 11.0F;
      world::Path path = navigator.plan(position, wanted);
      for (int tick = 0; tick < 1500 && !path.empty(); ++tick) {
        position =
            world::slide(level.solids, body, position, world::steerAlong(path, position, 0.12F) * 0.06F);
      }
      CAPTURE(trial, walk);
      REQUIRE(glm::distance(position, navigator.nearestWalkable(wanted)) < 0.2F);
    }
  }
}

TEST_CASE("Sight stops where a solid starts", "[world]") {
  core::Random random(13);
  const world::Level level = yard(random);
  const auto inside = [&](vec3 point, float margin) {
    return world::clearance(level.solids, {margin, point.y - margin, point.y + margin}, core::flat(point)) <
           0;
  };
  int blocked = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const vec3 from(0, 2.5F, 0);
    const vec3 to = random.spread() * vec3(9, 1, 9) + vec3(0, 1.2F, 0);
    const float share = world::sightShare(level.solids, from, to);
    for (int step = 0; step < 40; ++step) {
      REQUIRE_FALSE(inside(glm::mix(from, to, share * static_cast<float>(step) / 41), 0));
    }
    if (share < 1) REQUIRE(inside(glm::mix(from, to, share), 1e-3F));
    blocked += share < 1 ? 1 : 0;
  }
  CHECK(blocked > 20);
}
