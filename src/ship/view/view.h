// Everything seen of a shift. It follows the rules tick by tick, and describing it changes nothing.
#pragma once

#include "ship/view/bulges.h"
#include "ship/view/chief.h"
#include "ship/view/crowd.h"
#include "ship/view/effects.h"
#include "ship/view/gloves.h"
#include "ship/view/instruments.h"

namespace ship {

class View {
 public:
  void begin(const Moment& now, uint32_t seed);
  void settleCamera(const Moment& now) { rig_.settle(now); }
  void tick(const Moment& now);

  [[nodiscard]] scene::Camera camera(const Moment& now, float blend, const game::Audience& audience) const {
    return rig_.camera(now, blend, audience);
  }
  void describe(const Moment& now, scene::Frame& frame, const game::Audience& audience) const;
  void describeHud(const Moment& now, scene::Hud& hud, const scene::Frame& frame,
                   const game::Audience& audience) const;

 private:
  Rig rig_;
  Crowd crowd_;
  Chief chief_;
  Fixtures fixtures_;
  Bulges bulges_;
  Effects effects_;
  Gloves gloves_;
  Instruments instruments_;
};

}  // namespace ship
