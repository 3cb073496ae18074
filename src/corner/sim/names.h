// What the simulation's enumerations are called in data files and reports, each in its enumeration's order.
#pragma once

#include <array>
#include <cstddef>

#include "corner/sim/activity.h"

namespace corner {

inline constexpr std::array kActivityNames{
    "routine", "sleep",    "puzzled",     "follow",  "admire", "fetch", "stoop",  "put-away",
    "shove",   "park",     "investigate", "alert",   "chase",  "balk",  "answer", "wait",
    "halt",    "ticket",   "collect",     "deliver", "raise",  "argue", "evict",  "locked-out",
    "claim",   "startled", "soaked",      "flee",    "snap"};
static_assert(kActivityNames.size() == kActivities);
inline constexpr std::array kModeNames{"free", "climbing", "in-bin", "held", "tumbling", "riding", "posted"};
inline constexpr std::array kPlaceNames{"home", "loose", "carried", "worn", "held", "on", "ridden", "away"};
inline constexpr std::array kPhaseNames{"sweep", "listen", "notice", "announce", "spotlight"};
inline constexpr std::array kVerbNames{"none", "take",    "drop", "take-off", "climb", "turn-tap",
                                       "ride", "get-off", "wear", "put-on",   "eat"};
inline constexpr std::array kActNames{"crust", "charge", "quarrel", "title",   "dress",     "roadwork",
                                      "play",  "van",    "claims",  "verdict", "spotlight", "newsletter"};
inline constexpr std::array kSignalNames{"green", "amber", "red"};
inline constexpr std::array kStoryNames{"label", "caught", "argument", "soaking", "task", "owner"};
inline constexpr std::array kResponseNames{"none", "chase",   "halt",  "ticket",
                                           "tidy", "deliver", "raise", "flash"};
inline constexpr std::array kTraitNames{"official", "nosy", "animal", "scary", "pecks"};
inline constexpr std::array kTagNames{"wearable", "hat",     "shiny", "rolls",    "floats",  "fixed",
                                      "rides",    "cover",   "bin",   "tap",      "guarded", "edible",
                                      "small",    "teeters", "loud",  "ornament", "prize",   "gathers"};
inline constexpr std::array kGoalNames{"in-bin",   "queue",    "wet",    "argument", "delivered", "stolen",
                                       "ticketed", "speeding", "inside", "toured",   "doing",     "labelled",
                                       "adorned",  "near",     "open",   "watched"};

template <typename Names, typename Enumeration>
const auto& nameIn(const Names& names, Enumeration value) {
  return names[static_cast<std::size_t>(value)];
}

}  // namespace corner
