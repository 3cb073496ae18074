#include "ship/fixture.h"
#include "ship/sim/sailors.h"

using namespace ship;
using testing::fitting;
using testing::QuietShift;

namespace {

constexpr int kHeadA = 0;
constexpr int kHeadB = 1;

}  // namespace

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
    CHECK(state.branches[kHeadB].vacuum > 13);
  }
}

TEST_CASE("Shutting a branch stops its leak and sends its queue elsewhere", "[ship]") {
  QuietShift shift;
  startFault(shift.state, FaultKind::StuckValve, fitting("bowl-b3"));
  shift.run(28);
  const int waitingForA = shift.state.branches[kHeadA].queue.size();
  REQUIRE(shift.state.branches[kHeadB].queue.size() > 0);
  setLever(shift.quiet, shift.state, kHeadB, true);
  shift.state.branches[kHeadB].tagged = true;
  shift.run(0.1F);
  CHECK(shift.state.branches[kHeadB].queue.empty());
  CHECK(shift.state.branches[kHeadA].queue.size() > waitingForA);
  shift.run(25);
  CHECK(shift.state.vacuum.main > 13);
}

TEST_CASE("Shutting every head earns no star", "[ship]") {
  QuietShift shift;
  shift.run(40);
  for (const int head : {kHeadA, kHeadB}) {
    setLever(shift.quiet, shift.state, head, true);
    shift.state.branches[head].tagged = true;
  }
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

TEST_CASE("Patience runs out at 45 s, or 25 s for a pilot, who counts triple", "[ship]") {
  for (const bool pilot : {false, true}) {
    QuietShift shift;
    shift.state.director.arrivalIn = core::ticks(1000);
    shift.run(20);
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
