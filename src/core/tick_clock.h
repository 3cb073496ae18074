// Turns the times of animation frames into whole ticks, so that a game runs at one speed at any refresh rate.
#pragma once

#include <algorithm>
#include <optional>

#include "core/math.h"

namespace core {

class TickClock {
 public:
  // The ticks now due. After a long gap play resumes, rather than racing to catch up.
  int advance(double milliseconds) {
    constexpr double kLongestFrame = 250;
    const double passed = std::clamp(milliseconds - last_.value_or(milliseconds), 0.0, kLongestFrame);
    last_ = milliseconds;
    owed_ += passed * kTicksPerSecond / 1000;
    const int due = static_cast<int>(owed_);
    owed_ -= due;
    return due;
  }
  // Time until the next `advance` does not count.
  void hold() { last_.reset(); }
  // How far the picture stands between the last two ticks.
  [[nodiscard]] float blend() const { return static_cast<float>(owed_); }

 private:
  std::optional<double> last_;
  double owed_ = 0;
};

}  // namespace core
