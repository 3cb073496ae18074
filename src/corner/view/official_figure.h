// An official from outside: the gesture, the thought and the line that go with what they are doing.
#pragma once

#include <string_view>

#include "corner/sim/evening.h"
#include "corner/view/art.h"

namespace corner {

class OfficialFigure {
 public:
  void appear(const Evening& evening, const Art& art, int index);
  void tick(const Evening& evening, const Art& art);

  [[nodiscard]] const figure::Person& person() const { return person_; }
  // Either may be empty.
  [[nodiscard]] std::string_view thought() const { return thought_; }
  [[nodiscard]] std::string_view speech() const { return speechTicks_ > 0 ? speech_ : ""; }

 private:
  void react(const Official& official, const Manner& manner);
  figure::Intent perform(const Evening& evening, const Art& art);
  void argue(figure::Intent& intent, const Evening& evening, const Art& art);

  int index_ = 0;
  figure::Person person_;
  Activity activity_ = Activity::Routine;
  std::array<uint8_t, kActivities> linesSaid_{};
  std::string_view thought_;
  std::string_view speech_;
  int speechTicks_ = 0;
};

}  // namespace corner
