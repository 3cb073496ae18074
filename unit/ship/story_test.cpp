// Each day's twist, and what is carried from one day to the next.
#include "ship/sim/story.h"

#include <catch2/generators/catch_generators.hpp>

#include "ship/fixture.h"
#include "ship/saves.h"
#include "ship/sim/autopilot.h"
#include "ship/sim/brass.h"
#include "ship/sim/chase.h"

using namespace ship;
using namespace ship::testing;
using core::ticks;

namespace {

void begin(QuietShift& shift, Twist twist, float seconds) {
  beginTwist(shift.state, {.twist = twist, .lasts = ticks(seconds)});
  shift.run(0.05F);
}

Career with(Upgrade upgrade) {
  Career career;
  career.upgrades.add(upgrade);
  return career;
}

void win(QuietShift& shift) {
  shift.state.clock = shift.quiet.day.length - 1;
  shift.run(0.05F);
  REQUIRE(shift.state.ending == Ending::Relieved);
}

}  // namespace

TEST_CASE("Chilli night brings more sailors", "[ship]") {
  const auto arrivals = [](bool chilli) {
    QuietShift shift(77);
    if (chilli) begin(shift, Twist::Chilli, 40);
    shift.run(40);
    return shift.state.arrivals;
  };
  CHECK(arrivals(true) > arrivals(false) + 2);
}

TEST_CASE("Waxing closes the passage, and everyone goes round through berthing", "[ship]") {
  QuietShift shift(77);
  const Deck& deck = shift.quiet.deck;
  beginTwist(shift.state, {.twist = Twist::Waxing, .warning = ticks(8), .lasts = ticks(60)});
  shift.run(9);
  shift.run(8, {.move = input::Stick::from({0, 1})});
  CHECK(shift.state.player.position.y > 14);
  CHECK(shift.state.player.position.y < deck.level.cells[deck.waxed].bounds.min.z);

  Autopilot autopilot;
  const auto onWax = [&](vec2 position) { return world::distanceTo(deck.ropes, position) < 0; };
  while (const auto command = autopilot.walkToward(shift.quiet, shift.state, {0, 28})) {
    tickShift(shift.quiet, shift.state, *command);
    REQUIRE(shift.state.tick < ticks(30));
    REQUIRE_FALSE(onWax(shift.state.player.position));
    REQUIRE(std::ranges::none_of(shift.state.sailors, onWax, &Sailor::position));
  }
}

TEST_CASE("A player caught on the wax can walk off it", "[ship]") {
  QuietShift shift(77);
  shift.state.player.position = shift.quiet.deck.ropes.center;
  begin(shift, Twist::Waxing, 60);
  shift.run(3, {.move = input::Stick::from({0, 1})});
  CHECK(shift.quiet.deck.cellOf(shift.state.player.position) != shift.quiet.deck.waxed);
}

TEST_CASE("Heavy seas slide buckets, and the player too without boots", "[ship]") {
  const bool booted = GENERATE(false, true);
  QuietShift shift(154, booted ? with(Upgrade::Boots) : Career{});
  const State before = shift.state;
  begin(shift, Twist::HeavySeas, 30);
  shift.run(7);
  CHECK(glm::distance(shift.state.seas.buckets[0].position, before.seas.buckets[0].position) > 0.5F);
  CHECK((shift.state.player.position == before.player.position) == booted);
}

TEST_CASE("The inspector walks to the head that she named, and judges that one alone", "[ship]") {
  const bool inHers = GENERATE(false, true);
  QuietShift shift(154);
  const Inspector& inspector = shift.state.inspector;
  begin(shift, Twist::Inspection, 50);
  REQUIRE(inspector.dueIn > kInspectionNotice - 5);
  const int broken = inHers ? inspector.branch : (inspector.branch + 1) % 3;
  shift.start(FaultKind::BowlClog, std::array{"bowl-a1", "bowl-b1", "bowl-c1"}[broken]);
  REQUIRE(shift.runUntil(inHers ? Happening::InspectionFailed : Happening::InspectionPassed, 43));
  CHECK(shift.quiet.deck.cellOf(inspector.position) == shift.quiet.deck.branches[inspector.branch].cell);
  CHECK((shift.state.missed >= shift.quiet.day.inspectionWorth) == inHers);
}

TEST_CASE("The extension sends the knitter to a stall, which nobody else can then use", "[ship]") {
  QuietShift shift(154);
  const Deck& deck = shift.quiet.deck;
  begin(shift, Twist::Extended, 24);
  CHECK(shift.state.knitter.doing == Knitter::Doing::Sobbing);
  shift.run(40);
  CHECK(glm::distance(shift.state.knitter.position, deck.fittings[deck.hideout].front(0)) < 0.7F);
  CHECK(shift.state.fittings[deck.hideout].occupant == kNone);
}

TEST_CASE("A blackout silences the trouble calls", "[ship]") {
  QuietShift shift(231);
  shift.start(FaultKind::BowlClog, "bowl-a1");
  begin(shift, Twist::Blackout, 2);
  CHECK(troubleCalls(shift.quiet, shift.state).empty());
  shift.run(2);
  CHECK(troubleCalls(shift.quiet, shift.state).size() == 1);
}

TEST_CASE("Reporting the knitter pays today, and the stool brings a pump watch", "[ship]") {
  const Choice choice = GENERATE(Choice::Report, Choice::Stool, Choice::None);
  QuietShift shift(231);
  shift.tap("bowl-b4");
  REQUIRE(shift.state.phase == Phase::Shift);
  begin(shift, Twist::YarnTrail, 60);
  shift.tap("bowl-b4");
  REQUIRE(shift.state.phase == Phase::Deciding);

  shift.state.missed = 10;
  const State before = shift.state;
  shift.run(5);
  CHECK(shift.state.clock == before.clock);
  tickShift(shift.quiet, shift.state, choosing(choice));
  if (choice == Choice::None) REQUIRE(shift.runUntil(Happening::Decided, 41));
  CHECK((shift.state.served >= before.served + shift.quiet.day.reportWorth) == (choice == Choice::Report));
  CHECK((shift.state.missed == 0) == (choice == Choice::Report));
  shift.run(18);
  shift.start(FaultKind::PumpTrip, "pump-1");
  CHECK(shift.runUntil(Happening::WatchRestarted, 15) == (choice != Choice::Report));
}

TEST_CASE("If nobody follows the yarn, the knitter finds the player", "[ship]") {
  QuietShift shift(231);
  shift.state.player.position = shift.quiet.deck.fittings[fitting("pump-1")].front(2);
  begin(shift, Twist::YarnTrail, 1);
  CHECK(shift.runUntil(Happening::KnitterFound, 20));
}

TEST_CASE("In harbour the tank cannot be emptied", "[ship]") {
  QuietShift shift(286, with(Upgrade::FloatSwitch));
  begin(shift, Twist::Harbour, 60);
  shift.state.vacuum.tank = 0.8F;
  shift.tap("tank-valve");
  CHECK(shift.saw(Happening::TankChained));
  shift.run(5);
  CHECK(shift.state.vacuum.tank >= 0.8F);
}

TEST_CASE("The hat is caught in the end, and each lever thrown before it counts", "[ship]") {
  const bool chased = GENERATE(false, true);
  QuietShift shift(286);
  State& state = shift.state;
  shift.start(FaultKind::StuckValve, "bowl-a1");
  state.clock = shift.quiet.day.length - ticks(60);
  beginChase(shift.quiet, state);
  CHECK(state.liveFaults() == 0);
  Autopilot autopilot;
  while (state.ending == Ending::NotYet)
    tickShift(shift.quiet, state, chased ? autopilot.play(shift.quiet, state) : input::Command{});
  CHECK(state.ending == Ending::Relieved);
  CHECK(state.career.shelf.has(Trophy::Hat));
  CHECK(state.chase.thrown == (chased ? 4 : 0));
  CHECK((state.clock < shift.quiet.day.length) == chased);
  CHECK((state.missed == 0) == chased);
}

TEST_CASE("A lost shift restarts from the last bell, with a chance of being saved", "[ship]") {
  QuietShift shift(77);
  shift.state.clock = kBellEvery - ticks(10);
  for (const char* pump : {"pump-1", "pump-2"}) shift.start(FaultKind::PumpTrip, pump);
  shift.state.vacuum.main = 5;
  Watch watch(shift.state);
  while (!watch.state.lost()) watch.tick(shift.quiet, choosing(Choice::FromBell));
  CHECK(watch.state.ending == Ending::Collapsed);

  watch.tick(shift.quiet, choosing(Choice::FromBell));
  CHECK(saw(watch.state, Happening::Restarted));
  CHECK(watch.state.clock == kBellEvery + 1);
  CHECK(watch.state.liveFaults() == 2);
  Autopilot beginner(kBeginner);
  for (int tick = 0; tick < ticks(60); ++tick)
    watch.tick(shift.quiet, beginner.play(shift.quiet, watch.state));
  CHECK(watch.state.ending == Ending::NotYet);
  CHECK(watch.state.liveFaults() == 0);
}

TEST_CASE("The endless shift has no clock, and ends when too many give up", "[ship]") {
  QuietShift shift(287);
  shift.state.clock = ticks(3000);
  for (const int head : {kHeadA, kHeadB, kHeadC}) shift.shutAndTag(head);
  shift.run(1);
  CHECK(shift.state.ending == Ending::NotYet);
  game::Progress progress;
  shift.state.served = 40;
  recordShift(shift.quiet, shift.state, progress);
  CHECK(progress.get("best.287") == 40);
  shift.run(25);
  CHECK(shift.state.ending == Ending::Overrun);
}

TEST_CASE("An upgrade for a tool makes its job shorter", "[ship]") {
  struct Case {
    Upgrade upgrade;
    FaultKind kind;
    const char* id;
  };
  const Case tool = GENERATE(Case{Upgrade::Plunger, FaultKind::BowlClog, "bowl-a1"},
                             Case{Upgrade::Snake, FaultKind::LineClog, "cleanout-a1"},
                             Case{Upgrade::Ratchet, FaultKind::LooseValve, "iso-a1"},
                             Case{Upgrade::Ratchet, FaultKind::Scale, "elbow-a"},
                             Case{Upgrade::Sealant, FaultKind::CrackedCoupling, "coupling-a1"},
                             Case{Upgrade::Respirator, FaultKind::DryTrap, "drain-a"});
  const auto seconds = [&](const Career& career) {
    QuietShift shift(286, career);
    shift.start(tool.kind, tool.id);
    shift.shutAndTag(kHeadA);
    return shift.work(tool.id);
  };
  CHECK(seconds(with(tool.upgrade)) < seconds({}) - 0.5F);
}

TEST_CASE("An upgrade for the plant or the crowd does what it says", "[ship]") {
  struct Case {
    Upgrade upgrade;
    // More is better.
    float (*measure)(QuietShift&);
  };
  const auto room = [](QuietShift& shift) {
    shift.state.vacuum.tank = 0.68F;
    shift.run(15);
    return 1 - shift.state.vacuum.tank;
  };
  const auto distance = [](QuietShift& shift) {
    shift.run(2, {.move = input::Stick::from({0, 1})});
    return shift.state.player.walked;
  };
  const auto vacuum = [](QuietShift& shift) {
    shift.start(FaultKind::CrackedCoupling, "coupling-main1");
    shift.run(5);
    return shift.state.vacuum.main - 16;
  };
  const auto patience = [](QuietShift& shift) {
    shift.start(FaultKind::BowlClog, "bowl-b3");
    shift.runUntil(Happening::GaveUp, 40);
    return static_cast<float>(shift.state.tick);
  };
  const auto turnover = [](QuietShift& shift) {
    shift.state.sailors[0].errand = Errand::Entering;
    shift.run(0.05F);
    return 1 / static_cast<float>(shift.state.sailors[0].busyFor);
  };
  const auto cleanAir = [](QuietShift& shift) {
    shift.start(FaultKind::DryTrap, "drain-a");
    shift.run(5);
    return 1 / shift.state.gas;
  };
  const std::array<Case, 8> cases{{{Upgrade::FloatSwitch, room},
                                   {Upgrade::BigTank, room},
                                   {Upgrade::Boots, distance},
                                   {Upgrade::Impeller, vacuum},
                                   {Upgrade::Sealant, vacuum},
                                   {Upgrade::Magazines, patience},
                                   {Upgrade::ColdSeats, turnover},
                                   {Upgrade::Respirator, cleanAir}}};
  for (const Case& each : cases) {
    INFO(kUpgradeNames[static_cast<size_t>(each.upgrade)]);
    QuietShift without(286);
    const float plain = each.measure(without);
    QuietShift upgraded(286, with(each.upgrade));
    CHECK(each.measure(upgraded) > plain + 0.03F * std::abs(plain));
  }
}

TEST_CASE("A deep puddle ruins dress whites, and nothing else", "[ship]") {
  const bool dressed = GENERATE(false, true);
  QuietShift shift(286);
  if (dressed) begin(shift, Twist::DressWhites, 60);
  shift.start(FaultKind::LooseValve, "iso-a1");
  shift.state.fittings[fitting("iso-a1")].puddle = 1;
  REQUIRE(shift.runUntil(Happening::Skidded, 40));
  CHECK(shift.state.missed == (dressed ? 1 : 0));
}

TEST_CASE("A padlocked lever tags itself, and opens when its line is cleared", "[ship]") {
  QuietShift shift(77, with(Upgrade::Padlock));
  shift.start(FaultKind::LineClog, "cleanout-a1");
  shift.work("lever-a");
  CHECK(shift.state.branches[kHeadA].tagged);
  shift.work("cleanout-a1");
  CHECK_FALSE(shift.state.branches[kHeadA].shut);
}

TEST_CASE("A won day leaves its stars, upgrade, trophies, tape and shine to the days after it", "[ship]") {
  game::Progress progress;
  progress.set("done.9", 1);
  QuietShift shift(77);
  shift.start(FaultKind::LooseValve, "iso-a1");
  shift.tap("iso-a1");
  shift.run(1.5F, choosing(Choice::Tape));
  shift.start(FaultKind::LooseValve, "iso-b1");
  shift.work("iso-b1");
  shift.start(FaultKind::LineClog, "cleanout-a1");
  shift.shutAndTag(kHeadA);
  shift.work("cleanout-a1");
  recordShift(shift.quiet, shift.state, progress);
  CHECK_FALSE(chaptersFrom(shift.quiet, progress)[2].open);

  win(shift);
  recordShift(shift.quiet, shift.state, progress);
  CHECK(progress.has("upgrade.snake"));
  shift.run(0.05F, choosing(Choice::ThirdOffer));
  CHECK(shift.state.movingOn);
  recordShift(shift.quiet, shift.state, progress);
  const std::vector<game::Chapter> chapters = chaptersFrom(shift.quiet, progress);
  CHECK(chapters[1].earned == "★★★");
  CHECK(chapters[2].open);
  CHECK_FALSE(chapters[3].open);

  const Career next = careerFrom(rulesFor(154), progress);
  CHECK(next.upgrades.bits == with(Upgrade::Magazines).upgrades.bits);
  CHECK(next.shelf.has(Trophy::Spoon));
  CHECK(next.mends[fitting("iso-a1")] == Mend::OldTape);
  CHECK(next.mends[fitting("iso-b1")] == Mend::Shiny);
  CHECK(careerFrom(rulesFor(231), progress).mends[fitting("iso-a1")] == Mend::Burst);
  const Career again = careerFrom(rulesFor(77), progress);
  CHECK(again.upgrades.bits + again.shelf.bits == 0);
  CHECK(again.mends == Career{}.mends);
}

TEST_CASE("Absurd progress gives a sane career", "[ship]") {
  game::Progress progress;
  const Rules& today = rulesFor(286);
  for (const Fitting& place : today.deck.fittings) progress.set("tape." + place.id, 231);
  for (const char* name : kUpgradeNames) progress.set(std::string("upgrade.") + name, INT_MIN);
  for (const char* name : {"stars.9", "done.9", "knitter.stool", "best.287"}) progress.set(name, INT_MAX);
  const Career career = careerFrom(today, progress);
  CHECK(std::ranges::count(career.mends, Mend::OldTape) == kMaxTape);
  CHECK(std::popcount(career.upgrades.bits) == 4);
  CHECK(chaptersFrom(today, progress)[0].earned == "★★★");
}
