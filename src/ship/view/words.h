// Every word of the HUD, from words.json. What people say is in the script.
#pragma once

#include "ship/view/story/cues.h"

namespace ship {

// Those that are not a Task's own.
enum class Hint : uint8_t { Walk, Loosening, Stop, Catch, Wiggle, Squeeze, Start };
inline constexpr std::array kHintNames{"walk", "loosening", "stop", "catch", "wiggle", "squeeze", "start"};

// What a tap does where it begins no Task.
enum class Verb : uint8_t { Knock, Chained, Approach };
inline constexpr std::array kVerbNames{"knock", "chained", "approach"};

// By Call::About.
inline constexpr std::array kCallNames{"fault", "shut", "tank", "yarn", "hat"};

template <typename Value, size_t Size>
struct Table : std::array<Value, Size> {
  template <typename Key>
  const Value& of(Key key) const {
    return (*this)[static_cast<size_t>(key)];
  }
};

struct Words {
  // By input::Device.
  using Forms = Table<std::string, 3>;
  struct Titled {
    std::string title;
    std::string line;
  };
  struct DayWords {
    int number = 0;
    Titled opening;
    // Chief's, by stars.
    Table<std::string, 4> verdicts;
  };
  struct Gift {
    Titled label;
    // An SVG path, in a square 24 across.
    std::string icon;
  };
  // Written in the air over a fitting.
  struct Noise {
    Cue cue;
    std::string word;
    bool cheering = false;
  };

  Table<Forms, kTaskNames.size()> taskHints;
  Table<Forms, kHintNames.size()> hints;
  Table<std::string, kTaskNames.size()> taskVerbs;
  Table<std::string, kVerbNames.size()> verbs;
  Table<std::string, kFaultKinds> symptoms;
  Table<std::string, kCallNames.size()> calls;
  // By cell.
  std::vector<std::string> rooms;
  std::vector<Noise> noises;
  Table<Titled, kEndingNames.size()> endings;
  // By stars.
  Table<std::string, 4> ratings;
  std::vector<DayWords> days;
  Table<Gift, kUpgradeNames.size()> upgrades;

  // The last day's, for one that has none of its own.
  [[nodiscard]] const DayWords& day(int number) const;
};

Words readWords(const core::Node& file, const Deck& deck);

}  // namespace ship
