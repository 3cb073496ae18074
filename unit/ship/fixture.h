// The ship's own rules, read once and without the bake, and a shift to play on them.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "kit/level_file.h"
#include "ship/sim/plumbing.h"
#include "ship/sim/shift.h"
#include "support/content.h"

namespace ship::testing {

inline const Rules& rules() {
  static const Rules loaded = [] {
    core::Reader reader(support::assets());
    return readRules(reader, kit::assembleLevel(reader, "ship").stage.level);
  }();
  return loaded;
}

inline int fitting(std::string_view id) { return core::indexOf(rules().deck.fittings, id); }

inline input::Command pressing(input::Button button) {
  input::Command command;
  command.buttons.set(button);
  return command;
}

// A shift on which nothing breaks unless the test breaks it.
struct QuietShift {
  Rules quiet = rules();
  State state = beginShift(quiet, 1);

  QuietShift() {
    quiet.day.schedule.clear();
    quiet.day.pressure.faultCap = quiet.day.rush.faultCap = 0;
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
  [[nodiscard]] bool saw(Happening what) const {
    return std::ranges::find(state.events, what, &Event::what) != state.events.end();
  }
  void tap(std::string_view id, float from = 1.6F) {
    state.player.position = quiet.deck.fittings[fitting(id)].front(from);
    tickShift(quiet, state, {.target = static_cast<uint8_t>(fitting(id) + 1)});
  }
};

}  // namespace ship::testing
