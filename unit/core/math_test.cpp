#include "core/math.h"

#include <catch2/catch_test_macros.hpp>

#include "core/hash.h"
#include "core/tick_clock.h"
#include "core/transform.h"

TEST_CASE("Our trigonometry agrees with the library's", "[math]") {
  core::Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const float angle = random.between(-20, 20);
    const vec3 point = random.spread();
    CAPTURE(angle, point.x, point.y);
    REQUIRE(std::abs(core::sin(angle) - std::sin(angle)) < 4e-6F);
    REQUIRE(std::abs(core::cos(angle) - std::cos(angle)) < 4e-6F);
    REQUIRE(std::abs(core::atan2(point.y, point.x) - std::atan2(point.y, point.x)) < 4e-6F);
  }
  CHECK(core::atan2(0, 0) == 0);
}

TEST_CASE("A heading means the same to vectors and to matrices", "[math]") {
  for (const float heading : {0.0F, 1.0F, -2.5F}) {
    const vec3 ahead = core::direction(core::placed(vec3(3), heading), {0, 0, 1});
    CHECK(glm::distance(core::flat(ahead), core::forward(heading)) < 1e-5F);
    CHECK(std::abs(core::headingOf(core::flat(ahead)) - heading) < 1e-5F);
    CHECK(glm::distance(core::rightOf(core::flat(ahead)), core::flat(glm::cross(ahead, core::kUp))) < 1e-5F);
  }
}

TEST_CASE("Random numbers stay in range and fill it evenly", "[math]") {
  core::Random random(7);
  std::array<int, 6> counts{};
  for (int trial = 0; trial < 60000; ++trial) ++counts.at(random.below(6));
  for (const int count : counts) CHECK(std::abs(count - 10000) < 400);
}

TEST_CASE("A hash notices order, and every field", "[math]") {
  const auto hashOf = [](auto... values) {
    core::Hash hash;
    hash.add(values...);
    return hash.value();
  };
  CHECK(hashOf(1, 2) != hashOf(2, 1));
  CHECK(hashOf(0) != hashOf(0, 0));
  CHECK(hashOf(vec3(1, 2, 3)) != hashOf(vec3(1, 2, 3.0000005F)));
  CHECK(hashOf(vec2(1, 2)) == hashOf(1.0F, 2.0F));
}

TEST_CASE("Game speed is the same at every refresh rate", "[clock]") {
  for (const int hertz : {24, 30, 60, 90, 120, 144}) {
    core::TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame <= hertz * 10; ++frame) ticks += clock.advance(5000 + frame * 1000.0 / hertz);
    CAPTURE(hertz);
    CHECK(std::abs(ticks + static_cast<double>(clock.blend()) - 600) < 1e-3);
  }
}

TEST_CASE("A long gap or a pause is not made up for", "[clock]") {
  core::TickClock clock;
  clock.advance(0);
  CHECK(clock.advance(600'000) == 15);
  clock.hold();
  CHECK(clock.advance(600'200) == 0);
  CHECK(clock.advance(1) == 0);
}
