#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "corner/support.h"

namespace corner::test {

TEST_CASE("Autoplay finishes the evening", "[corner]") {
  const int seed = GENERATE(range(1, 5));
  CAPTURE(seed);
  CHECK(Play(seed).finishes(240));
}

TEST_CASE("Doing nothing on the corner gets nothing done, and nobody caught", "[corner]") {
  Play play;
  play.wait(120);
  CHECK(play.tasksDone() == 0);
  CHECK(play.state.timesCaught == 0);
}

TEST_CASE("The same seed and commands give the same evening", "[corner]") {
  const auto hashAfter = [](uint32_t seed, uint32_t playerSeed) {
    Play play(seed);
    RandomPlayer player(playerSeed);
    for (int tick = 0; tick < 900; ++tick) play.tick(player.next());
    return play.state.hash();
  };
  CHECK(hashAfter(1, 1) == hashAfter(1, 1));
  CHECK(hashAfter(1, 1) != hashAfter(2, 1));
  CHECK(hashAfter(1, 1) != hashAfter(1, 2));
}

TEST_CASE("After random play nobody is stuck, nothing is lost, and the evening can be finished", "[corner]") {
  const int seed = GENERATE(range(1, 7));
  CAPTURE(seed);
  Play play(seed);
  RandomPlayer player(seed);
  core::Random random(seed);
  const auto& solids = content().stage.level.solids;
  const auto isFree = [&](vec2 point) {
    return world::clearance(solids, kBody, point) > -0.02F &&
           glm::distance(play.ground.standable(point), point) < 1.5F;
  };
  for (int second = 0; second < 100; ++second) {
    // A random walk would soon leave everything of interest behind.
    if (second % 10 == 0) play.placeRaccoon(play.positionOf(random.below(play.state.props.size())));
    for (int tick = 0; tick < core::kTicksPerSecond; ++tick) play.tick(player.next());
    CAPTURE(second);
    REQUIRE((play.state.raccoon.mode == Raccoon::Mode::InBin || isFree(play.state.raccoon.position)));
    for (const Prop& prop : play.state.props)
      REQUIRE((prop.place != Prop::Place::Loose || isFree(prop.position)));
    for (const Official& official : play.state.officials) {
      REQUIRE(isFree(official.position));
      REQUIRE(official.ticks < core::ticks(35));
    }
  }
  CHECK(play.finishes(300));
}

}  // namespace corner::test
