#include "ship/view/lighting.h"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <memory>

#include "core/color.h"
#include "kit/level_file.h"
#include "support/content.h"
#include "visibility/light_sets.h"

namespace ship {
namespace {

using Catch::Approx;
using core::luminance;

// The ship with its light sets, and without the bake.
const scene::Stage& stage() {
  static const scene::Stage loaded = [] {
    core::Reader reader(support::assets());
    scene::Stage result = kit::assembleLevel(reader, "ship").stage;
    visibility::chooseLightSets(result);
    return result;
  }();
  return loaded;
}

std::unique_ptr<scene::Frame> lit(const Mood& mood, std::string_view viewId = "passage") {
  core::Reader reader(support::assets());
  const scene::View& view = stage().views[core::indexOf(stage().views, viewId)];
  auto frame = std::make_unique<scene::Frame>();
  frame->reset(stage(), {view.eye, view.target, 1, 1}, 0, 0);
  Lighting(reader, stage()).apply(*frame, mood);
  return frame;
}

float shareOf(const scene::Frame& frame, int light) {
  return luminance(frame.lightColors[light]) / luminance(stage().lights[light].color);
}

bool isLantern(int light) { return stage().lights[light].id.find("lantern") != std::string::npos; }

constexpr float kInACut = 4.5F;

TEST_CASE("the tube's 8.7 s cycle has 1.74 s of trouble, and two cuts to 0.26", "[ship][light]") {
  for (const int cycle : {0, 1, 50}) {
    int troubled = 0;
    int dark = 0;
    int cuts = 0;
    float before = 1;
    for (int hundredth = 0; hundredth < 870; ++hundredth) {
      const float seconds = (static_cast<float>(cycle * 870 + hundredth) + 0.5F) / 100;
      const float signal = tubeSignal({.age = 1, .seconds = seconds});
      REQUIRE(signal >= 0.26F);
      REQUIRE(signal <= 1);
      troubled += signal < 1 ? 1 : 0;
      dark += signal == 0.26F ? 1 : 0;
      cuts += before - signal > 0.3F ? 1 : 0;
      before = signal;
    }
    CHECK(troubled == 174);
    CHECK(cuts == 2);
    CHECK(dark == 20);
  }
}

TEST_CASE("one tube dies, from day 154 on, and only sags under reduced motion", "[ship][light]") {
  const auto cutLights = [](int day, bool reducedMotion) {
    const auto frame =
        lit({.age = static_cast<float>(day - 9) / 277, .seconds = kInACut, .reducedMotion = reducedMotion});
    int count = 0;
    for (int light = 0; light < frame->lightColors.size(); ++light)
      count += !isLantern(light) && shareOf(*frame, light) < 0.5F ? 1 : 0;
    return count;
  };
  CHECK(cutLights(77, false) == 0);
  CHECK(cutLights(154, false) == 1);
  CHECK(cutLights(286, false) == 1);
  CHECK(cutLights(286, true) == 0);
}

TEST_CASE("exposure leans on the tube at half weight, held at 0.72, and only near it", "[ship][light]") {
  CHECK(exposureLean(1) == 1);
  CHECK(exposureLean(0.8F) == Approx(0.9));
  CHECK(lit({.age = 1, .seconds = kInACut})->look.exposure == Approx(stage().look.exposure * 0.86));
  CHECK(lit({.age = 1, .seconds = kInACut}, "berthing")->look.exposure == Approx(stage().look.exposure));
}

TEST_CASE("with age, lamps lose at most a fifth and the fill rises", "[ship][light]") {
  const auto fresh = lit({});
  const auto old = lit({.age = 1});
  for (int light = 0; light < old->lightColors.size(); ++light) {
    if (isLantern(light)) continue;
    INFO(stage().lights[light].id);
    CHECK(shareOf(*fresh, light) == Approx(1));
    CHECK(shareOf(*old, light) >= 0.7999F);
    CHECK(shareOf(*old, light) < 0.9F);
  }
  CHECK(luminance(old->look.indoors.ambient) > luminance(fresh->look.indoors.ambient));
  CHECK(luminance(old->look.indoors.above) > luminance(fresh->look.indoors.above));
}

TEST_CASE("a blackout trades the tubes for lanterns, and leaves every room a lamp of its own",
          "[ship][light]") {
  const auto usual = lit({.age = 0.8F});
  const auto dark = lit({.age = 0.8F, .blackout = blackoutDepth(5, 5)});
  for (int light = 0; light < dark->lightColors.size(); ++light) {
    INFO(stage().lights[light].id);
    if (stage().lights[light].id.find("tube") != std::string::npos) CHECK(shareOf(*dark, light) == 0);
    if (!isLantern(light)) continue;
    CHECK(shareOf(*usual, light) == 0);
    CHECK(shareOf(*dark, light) == Approx(1));
  }
  for (size_t cell = 0; cell < stage().chunks.size(); ++cell) {
    const world::Cell& room = stage().level.cells[cell];
    INFO(room.id);
    CHECK((room.outdoors || std::ranges::any_of(stage().chunks[cell].lights, [&](int light) {
             return shareOf(*dark, light) > 0 && room.bounds.distance(stage().lights[light].position) < 0.01F;
           })));
  }
  CHECK(blackoutDepth(0, 20) == 0);
  CHECK(blackoutDepth(20, 0) == 0);
}

TEST_CASE("every lamp fits the cells that it reaches, and only the pier is outdoors", "[ship][light]") {
  CHECK(stage().droppedLights == 0);
  CHECK(std::ranges::count(stage().level.cells, true, &world::Cell::outdoors) == 1);
}

}  // namespace
}  // namespace ship
