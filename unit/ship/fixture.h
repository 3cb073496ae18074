// The ship's own rules, read once and without the bake, and a shift to play on them.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <climits>

#include "kit/level_file.h"
#include "ship/sim/plumbing.h"
#include "ship/sim/shift.h"
#include "support/content.h"

namespace ship::testing {

constexpr int kHeadA = 0;
constexpr int kHeadB = 1;
constexpr int kHeadC = 2;

inline Rules& sharedRules() {
  static Rules loaded = [] {
    core::Reader reader(support::assets());
    return readRules(reader, kit::assembleLevel(reader, "ship").stage.level);
  }();
  return loaded;
}

// The deck's grids are too large to copy for every test, so all share one Rules, and each sets its day.
inline Rules& rulesFor(int day) {
  Rules& shared = sharedRules();
  REQUIRE_FALSE(shared.days.empty());
  shared.day = shared.dayNumbered(day);
  return shared;
}

inline const Rules& rules() { return rulesFor(9); }

inline int fitting(std::string_view id) { return core::indexOf(sharedRules().deck.fittings, id); }

inline input::Command pressing(input::Button button) {
  input::Command command;
  command.buttons.set(button);
  return command;
}

inline input::Command choosing(Choice choice) { return {.choice = static_cast<uint8_t>(choice)}; }

inline bool saw(const State& state, Happening what) {
  return std::ranges::find(state.events, what, &Event::what) != state.events.end();
}

// A shift on which nothing breaks, and no twist begins, unless the test says so.
struct QuietShift {
  Rules& quiet;
  State state;

  explicit QuietShift(int day = 9, const Career& career = {}) : quiet(rulesFor(day)) {
    state = beginShift(quiet, 1, career);
    quiet.day.schedule.clear();
    quiet.day.twists.clear();
    quiet.day.pressure.faultCap = quiet.day.rush.faultCap = 0;
  }
  void stopArrivals() { state.director.arrivalIn = INT_MAX; }
  void start(FaultKind kind, std::string_view id) { startFault(state, kind, fitting(id)); }
  void shutAndTag(int branch) {
    setLever(quiet, state, branch, true);
    state.branches[branch].tagged = true;
  }

  void run(float seconds, const input::Command& command = {}) {
    for (int tick = 0; tick < core::ticks(seconds); ++tick) tickShift(quiet, state, command);
  }
  // Whether it happened within that time.
  bool runUntil(Happening what, float seconds) {
    for (int tick = 0; tick < core::ticks(seconds); ++tick) {
      tickShift(quiet, state, {});
      if (saw(what)) return true;
    }
    return false;
  }
  void tap(std::string_view id, float from = 1.6F) {
    state.player.position = quiet.deck.fittings[fitting(id)].front(from);
    tickShift(quiet, state, {.target = static_cast<uint8_t>(fitting(id) + 1)});
  }
  // Chooses a fitting and sees its job through. Gives the seconds of handwork.
  float work(std::string_view id) {
    tap(id);
    int spent = 0;
    for (; state.player.working() && spent < core::ticks(20); ++spent)
      tickShift(quiet, state, practisedHand(state.player.job));
    while (state.player.admiringFor > 0) tickShift(quiet, state, {});
    return static_cast<float>(spent) * core::kTickSeconds;
  }

  [[nodiscard]] bool saw(Happening what) const { return testing::saw(state, what); }
  [[nodiscard]] std::optional<FaultKind> faultAt(std::string_view id) const {
    return state.fittings[fitting(id)].fault;
  }
};

}  // namespace ship::testing
