#include "ship/sim/job.h"

#include <catch2/generators/catch_generators.hpp>

#include "ship/fixture.h"

using namespace ship;
using input::Button;

namespace {

struct Bench {
  Job job;
  input::Command before;
  bool done = false;
  int slips = 0;

  void give(const input::Command& command, int ticks = 1) {
    for (int tick = 0; tick < ticks && !done; ++tick) {
      const Beat beat = job.advance(command, before);
      before = command;
      done = beat == Beat::Done;
      slips += beat == Beat::Slip ? 1 : 0;
    }
  }
  void touch(vec2 hand) {
    input::Command command = testing::pressing(Button::Touching);
    command.hand = input::Stick::from(hand);
    give(command);
  }
  // Clockwise for positive `turns`, from the top of the circle.
  void circle(float turns, float radius, int ticksPerTurn) {
    for (int tick = 0; tick < static_cast<int>(std::abs(turns) * static_cast<float>(ticksPerTurn)); ++tick) {
      const float angle =
          glm::sign(turns) * core::kTau * static_cast<float>(tick) / static_cast<float>(ticksPerTurn);
      touch((core::forward(angle) - vec2(0, 1)) * radius);
    }
  }
  void swipe(vec2 by, int rest) {
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) touch(by * share);
    give({}, rest);
  }
};

}  // namespace

TEST_CASE("Circles of any size and speed tighten a gland, if they stop in the band", "[ship]") {
  const float radius = GENERATE(0.13F, 0.3F, 0.7F);
  const int ticksPerTurn = GENERATE(15, 50, 150);
  Bench bench{{Task::Tighten}};
  bench.circle(2.5F, radius, ticksPerTurn);
  CHECK_FALSE(bench.done);
  bench.give({}, 10);
  CHECK(bench.done);
}

TEST_CASE("A wrench slips past the band, and does nothing short of it or backwards", "[ship]") {
  const float turns = GENERATE(1.5F, 3.2F, -2.5F);
  Bench bench{{Task::Tighten}};
  bench.circle(turns, 0.3F, 50);
  bench.give({}, 60);
  CHECK_FALSE(bench.done);
  CHECK(bench.slips == (turns > 3 ? 1 : 0));
  CHECK(bench.job.loosening == (turns < 0));
}

TEST_CASE("A gamepad's stick turns the wrench by going round", "[ship]") {
  Bench bench{{Task::Tighten}};
  for (int tick = 0; tick < 100; ++tick) {
    bench.give({.move = input::Stick::from(core::forward(core::kTau * static_cast<float>(tick) / 40))});
  }
  bench.give({}, 10);
  CHECK(bench.done);
}

TEST_CASE("Plunges count only on the rebound", "[ship]") {
  const auto [rest, clears] = GENERATE(std::pair(8, false), std::pair(40, true), std::pair(110, false));
  Bench bench{{Task::Plunge}};
  for (int plunge = 0; plunge < 3; ++plunge) bench.swipe({0, -0.4F}, rest);
  CHECK(bench.done == clears);
}

TEST_CASE("A hose is not caught by an idle glove, and escapes from one", "[ship]") {
  Bench bench{{.task = Task::Reseat, .idleFor = 60, .glove = {0, -0.1F}}};
  bench.give({}, 300);
  CHECK(bench.slips == 0);
  CHECK_FALSE(bench.job.caught);
  for (int tick = 0; tick < 300 && !bench.job.caught; ++tick) bench.touch({0, 0});
  REQUIRE(bench.job.caught);
  bench.give({}, 60);
  CHECK_FALSE(bench.job.caught);
}

TEST_CASE("Hauling alone does not free a snagged snake", "[ship]") {
  Bench bench{{Task::Haul}};
  for (int pull = 0; pull < 20; ++pull) bench.swipe({0, -0.7F}, 3);
  CHECK_FALSE(bench.done);
  CHECK(bench.job.wiggles > 0);
}

TEST_CASE("Every job can be done with a stick and one button", "[ship]") {
  Bench bench{{static_cast<Task>(GENERATE(0, 1, 2, 3, 4, 5, 6))}};
  for (int tick = 0; tick < core::ticks(8); ++tick) bench.give(practisedHand(bench.job));
  CHECK(bench.done);
}
