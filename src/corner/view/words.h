// Every word of the game, from assets/corner/words.json, with the gestures and thoughts that go with them.
// Lists run parallel to those of the Rules.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "corner/sim/names.h"
#include "corner/sim/state.h"

namespace corner {

using Lines = std::vector<std::string>;

// The next of some lines that take turns, or nothing if there are none.
inline std::string_view lineOf(const Lines& lines, int turn) {
  return lines.empty() ? "" : std::string_view(lines[static_cast<size_t>(turn) % lines.size()]);
}

// How an activity, or a stop in a routine, looks from outside.
struct Manner {
  // See poses.h.
  int pose = 0;
  // An icon of the HUD's, as a reference: "#corner-broom".
  std::string thought;
  // Said in turn, one each time it begins.
  Lines lines;
};

struct Part {
  std::string name;
  std::array<Manner, kActivities> manners;
  std::vector<Manner> stops;
  // In an argument, whoever is first accuses, and the rest retort.
  Lines accusations;
  Lines retorts;
  // On being fined, and on finding the raccoon at something of theirs.
  Lines fined;
  Lines shoos;
};

// Beside the cast's own indices.
constexpr int kReporter = kMaxPeople;

// A line of a set piece.
struct Beat {
  int tick = 0;
  int who = 0;
  std::string says;
  int pose = 0;
  // At the pole, or else at whoever they are arguing with.
  bool atPole = false;
};

// What a watcher made of a picture, and what the newsletter prints under it.
struct Caption {
  std::string tag;
  std::string text;
};

struct PropWords {
  std::string name;
  std::string chitter;
};

struct LabelWords {
  std::string thought;
  Lines remarks;
  // What the slip says will happen, where nobody in particular is called.
  std::string outcome;
  // Its tag is the label's own word.
  Caption caption;
};

struct TaskWords {
  std::string text;
  Lines hints;
  std::string cheer;
  Caption caption;
};

struct Edition {
  std::string day;
  std::string motto;
  std::string headline;
  std::string notice;
};

struct Words {
  // Fixed words of the HUD, each with the name of its value.
  std::vector<std::pair<std::string, std::string>> page;
  std::array<std::string, kVerbNames.size()> verbs;
  // What a new player is asked to do next.
  struct Prompts {
    std::string crust;
    std::string take;
    std::string wear;
    std::string show;
    std::string bask;
    std::string jump;
    std::string watch;
    std::string allDone;
  } prompts;
  std::string chitter;
  Lines honks;
  Lines bumps;
  Lines pecks;
  Lines music;

  std::vector<Part> cast;
  std::string reporter;
  std::array<std::vector<Beat>, kActNames.size()> scripts;
  std::vector<PropWords> props;
  std::vector<LabelWords> labels;
  std::vector<TaskWords> tasks;

  std::array<Edition, kEvenings> editions;
  // By Snapshot::Story. Labels and tasks have their own, and theirs here are for pictures of nothing much.
  std::array<Caption, kStoryNames.size()> stories;
};

Words readWords(const core::Node& file, const Rules& rules);

}  // namespace corner
