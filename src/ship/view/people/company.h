// The people with names. In play they go where the rules send them; on a set, where the script does.
#pragma once

#include "ship/view/people/body.h"
#include "ship/view/story/story.h"

namespace ship {

// On the first day: when Chief throws the wrench, and when it lands in the player's glove.
constexpr int kTossAt = core::ticks(1.3F);
constexpr int kCatchAt = core::ticks(2.1F);
inline bool firstDay(const Moment& now) { return now.rules.day.number == now.rules.days.front().number; }

class Company {
 public:
  struct Part {
    Body body;
    bool onSet = false;
    vec2 spot{0};
    vec2 goal{0};
    float pace = 1;
    float heading = 0;
    int faces = kNone;
    Act act;
  };

  // `viewer` is the camera.
  void tick(const Moment& now, const Story& story, vec3 viewer);
  void describe(const Moment& now, scene::Frame& frame, bool staged) const;
  // Null when nobody on the set has it.
  [[nodiscard]] const Part* holderOf(Belonging what) const;

 private:
  void direct(const Step& step);
  void tickOnSet(const Moment& now, const Story& story, int role, vec3 viewer);
  void tickInPlay(const Moment& now, const Story& story, int role, vec3 viewer);
  Act chiefAct(const Moment& now, figure::Intent& intent);

  std::array<Part, kMaxRoles> parts_;
  const Scene* set_ = nullptr;
  int sprayedFor_ = 0;
  // How much of Chief's coffee is flush water.
  float dilution_ = 0;
};

}  // namespace ship
