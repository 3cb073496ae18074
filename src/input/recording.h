// The commands of one run, as runs of equal commands. Its room is taken at the start: an hour of play in
// which every tick differs. Past that it stops, and says that it is not complete.
#pragma once

#include <vector>

#include "core/json_reader.h"
#include "core/json_value.h"
#include "input/command.h"

namespace input {

class Recording {
 public:
  struct Run {
    Command command;
    uint16_t ticks;
  };

  Recording();
  static Recording read(const core::Node& runs);

  void clear();
  void add(const Command& command, int ticks = 1);
  // Something other than a command changed the game, so the commands no longer tell the whole story.
  void markIncomplete() { complete_ = false; }

  [[nodiscard]] bool complete() const { return complete_; }
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  // A list for each run: ticks, move x y, look x y, hand x y, buttons, target, and a choice if there is one.
  [[nodiscard]] core::Json toJson() const;

 private:
  std::vector<Run> runs_;
  bool complete_ = true;
};

}  // namespace input
