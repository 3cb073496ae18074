// Every word that the ship shows, from words.json.
#pragma once

#include "ship/sim/day.h"
#include "ship/sim/job.h"

namespace ship {

// What Chief can remark on. The first four are faults starting and the next four their repair, by FaultKind.
enum class Topic : uint8_t {
  FaultStarted = 0,
  FaultFixed = 4,
  Welcome = 8,
  Briefing,
  OverTightened,
  Thud,
  Meddled,
  PumpTripped,
  Collapsing,
  Skidded,
  GaveUp,
  Rush,
};
inline constexpr std::array kTopicNames{
    "looseValve",      "bowlClog",      "stuckValve", "lineClog", "looseValveFixed", "bowlClogFixed",
    "stuckValveFixed", "lineClogFixed", "welcome",    "briefing", "overTightened",   "thud",
    "meddled",         "pumpTripped",   "collapsing", "skidded",  "gaveUp",          "rush"};

// The first seven are by Task.
enum class Hint : uint8_t {
  Tighten,
  Plunge,
  Reseat,
  Haul,
  Shut,
  Tag,
  Open,
  Walk,
  Loosening,
  Stop,
  Catch,
  Wiggle
};
inline constexpr std::array kHintNames{"tighten", "plunge", "reseat",    "haul", "shut",  "tag",
                                       "open",    "walk",   "loosening", "stop", "catch", "wiggle"};

// The first four are by FaultKind.
enum class Verb : uint8_t { Tighten, Plunge, Reseat, Haul, Shut, Open, Knock, Approach };
inline constexpr std::array kVerbNames{"tighten", "plunge", "reseat", "haul",
                                       "shut",    "open",   "knock",  "approach"};

// The first three are a slip of the hand, by Task.
enum class Noise : uint8_t { Slipped, Early, Escaped, Rang, Thudded };
inline constexpr std::array kNoiseNames{"slipped", "early", "escaped", "rang", "thudded"};

template <typename Value, size_t Size>
struct Table : std::array<Value, Size> {
  template <typename Key>
  const Value& of(Key key) const {
    return (*this)[static_cast<size_t>(key) % Size];
  }
};

struct Words {
  struct Verdict {
    std::string title;
    std::string line;
  };

  Table<std::vector<std::string>, kTopicNames.size()> chief;
  // By input::Device.
  Table<Table<std::string, 3>, kHintNames.size()> hints;
  Table<std::string, kVerbNames.size()> verbs;
  Table<std::string, kNoiseNames.size()> noises;
  Table<std::string, kFaultKinds> calls;
  Table<std::string, kFaultKinds> cheers;
  std::string shutCall;
  std::string passage;
  std::string head;
  Verdict lost;
  // By stars.
  Table<Verdict, 4> verdicts;
};

Words readWords(const core::Node& file);

}  // namespace ship
