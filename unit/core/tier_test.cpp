#include "core/tier.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using core::Tier;

TEST_CASE("Device hints give the first guess at a tier", "[tier]") {
  const auto [device, hints, expected] = GENERATE(table<std::string, core::DeviceHints, Tier>({
      {"forced in tests", {2, 2, "SwiftShader"}, Tier::Low},
      {"forced in tests, on a Mac", {2, 2, "Apple GPU"}, Tier::Low},
      {"cheap Android, 1 GB", {8, 1, "PowerVR Rogue GE8320"}, Tier::Low},
      {"cheap Android, 2 GB", {8, 2, "Mali-G52"}, Tier::Low},
      {"middling Android", {8, 4, "Adreno (TM) 610"}, Tier::Medium},
      {"flagship Android", {8, 8, "Adreno (TM) 750"}, Tier::High},
      {"desktop Chrome", {24, 32, "ANGLE (NVIDIA)"}, Tier::High},
      {"iPhone", {4, 0, "Apple GPU"}, Tier::High},
      {"Firefox", {4, 0, "Radeon R9 200 Series, or similar"}, Tier::Medium},
      {"Firefox on a Mac", {8, 0, "Apple M1, or similar"}, Tier::Medium},
      {"plain HTTP", {16, 0, "Adreno (TM) 750"}, Tier::Medium},
      {"two cores, memory unknown", {2, 0, "Apple GPU"}, Tier::Low},
      {"two cores, plenty of memory", {2, 16, ""}, Tier::Low},
      {"no hints at all", {0, 0, ""}, Tier::Medium},
  }));
  CAPTURE(device);
  const core::TierChoice choice = core::chooseTier(hints);
  CHECK(choice.tier == expected);
  CHECK_FALSE(choice.reason.empty());
}

TEST_CASE("Every tier is anti-aliased and capped, and only low lacks bloom", "[tier]") {
  for (const core::TierSettings& tier : core::kTiers) {
    CHECK(tier.samples > 1);
    CHECK(tier.pixelRatioCap <= 2);
    CHECK(tier.bloom == (tier.id != "low"));
  }
}
