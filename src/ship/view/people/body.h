// One person aboard: where the rules put them, less the room that they make for others, and what they carry.
#pragma once

#include "ship/view/show.h"

namespace ship {

class Body {
 public:
  figure::Person person;
  Held held;
  // What is in the mug, or on the magazine's cover.
  vec3 heldTint{1};

  // Anyone who appears again starts afresh.
  void vanish() { present_ = false; }
  // Steps aside from the camera, at `viewer`, and when walking from everyone else.
  void makeRoom(const Moment& now, const Walker& walker, vec2 viewer, float bulk = 0);
  void keepPlace() { sidestepGoal_ = vec2(0); }
  // `intent.position` is set here.
  void tick(const Moment& now, const figure::Build& build, vec2 spot, figure::Intent intent, const Act& act,
            uint32_t seed);
  std::span<scene::Bone> describe(const Moment& now, scene::Frame& frame) const;

  [[nodiscard]] bool present() const { return present_; }
  [[nodiscard]] vec3 position() const { return position_; }
  [[nodiscard]] const figure::Build& build() const { return build_; }
  // Nobody is seen from inside, or stands in front of the work.
  [[nodiscard]] bool inTheWay(const Moment& now, const scene::Frame& frame, float bulk = 0) const;

 private:
  void describeHeld(const Moment& now, scene::Frame& frame, std::span<const scene::Bone> bones) const;

  figure::Build build_;
  bool present_ = false;
  bool miserable_ = false;
  vec3 position_{0};
  vec2 sidestepGoal_{0};
  core::Spring<vec2> sidestep_;
};

constexpr vec3 kWhites{0.93F, 0.92F, 0.88F};

// Whether today is a day for dress whites.
bool onParade(const Moment& now);
// Seated, or all but.
bool inStall(const Sailor& sailor);

}  // namespace ship
