#include "ship/sim/job.h"

#include <catch2/generators/catch_generators_range.hpp>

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

TEST_CASE("Foam dimples only once the crack's own patch is covered", "[ship]") {
  Bench bench{{.task = Task::Foam, .glove = {-1, 0}, .crack = 0.57F}};
  for (int wipe = 0; wipe < 8; ++wipe) bench.swipe({wipe % 2 == 0 ? 0.4F : -0.4F, 0}, 1);
  CHECK(bench.job.foam[0] == 1);
  CHECK_FALSE(bench.done);
  for (int wipe = 0; wipe < 8; ++wipe) bench.swipe({wipe / 2 % 2 == 0 ? 0.6F : -0.6F, 0}, 1);
  CHECK(bench.done);
}

TEST_CASE("A clamp closes only over the crack, and only while it is squeezed", "[ship]") {
  const auto [slide, holds] = GENERATE(std::pair(0.6F, true), std::pair(0.6F, false), std::pair(0.2F, true));
  Bench bench{{.task = Task::Clamp, .glove = {-1, 0}}};
  for (int tick = 0; tick < 120; ++tick) holds || tick == 0 ? bench.touch({slide, 0}) : bench.give({});
  CHECK(bench.done == (holds && slide == 0.6F));
}

TEST_CASE("A pump starts only if the primer is let go in the green", "[ship]") {
  const auto [held, starts] = GENERATE(std::pair(60, false), std::pair(105, false), std::pair(132, true),
                                       std::pair(165, false), std::pair(204, true));
  Bench bench{{Task::Prime}};
  bench.give(testing::pressing(Button::Touching), held);
  bench.give({}, 5);
  CHECK(bench.done == starts);
}

TEST_CASE("Scale yields to rubbing and not to leaning, and the last tenth goes by itself", "[ship]") {
  Bench bench{{Task::Scrub}};
  bench.give({.move = input::Stick::from({1, 0})}, 600);
  CHECK(bench.job.progress < 0.1F);
  for (float way = -0.5F; bench.job.progress < kShattersAt; way = -way) bench.swipe({way, 0}, 1);
  CHECK_FALSE(bench.done);
  bench.give({}, 30);
  CHECK(bench.done);
}

TEST_CASE("A trap is filled to the line, and spills past it", "[ship]") {
  const auto [held, fills] = GENERATE(std::pair(90, false), std::pair(170, true), std::pair(215, false));
  Bench bench{{Task::Pour}};
  for (int tick = 0; tick < held; ++tick) bench.touch({0, -glm::min(0.03F * static_cast<float>(tick), 0.6F)});
  bench.give({}, 40);
  CHECK(bench.done == fills);
  CHECK(bench.slips == (held > 200 ? 1 : 0));
}

TEST_CASE("The tank's wheel turns either way", "[ship]") {
  Bench bench{{Task::Crank}};
  bench.circle(GENERATE(2.3F, -2.3F), 0.3F, 40);
  CHECK(bench.done);
}

TEST_CASE("No job but tape does itself", "[ship]") {
  Bench bench{{static_cast<Task>(GENERATE(range(0, static_cast<int>(kTaskNames.size()))))}};
  bench.give({}, core::ticks(20));
  CHECK(bench.done == (bench.job.task == Task::Tape));
}

TEST_CASE("Every job can be done with a stick and one button", "[ship]") {
  Bench bench{{static_cast<Task>(GENERATE(range(0, static_cast<int>(kTaskNames.size()))))}};
  for (int tick = 0; tick < core::ticks(8); ++tick) bench.give(practisedHand(bench.job));
  CHECK(bench.done);
}
