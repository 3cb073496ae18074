// What content can wait for. The rules' events become signals with names, such as "started scale" or
// "began waxing", and a cue says which of them it answers, on which day, and after which decision.
#pragma once

#include <string_view>

#include "ship/sim/state.h"

namespace ship {

struct Signal {
  std::string_view what;
  // A fault, twist, task, trophy or branch; or nothing.
  std::string_view which;
  int fitting = kNone;
};
using Signals = core::FixedVector<Signal, 32>;

// Of the last tick.
Signals signalsOf(const Rules& rules, const State& state);

// An "if": what became of the knitter.
enum class Condition : uint8_t { Always, Stool, Reported };
Condition readCondition(const core::Node& node);
bool holds(Condition condition, const State& state);

struct Cue {
  std::string what;
  // Empty and zero for any.
  std::string which;
  int day = 0;
  Condition condition = Condition::Always;

  [[nodiscard]] bool hears(const Signal& signal, const Rules& rules, const State& state) const;
};

// From an object's "on", "day" and "if".
Cue readCue(const core::Node& node, const Deck& deck);

}  // namespace ship
