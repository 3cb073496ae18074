// What one of the cast is saying and thinking, and the pose that goes with it.
#pragma once

#include <optional>
#include <string_view>

#include "corner/sim/evening.h"
#include "corner/view/words.h"

namespace corner {

// The line of a set piece that is being said now, if any.
const Beat* currentBeat(const State& state, const Words& words);

class Voice {
 public:
  void tick(const Evening& evening, const Words& words, int index);

  // Either may be empty.
  [[nodiscard]] std::string_view thought() const { return thought_; }
  [[nodiscard]] std::string_view speech() const { return speechTicks_ > 0 ? speech_ : ""; }
  [[nodiscard]] bool talking() const { return speechTicks_ > core::ticks(0.6F); }
  [[nodiscard]] int pose() const { return pose_; }
  // Whether the pole has their attention.
  [[nodiscard]] bool atPole() const { return atPole_; }

 private:
  void say(std::string_view line);
  void argue(const Evening& evening, const Part& part, int index);
  void followScript(const State& state, const Words& words, int index);

  Activity activity_ = Activity::Routine;
  std::array<uint8_t, kActivities> linesSaid_{};
  int asides_ = 0;
  std::string_view thought_;
  std::string_view speech_;
  int speechTicks_ = 0;
  int pose_ = 0;
  bool atPole_ = false;
};

}  // namespace corner
