// Whole shifts, played well, slowly, not at all, and at random.
#include <catch2/generators/catch_generators.hpp>
#include <cstdio>

#include "ship/fixture.h"
#include "ship/sim/autopilot.h"
#include "ship/sim/player.h"
#include "support/sweep.h"

using namespace ship;
using namespace ship::testing;
using support::sweep;

namespace {

// Someone leaning on everything, with a change of mind now and then.
struct Monkey {
  core::Random random;
  input::Command command;

  input::Command next() {
    command.choice = 0;
    if (!random.chance(0.04F)) return command;
    command.move = input::Stick::from(core::flat(random.spread()) * 2.0F);
    command.look = input::Turn::from(core::flat(random.spread()) * 0.03F);
    command.hand = input::Stick::from(core::flat(random.spread()));
    command.buttons.bits = static_cast<uint8_t>(random.below(32));
    command.target = static_cast<uint8_t>(random.below(60));
    command.choice = static_cast<uint8_t>(random.below(12));
    return command;
  }
};

// How a day went over several seeds. The full sweep prints it, for docs/head-count.md.
struct Tally {
  std::array<int, 4> byStars{};
  int lost = 0;
  float share = 0;
  std::array<int, kFaultKinds> repairs{};

  Tally(int day, const char* who, const Skill* skill) {
    const Rules& today = rulesFor(day);
    const int seeds = sweep(1, 20);
    for (int seed = 1; seed <= seeds; ++seed) {
      State state = beginShift(today, seed);
      Autopilot autopilot(skill != nullptr ? *skill : Skill{});
      while (state.ending == Ending::NotYet)
        tickShift(today, state, skill != nullptr ? autopilot.play(today, state) : input::Command{});
      ++(state.lost() ? lost : byStars[stars(today.day, state)]);
      share += state.servedShare() / static_cast<float>(seeds);
      for (int kind = 0; kind < kFaultKinds; ++kind) repairs[kind] += state.repairs[kind];
    }
    if (seeds == 1) return;
    std::printf("| %d | %s | %d | %d | %d | %d | %d | %.0f%% |\n", day, who, lost, byStars[0], byStars[1],
                byStars[2], byStars[3], share * 100);
  }
  [[nodiscard]] int starless() const { return lost + byStars[0]; }
};

bool walksHome(const Rules& today, State state) {
  const vec2 home = core::flat(today.deck.start.position);
  Autopilot autopilot;
  for (int tick = 0; tick < core::ticks(25); ++tick) {
    // Only the walking is in question.
    state.phase = Phase::Shift;
    state.clock = 1;
    state.gas = 0;
    state.collapsingFor = state.missed = 0;
    const auto command = autopilot.walkToward(today, state, home);
    if (!command) break;
    tickShift(today, state, *command);
  }
  return glm::distance(state.player.position, home) < 0.4F;
}

}  // namespace

TEST_CASE("Autoplay wins every day with a star, and meets that day's own faults", "[ship][balance]") {
  const int day = GENERATE(9, 77, 154, 231, 286);
  const Tally tally(day, "Practised", &kPractised);
  INFO("day " << day);
  CHECK(tally.starless() == 0);
  for (const ScriptedFault& fault : rulesFor(day).day.schedule)
    CHECK(tally.repairs[static_cast<size_t>(fault.kind)] > 0);
}

TEST_CASE("A beginner finds day 9 easy and day 286 hard", "[ship][balance]") {
  const Tally first(9, "Beginner", &kBeginner);
  CHECK(first.starless() + first.byStars[1] == 0);
  for (const int day : {77, 154, 231}) {
    if (sweep(false, true)) CHECK(Tally(day, "Beginner", &kBeginner).lost <= 4);
  }
  const Tally last(286, "Beginner", &kBeginner);
  CHECK(last.byStars[3] == 0);
  CHECK(last.share < 0.8F);
}

TEST_CASE("Doing nothing earns no star", "[ship][balance]") {
  const int day = GENERATE(9, 77, 154, 231, 286);
  CHECK(Tally(day, "Nothing", nullptr).starless() == sweep(1, 20));
}

TEST_CASE("The director keeps to the day's cap, and brings each new kind alone", "[ship]") {
  const auto [day, cap] =
      GENERATE(std::pair(9, 1), std::pair(77, 2), std::pair(154, 3), std::pair(231, 3), std::pair(286, 4));
  const Rules& today = rulesFor(day);
  State state = beginShift(today, 3);
  Autopilot autopilot;
  while (state.clock < core::ticks(sweep(100.0F, 235.0F))) {
    tickShift(today, state, autopilot.play(today, state));
    for (const Event& event : state.events) {
      if (event.what != Happening::FaultStarted) continue;
      const bool isNew = !today.day.known.has(event.fault) && state.repairsOf(event.fault) == 0;
      // The director's own, among those that have not been left so long as to stop counting.
      const auto counted = std::ranges::count_if(state.fittings, [&](const FittingState& each) {
        return each.fault && each.faultAge < 2 * today.day.grace;
      });
      const bool cascaded = saw(state, Happening::PumpTripped) || saw(state, Happening::ScaleCaughtClog);
      if (!cascaded) CHECK(counted <= (isNew ? 1 : cap));
    }
  }
}

TEST_CASE("Autoplay knows nothing of a fault that it can neither hear of nor see", "[ship]") {
  const auto firstCommands = [](bool faulty, bool dark) {
    QuietShift shift(231);
    if (dark) shift.state.twist(Twist::Blackout).left = core::ticks(60);
    if (faulty) shift.start(FaultKind::BowlClog, "bowl-c1");
    Autopilot autopilot;
    std::vector<input::Command> commands;
    while (shift.state.tick < core::ticks(4)) {
      commands.push_back(autopilot.play(shift.quiet, shift.state));
      tickShift(shift.quiet, shift.state, commands.back());
    }
    return commands;
  };
  CHECK((firstCommands(true, true) == firstCommands(false, true)));
  CHECK((firstCommands(true, false) != firstCommands(false, false)));
}

TEST_CASE("The same seed and commands give the same hash, and another seed does not", "[ship]") {
  const auto hashOf = [](uint32_t seed) {
    const Rules& today = rulesFor(286);
    State state = beginShift(today, seed);
    Monkey monkey{core::Random(7)};
    for (int tick = 0; tick < core::ticks(20); ++tick) tickShift(today, state, monkey.next());
    return state.hash();
  };
  CHECK(hashOf(1) == hashOf(1));
  CHECK(hashOf(1) != hashOf(2));
}

TEST_CASE("Random input never leaves the player outside, in a wall or stuck", "[ship][monkey]") {
  const int day = GENERATE(9, 77, 154, 231, 286, 287);
  Rules& today = rulesFor(day);
  const Deck& deck = today.deck;
  Monkey monkey{core::Random(day)};
  // An hour on each day, in minutes that each start somewhere else, and at another point in the story.
  Watch watch(beginShift(today, day));
  State& state = watch.state;
  for (int minute = 0; minute < sweep(2, 60); ++minute) {
    if (state.movingOn || (state.lost() && today.day.endless)) watch = Watch(beginShift(today, minute));
    // One day is played unbroken.
    const bool moved = day != 231;
    if (moved && minute % 3 == 1 && !today.day.endless && state.phase == Phase::Shift)
      state.clock = glm::max(state.clock, monkey.random.below(today.day.length));
    const vec2 anywhere =
        deck.fittings[monkey.random.below(static_cast<int>(deck.fittings.size()))].front(1.6F);
    if (moved) state.player = {.position = deck.walks.player.nearestWalkable(anywhere)};
    for (int tick = 0; tick < core::ticks(60); ++tick) {
      watch.tick(today, monkey.next());
      if (tick % 20 != 0) continue;
      const bool staged = state.phase == Phase::Deciding || state.phase == Phase::Chase;
      if (staged && state.phaseAge > core::ticks(65)) FAIL("day " << day << ": the story has stuck");
      const vec2 at = state.player.position;
      const int cell = deck.cellOf(at);
      const float room =
          world::clearance(deck.level.solids, kPlayerBody.standingAt(deck.level.groundAt(at)), at);
      if (cell == world::kNoCell || deck.level.cells[cell].outdoors || room < -0.05F)
        FAIL("day " << day << ", minute " << minute << ": at " << at.x << ", " << at.y);
    }
    INFO("day " << day << ", minute " << minute << ": from " << state.player.position.x << ", "
                << state.player.position.y);
    REQUIRE(walksHome(today, state));
  }
}

TEST_CASE("A walk that would clip the doorways is steered through all six", "[ship]") {
  QuietShift shift;
  shift.state.player.heading = GENERATE(-0.3F, 0.3F);
  shift.run(14, {.move = input::Stick::from({0, 1})});
  CHECK(shift.state.player.position.y > 31);
}

TEST_CASE("A slanting walk out of a head does not wedge in its door", "[ship]") {
  QuietShift shift;
  shift.state.player.position = {-1.7F, 31.8F};
  shift.state.player.heading = core::headingOf({1, -1.2F});
  shift.run(2.5F, {.move = input::Stick::from({0, 1})});
  CHECK(shift.state.player.position.x > -1);
}

TEST_CASE("The gaze dips on the way to a dry trap", "[ship]") {
  const bool dry = GENERATE(false, true);
  QuietShift shift(231);
  if (dry) shift.start(FaultKind::DryTrap, "drain-b");
  const vec2 drain = shift.quiet.deck.fittings[fitting("drain-b")].front(0);
  shift.state.player.position = {-0.5F, 8.4F};
  shift.state.player.heading = core::headingOf(drain - shift.state.player.position);
  shift.run(0.6F, {.move = input::Stick::from({0, 1})});
  CHECK((shift.state.player.pitch < -0.3F) == dry);
}

TEST_CASE("The pump room is down a stair, and every fitting is 12 seconds from the middle of the ship",
          "[ship]") {
  QuietShift shift(286);
  const Deck& deck = shift.quiet.deck;
  for (const Fitting& place : deck.fittings) {
    float length = 0;
    vec2 from = deck.ropes.center;
    for (const vec2 corner : deck.walks.player.plan(from, place.front(1)))
      length += glm::distance(std::exchange(from, corner), corner);
    CHECK(length / kWalkingSpeed < 12);
  }
  Autopilot autopilot;
  const vec2 pumps = deck.fittings[fitting("pump-1")].front(1.5F);
  while (const auto command = autopilot.walkToward(shift.quiet, shift.state, pumps)) {
    REQUIRE(shift.state.tick < core::ticks(12));
    tickShift(shift.quiet, shift.state, *command);
  }
  CHECK(deck.eyeAt(shift.state.player.position).y < 0);
}
