// One of the human cast from outside: on foot, in a chair or at the wheel.
#pragma once

#include "corner/view/art.h"
#include "corner/view/cast/voice.h"

namespace corner {

// Where things hang on one of the cast, this frame.
struct Pegs {
  mat4 hat{1};
  vec3 hand{0};
  // Between both hands.
  vec3 arms{0};
  float heading = 0;
};

class PersonFigure {
 public:
  void appear(const Evening& evening, const Art& art, int index, const Voice& voice);
  void tick(const Evening& evening, const Art& art, const Voice& voice);
  // A driver is posed at the origin, and carried by `vehicle`.
  Pegs describe(scene::Frame& frame, const Character& character, const mat4& vehicle) const;

 private:
  figure::Intent perform(const Evening& evening, const Art& art, const Voice& voice);

  int index_ = 0;
  figure::Person body_;
  Activity activity_ = Activity::Routine;
  bool driving_ = false;
  bool seated_ = false;
};

}  // namespace corner
