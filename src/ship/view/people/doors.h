// Doors that swing for whoever is coming through. A shut one closes its portal, so nothing behind it is
// drawn.
#pragma once

#include "ship/view/show.h"

namespace ship {

class Doors {
 public:
  void tick(const Moment& now, bool browOpen);
  void describe(const Moment& now, scene::Frame& frame) const;

 private:
  std::array<core::Spring<float>, kMaxDoors> angles_;
};

}  // namespace ship
