#include <catch2/generators/catch_generators_range.hpp>

#include "ship/fixture.h"
#include "ship/sim/calls.h"
#include "ship/sim/sailors.h"

using namespace ship;
using namespace ship::testing;

TEST_CASE("Each fault has its own gauge signature", "[ship]") {
  QuietShift shift;
  const State& state = shift.state;
  SECTION("a loose gland leaves the needle steady") {
    startFault(shift.state, FaultKind::LooseValve, fitting("iso-b1"));
    shift.run(25);
    CHECK(state.vacuum.main > 13);
    CHECK(state.fittings[fitting("iso-b1")].puddle > 0.9F);
  }
  SECTION("a clogged bowl takes no flushes") {
    startFault(shift.state, FaultKind::BowlClog, fitting("bowl-b2"));
    while (shift.runUntil(Happening::Flushed, 10) && state.tick < core::ticks(50)) {
      for (const Event& event : state.events) CHECK(event.fitting != fitting("bowl-b2"));
    }
  }
  SECTION("a stuck valve drags the main down, and its own branch furthest") {
    startFault(shift.state, FaultKind::StuckValve, fitting("bowl-b3"));
    shift.run(30);
    CHECK(state.vacuum.main < 12.5F);
    CHECK(shift.runUntil(Happening::FlushFailed, 10));
    CHECK(state.branches[kHeadB].vacuum < state.branches[kHeadA].vacuum - 1);
  }
  SECTION("a line clog leaves the main high and its branch at zero") {
    startFault(shift.state, FaultKind::LineClog, fitting("cleanout-a1"));
    shift.run(10);
    CHECK(state.vacuum.main > 13);
    CHECK(state.branches[kHeadA].vacuum < 0.1F);
    CHECK(state.branches[kHeadB].vacuum > 12);
  }
  SECTION("a crack is a slow sag") {
    shift.stopArrivals();
    shift.run(45);
    shift.state.vacuum = {.main = 18, .pumping = false};
    shift.start(FaultKind::CrackedCoupling, "coupling-main1");
    shift.run(10);
    CHECK(state.vacuum.main > 16);
    CHECK(state.vacuum.main < 16.6F);
  }
  SECTION("a tripped pump flattens the sawtooth") {
    shift.start(FaultKind::PumpTrip, "pump-1");
    shift.run(20);
    for (int second = 0; second < 40; ++second) {
      shift.run(1);
      REQUIRE(state.vacuum.pumping);
    }
    CHECK(runningPumps(shift.quiet, state) == 1);
  }
  SECTION("scale leaves a branch slow to recover from a flush") {
    shift.stopArrivals();
    shift.run(45);
    shift.start(FaultKind::Scale, "elbow-a");
    for (const char* bowl : {"bowl-a1", "bowl-b1"}) flush(shift.quiet, shift.state, fitting(bowl));
    shift.run(2);
    CHECK(state.vacuum.main - state.branches[kHeadA].vacuum > 1.5F);
    CHECK(state.vacuum.main - state.branches[kHeadB].vacuum < 0.2F);
  }
  SECTION("a dry trap moves only the gas badge") {
    shift.start(FaultKind::DryTrap, "drain-a");
    shift.run(30);
    CHECK(state.gas > 0.15F);
    CHECK(state.vacuum.main > 13);
  }
}

TEST_CASE("Every fault is mended by hand in a few seconds, wherever it can start", "[ship]") {
  const auto kind = static_cast<FaultKind>(GENERATE(range(0, kFaultKinds)));
  QuietShift shift(286);
  shift.stopArrivals();
  for (const Fitting& place : shift.quiet.deck.fittings) {
    if (place.kind != fittingFor(kind)) continue;
    INFO(place.id);
    shift.start(kind, place.id);
    if (kind == FaultKind::LineClog) shift.shutAndTag(place.branch);
    const float seconds = shift.work(place.id);
    CHECK_FALSE(shift.faultAt(place.id));
    CHECK(seconds < 8);
  }
}

TEST_CASE("Neglect cascades", "[ship]") {
  QuietShift shift(231);
  SECTION("spray trips a pump, unless its branch is shut") {
    const bool shut = GENERATE(false, true);
    shift.start(FaultKind::LooseValve, "iso-a1");
    if (shut) shift.shutAndTag(kHeadA);
    CHECK(shift.runUntil(Happening::PumpTripped, 61) == !shut);
    CHECK(shift.faultAt("pump-1").has_value() == !shut);
  }
  SECTION("scale catches a clog") {
    shift.start(FaultKind::Scale, "elbow-c");
    REQUIRE(shift.runUntil(Happening::ScaleCaughtClog, 46));
    CHECK(shift.faultAt("cleanout-c1") == FaultKind::LineClog);
  }
  SECTION("an isolated branch dries its trap, and gas loses the shift") {
    shift.shutAndTag(kHeadC);
    REQUIRE(shift.runUntil(Happening::TrapDriedOut, 31));
    CHECK(shift.faultAt("drain-c") == FaultKind::DryTrap);
    shift.run(105);
    CHECK(shift.state.ending == Ending::Gassed);
  }
  SECTION("a full tank trips a pump, unless it is emptied") {
    const bool emptied = GENERATE(false, true);
    shift.state.vacuum.tank = 0.99F;
    REQUIRE(shift.runUntil(Happening::TankFull, 15));
    CHECK(troubleCalls(shift.quiet, shift.state)[0].about == Call::About::TankHigh);
    if (emptied) shift.work("tank-valve");
    CHECK(shift.runUntil(Happening::PumpTripped, 21) == !emptied);
    CHECK((shift.state.vacuum.tank < 0.2F) == emptied);
  }
}

TEST_CASE("Tape takes a second, and there are three strips", "[ship]") {
  QuietShift shift(77);
  int taped = 0;
  for (const char* id : {"iso-a1", "iso-a2", "iso-b1", "iso-b2"}) {
    shift.start(FaultKind::LooseValve, id);
    shift.tap(id);
    shift.run(0.95F, choosing(Choice::Tape));
    CHECK(shift.faultAt(id));
    shift.run(0.5F);
    taped += shift.state.mend(fitting(id)) == Mend::Taped ? 1 : 0;
  }
  CHECK(taped == 3);
  CHECK(shift.state.liveFaults() == 1);
}

TEST_CASE("Tape will not clear a clog", "[ship]") {
  QuietShift shift(77);
  shift.start(FaultKind::BowlClog, "bowl-a1");
  shift.tap("bowl-a1");
  shift.run(2, choosing(Choice::Tape));
  CHECK(shift.faultAt("bowl-a1"));
}

TEST_CASE("Yesterday's tape bursts, or is pulled off first, and will not be taped again", "[ship]") {
  Career career;
  career.mends[fitting("coupling-a1")] = Mend::OldTape;
  QuietShift shift(154, career);
  if (GENERATE(false, true)) REQUIRE(shift.runUntil(Happening::TapeBurst, 60));
  shift.tap("coupling-a1");
  REQUIRE(shift.faultAt("coupling-a1") == FaultKind::CrackedCoupling);
  CHECK_FALSE(canTape(shift.quiet, shift.state));
  shift.work("coupling-a1");
  CHECK(shift.state.mend(fitting("coupling-a1")) == Mend::Shiny);
  CHECK_FALSE(shift.runUntil(Happening::TapeBurst, 60));
}

TEST_CASE("Shutting a branch stops its leak and sends its queue elsewhere", "[ship]") {
  QuietShift shift;
  startFault(shift.state, FaultKind::StuckValve, fitting("bowl-b3"));
  shift.run(28);
  const int waitingForA = shift.state.branches[kHeadA].queue.size();
  REQUIRE(shift.state.branches[kHeadB].queue.size() > 0);
  shift.shutAndTag(kHeadB);
  shift.run(0.1F);
  CHECK(shift.state.branches[kHeadB].queue.empty());
  CHECK(shift.state.branches[kHeadA].queue.size() > waitingForA);
  shift.run(25);
  CHECK(shift.state.vacuum.main > 13);
}

TEST_CASE("Shutting every head earns no star", "[ship]") {
  QuietShift shift;
  shift.run(40);
  for (const int head : {kHeadA, kHeadB}) shift.shutAndTag(head);
  shift.run(201);
  REQUIRE(shift.state.ending == Ending::Relieved);
  CHECK(stars(shift.quiet.day, shift.state) == 0);
}

TEST_CASE("A fault started between ticks is announced by the next tick, once", "[ship]") {
  QuietShift shift;
  shift.run(1);
  startFault(shift.state, FaultKind::BowlClog, fitting("bowl-b3"));
  tickShift(shift.quiet, shift.state, {});
  CHECK(shift.saw(Happening::FaultStarted));
  CHECK_FALSE(shift.runUntil(Happening::FaultStarted, 1));
}

TEST_CASE("A sailor reopens a lever unless it is tagged", "[ship]") {
  for (const bool tagged : {false, true}) {
    QuietShift shift;
    setLever(shift.quiet, shift.state, kHeadB, true);
    shift.state.branches[kHeadB].tagged = tagged;
    CHECK(shift.runUntil(Happening::Meddled, 25) == !tagged);
    CHECK(shift.state.branches[kHeadB].shut == tagged);
  }
}

TEST_CASE("A knock tells a clogged cleanout from a clear one", "[ship]") {
  QuietShift shift;
  startFault(shift.state, FaultKind::LineClog, fitting("cleanout-a1"));
  shift.tap("cleanout-a2");
  CHECK(shift.saw(Happening::KnockRang));
  shift.tap("cleanout-a1");
  CHECK(shift.saw(Happening::KnockThudded));
  CHECK_FALSE(shift.state.player.inCloseUp());
}

TEST_CASE("A fitting is reached within 3 m, and never through a wall", "[ship]") {
  QuietShift shift;
  startFault(shift.state, FaultKind::BowlClog, fitting("bowl-b2"));
  startFault(shift.state, FaultKind::LooseValve, fitting("iso-b2"));
  shift.tap("bowl-b2", 3.1F);
  CHECK_FALSE(shift.state.player.inCloseUp());
  shift.state.player.position = {-0.6F, 6.6F};
  shift.run(0.1F, {.target = static_cast<uint8_t>(fitting("iso-b2") + 1)});
  CHECK_FALSE(shift.state.player.inCloseUp());
  shift.tap("bowl-b2", 2.9F);
  CHECK(shift.state.player.inCloseUp());
}

TEST_CASE("Nothing in the pump room is reached from the deck above it", "[ship]") {
  QuietShift shift(77);
  shift.state.player.position = {0.5F, 11.6F};
  REQUIRE(glm::distance(shift.state.player.position,
                        shift.quiet.deck.fittings[fitting("tank-valve")].front(0)) < 3);
  shift.run(0.1F, {.target = static_cast<uint8_t>(fitting("tank-valve") + 1)});
  CHECK_FALSE(shift.state.player.inCloseUp());
}

TEST_CASE("Patience runs out at 45 s, or 25 s for a pilot, who counts triple", "[ship]") {
  for (const bool pilot : {false, true}) {
    QuietShift shift;
    shift.stopArrivals();
    shift.run(25);
    for (const int branch : {kHeadA, kHeadB}) {
      for (const char* stall : {"1", "2", "3", "4"}) {
        startFault(shift.state, FaultKind::BowlClog,
                   fitting(std::string(branch == kHeadA ? "bowl-a" : "bowl-b") + stall));
      }
    }
    sendSailor(shift.quiet, shift.state, pilot);
    REQUIRE(shift.runUntil(Happening::GaveUp, 70));
    CHECK(shift.state.sailors[shift.state.events[0].sailor].waited == core::ticks(pilot ? 25 : 45));
    CHECK(shift.state.missed == (pilot ? 3 : 1));
  }
}

TEST_CASE("Stars come at 60, 80 and 95% served, and never on a lost shift", "[ship]") {
  const auto starsFor = [](int served, Ending ending = Ending::Relieved) {
    return stars(testing::rules().day, {.ending = ending, .served = served, .missed = 100 - served});
  };
  CHECK(std::array{starsFor(59), starsFor(60), starsFor(79), starsFor(80), starsFor(94), starsFor(95)} ==
        std::array{0, 1, 1, 2, 2, 3});
  CHECK(starsFor(100, Ending::Collapsed) == 0);
}
