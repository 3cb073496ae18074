#include <catch2/catch_approx.hpp>

#include "ship/fixture.h"

using Catch::Approx;
using namespace ship;

namespace {

// The main at each tick, with a flush attempted every 3 s.
std::vector<float> trace(int pumps, float leaks, float seconds) {
  const Plant& plant = testing::rules().day.plant;
  Vacuum vacuum{.main = 16};
  std::vector<float> readings;
  for (int tick = 1; tick <= core::ticks(seconds); ++tick) {
    vacuum.tick(plant, pumps, leaks);
    if (tick % core::ticks(3) == 0) vacuum.flush(plant);
    readings.push_back(vacuum.main);
  }
  return readings;
}

float stuckValve() { return testing::rules().day.plant.stuckValveLeak; }

}  // namespace

TEST_CASE("A sound main saws between the pumps' cut-in and cut-out", "[ship]") {
  const auto [least, most] = std::ranges::minmax(trace(2, 0, 180));
  CHECK(least == Approx(13.8).margin(0.21));
  CHECK(most == Approx(18).margin(0.01));
}

TEST_CASE("A stuck valve takes 16 to 12 in about 19 s, and settles near 10", "[ship]") {
  const std::vector<float> readings = trace(2, stuckValve(), 180);
  const auto failing = std::ranges::find_if(readings, [](float main) { return main < 12; });
  CHECK(static_cast<float>(failing - readings.begin()) / 60 == Approx(19).margin(1.5));
  CHECK(readings.back() == Approx(10).margin(0.5));
}

TEST_CASE("With one pump, a stuck valve settles under 6", "[ship]") {
  const std::vector<float> readings = trace(1, stuckValve(), 180);
  CHECK(*std::max_element(readings.end() - core::ticks(20), readings.end()) < 6);
}

TEST_CASE("A flush fails under 12, and costs 0.4 either way", "[ship]") {
  Vacuum vacuum{.main = 12.1F, .tank = 0.5F};
  CHECK(vacuum.flush(testing::rules().day.plant));
  const float tank = vacuum.tank;
  CHECK(tank > 0.5F);
  CHECK_FALSE(vacuum.flush(testing::rules().day.plant));
  CHECK(vacuum.main == Approx(11.3));
  CHECK(vacuum.tank == tank);
}
