// Everything seen of a shift. It follows the rules tick by tick, and describing it changes nothing.
#pragma once

#include "ship/view/hands/gloves.h"
#include "ship/view/hud/instruments.h"
#include "ship/view/people/crowd.h"
#include "ship/view/people/doors.h"
#include "ship/view/plant/bulges.h"
#include "ship/view/plant/effects.h"
#include "ship/view/plant/pump_room.h"
#include "ship/view/plant/stalls.h"
#include "ship/view/story/homecoming.h"
#include "ship/view/story/trappings.h"

namespace ship {

class View {
 public:
  void begin(const Moment& now, uint32_t seed);
  void settleCamera(const Moment& now) { rig_.settle(now); }
  void tick(const Moment& now);

  [[nodiscard]] scene::Camera camera(const Moment& now, float blend, const game::Audience& audience) const;
  void describe(const Moment& now, scene::Frame& frame, const game::Audience& audience) const;
  void describeHud(const Moment& now, scene::Hud& hud, const scene::Frame& frame,
                   const game::Audience& audience) const;

 private:
  void tickPeople(const Moment& now);
  void describeShift(const Moment& now, scene::Hud& hud, const scene::Frame& frame,
                     const game::Audience& audience) const;

  Rig rig_;
  Story story_;
  Crowd crowd_;
  Company company_;
  Homecoming homecoming_;
  Trappings trappings_;
  Doors doors_;
  Stalls stalls_;
  Pipework pipework_;
  PumpRoom pumpRoom_;
  Bulges bulges_;
  Effects effects_;
  Gloves gloves_;
  Instruments instruments_;
};

}  // namespace ship
