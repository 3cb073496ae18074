#include <catch2/catch_test_macros.hpp>

#include "corner/sim/traffic.h"
#include "corner/support.h"

namespace corner::test {
namespace {

using Mode = Raccoon::Mode;
using Place = Prop::Place;

constexpr vec2 kOnTheRoad{-1.4F, 5.2F};
constexpr vec2 kOnTheLawn{-2.3F, -1.2F};
constexpr vec2 kOutOfTheWay{12, -3};

// The opening is over, and both officials are about their business.
struct Later : Play {
  Later() {
    skipOpening();
    wait(14);
  }

  void leave(std::string_view id, vec2 where) { putDown(prop(id), where); }
  // Stands an official somewhere, facing a point, as if at a stop of their routine.
  void post(std::string_view id, vec2 where, vec2 facing) {
    official(id) = {
        .position = where, .heading = core::headingOf(facing - where), .focus = facing, .listenTicks = 120};
  }
  bool climbsIn() {
    placeRaccoon(rules.bin + vec2(0.9F, 0));
    tapPaw();
    until(4, [&] { return state.raccoon.mode != Mode::Climbing; });
    return state.doneAt[0] != kNone;
  }
  void watchBin() { state.watcher = {.heading = rules.watcher.stops[1].heading, .stop = 1}; }
};

}  // namespace

TEST_CASE_METHOD(Later, "Getting into the bin", "[corner]") {
  SECTION("fails in the watcher's sight") {
    watchBin();
    CHECK_FALSE(climbsIn());
    CHECK(state.raccoon.mode == Mode::Tumbling);
  }
  SECTION("works between sweeps") {
    state.watcher = {};
    CHECK(climbsIn());
  }
  SECTION("works in plain sight, in a box") {
    wear("box");
    watchBin();
    CHECK(climbsIn());
    REQUIRE(state.watcher.tickets == 1);
    CHECK(rules.labels[state.watcher.verdict.label].id == "parcel");
  }
  SECTION("is instant once a chase has toppled it") {
    post("darlene", rules.bin - vec2(3.5F, 0), rules.bin);
    placeRaccoon(rules.bin + vec2(1.4F, 0));
    REQUIRE(until(4, [&] { return state.binDown; }));
    tapPaw();
    CHECK(state.doneAt[0] != kNone);
  }
}

TEST_CASE_METHOD(Later, "Paw takes on a tap, drops on the next, and wears on a hold", "[corner]") {
  const int box = prop("box");
  placeRaccoon(positionOf(box));
  tapPaw();
  CHECK(state.props[box].place == Place::Carried);
  tapPaw();
  CHECK(state.props[box].place == Place::Loose);
  wear("box");
  CHECK(state.props[box].place == Place::Worn);
  tapPaw();
  CHECK(state.props[box].place == Place::Loose);
}

TEST_CASE_METHOD(Later, "A chase stops dead at the line", "[corner]") {
  post("darlene", {-1.8F, -5}, kOnTheLawn);
  placeRaccoon(kOnTheLawn);
  REQUIRE(untilDoing("darlene", Activity::Chase, 2));
  placeRaccoon({-2.3F, 1.4F});
  REQUIRE(untilDoing("darlene", Activity::Balk, 4));
  const vec2 stopped = official("darlene").position;
  CHECK(turfOf(stopped) == "lawn");
  CHECK(turfOf(stopped + vec2(0, 0.4F)) == "county");
  wait(1);
  CHECK(official("darlene").position == stopped);
}

TEST_CASE_METHOD(Later, "Two chases that meet at one line become an argument", "[corner]") {
  post("darlene", {-1.8F, -5}, kOnTheLawn);
  placeRaccoon(kOnTheLawn);
  REQUIRE(untilDoing("darlene", Activity::Chase, 2));
  // Gus has his back turned, until she shouts.
  post("gus", {2, 2}, {9, 2});
  placeRaccoon({-2.3F, 1.4F});
  CHECK(untilDoing("gus", Activity::Argue, 5));
}

TEST_CASE_METHOD(Later, "Props left in the lanes make a queue with no help from Gus", "[corner]") {
  placeRaccoon(kOutOfTheWay);
  leave("box", {17, rules.traffic.lanes[0].z});
  leave("cone2", {17, rules.traffic.lanes[1].z});
  CHECK(until(35, [&] { return state.doneAt[1] != kNone; }));
  CHECK(state.watcher.tickets == 0);
}

TEST_CASE_METHOD(Later, "A caught raccoon is carried to somebody else's turf", "[corner]") {
  post("darlene", {-12, -3}, {-15, -3});
  placeRaccoon({-14, -3});
  REQUIRE(until(4, [&] { return state.raccoon.mode == Mode::Held; }));
  REQUIRE(until(8, [&] { return state.raccoon.mode == Mode::Free; }));
  CHECK(turfOf(state.raccoon.position) == "county");
}

TEST_CASE_METHOD(Later, "Only somebody who watched the dressing sees through it", "[corner]") {
  const vec2 flamingo = positionOf(prop("flamingo"));
  SECTION("watched") {
    post("darlene", flamingo + vec2(0, 4), flamingo);
    wear("flamingo");
    CHECK(until(4, [&] { return state.timesCaught == 1; }));
  }
  SECTION("unwatched") {
    post("darlene", flamingo + vec2(0, 4), flamingo + vec2(0, 9));
    wear("flamingo");
    post("darlene", flamingo + vec2(0, 4), flamingo);
    CHECK_FALSE(untilDoing("darlene", Activity::Alert, 2));
  }
}

TEST_CASE_METHOD(Later, "A label brings its handler, who does what it says", "[corner]") {
  placeRaccoon(kOutOfTheWay);
  SECTION("Roadwork halts the traffic") {
    leave("cone1", kOnTheRoad);
    state.watcher = {};
    REQUIRE(untilDoing("gus", Activity::Halt, 12));
    CHECK(until(20, [&] { return queueLength(state) >= 4; }));
  }
  SECTION("A violation is ticketed, and then taken home") {
    leave("flamingo", kOnTheLawn);
    watchBin();
    REQUIRE(untilDoing("darlene", Activity::Ticket, 12));
    CHECK(until(20, [&] { return state.props[prop("flamingo")].place == Place::Home; }));
  }
  SECTION("A parcel is nobody's, and goes over the line") {
    leave("box", kOnTheLawn);
    watchBin();
    CHECK(until(20, [&] {
      return state.props[prop("box")].looseTicks > 0 && turfOf(positionOf(prop("box"))) != "lawn";
    }));
  }
  SECTION("One's label on the other's turf starts an argument, in which they notice nothing") {
    leave("flamingo", kOnTheRoad);
    state.watcher = {};
    REQUIRE(untilDoing("gus", Activity::Argue, 15));
    CHECK(official("darlene").activity == Activity::Argue);
    placeRaccoon(official("gus").position + core::forward(official("gus").heading));
    wait(9);
    CHECK(official("gus").activity == Activity::Argue);
  }
}

TEST_CASE_METHOD(Later, "A startled official drops what they hold", "[corner]") {
  placeRaccoon(kOutOfTheWay);
  leave("cone1", {14, 9.3F});
  REQUIRE(untilDoing("gus", Activity::PutAway, 70));
  wait(1);
  placeRaccoon(official("gus").position - core::forward(official("gus").heading) * 2.0F);
  tick(pressing(input::Button::Secondary));
  CHECK(official("gus").activity == Activity::Startled);
  CHECK(state.props[prop("cone1")].place == Place::Loose);
}

TEST_CASE_METHOD(Later, "A soaked official sheds their hat, and comes back for it", "[corner]") {
  placeRaccoon(rules.tap + vec2(0.6F, 0));
  tapPaw();
  placeRaccoon(kOutOfTheWay);
  post("darlene", rules.sprinkler + vec2(1, 0), rules.tap);
  tick({});
  CHECK(state.props[prop("visor")].place == Place::Loose);
  CHECK(state.doneAt[2] != kNone);
  CHECK(until(60, [&] { return state.props[prop("visor")].place == Place::Home; }));
}

TEST_CASE_METHOD(Later, "A car stops even for a raccoon who steps out under its nose", "[corner]") {
  state.cars.clear();
  state.cars.push({.along = 12, .speed = rules.traffic.cruise});
  const vec2 ahead =
      carPosition(rules, state.cars[0]) + vec2(rules.traffic.lanes[state.cars[0].lane].direction * 2.5F, 0);
  placeRaccoon(ahead);
  wait(0.5F);
  CHECK(state.cars[0].speed == 0);
  CHECK(state.raccoon.position == ahead);
}

}  // namespace corner::test
