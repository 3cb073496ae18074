// What the simulation's enumerations are called in data files and reports, each in its enumeration's order.
#pragma once

#include <array>

#include "corner/sim/state.h"

namespace corner {

inline constexpr std::array kActivityNames{"routine", "puzzled", "fetch",    "stoop", "put-away", "alert",
                                           "chase",   "balk",    "answer",   "wait",  "halt",     "ticket",
                                           "argue",   "evict",   "startled", "soaked"};
static_assert(kActivityNames.size() == kActivities);
inline constexpr std::array kModeNames{"free", "climbing", "in-bin", "held", "tumbling"};
inline constexpr std::array kPlaceNames{"home", "loose", "carried", "worn", "held"};
inline constexpr std::array kPhaseNames{"sweep", "listen", "notice", "announce"};
inline constexpr std::array kVerbNames{"none", "take", "drop", "take-off", "climb", "turn-tap"};

template <typename Names, typename Enumeration>
const auto& nameIn(const Names& names, Enumeration value) {
  return names[static_cast<size_t>(value)];
}

}  // namespace corner
