#include "core/frame_stats.h"

#include <array>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

using Catch::Approx;

TEST_CASE("Frame figures follow their definitions", "[stats]") {
  const auto pixels = std::to_array<core::Pixel>(
      {{0, 0, 0, 255}, {40, 40, 40, 255}, {45, 20, 42, 255}, {255, 100, 0, 255}, {10, 10, 200, 255}});
  const core::FrameStats stats = core::measure(pixels);
  CHECK(stats.luma == Approx((0 + 40 + 26.9034 + 125.733 + 23.718) / 5));
  CHECK(stats.under40 == Approx(0.6));
  // Black does not count, and a tie is nobody's.
  CHECK(stats.minChannel == vec3(0, 0.25F, 0.25F));
}
