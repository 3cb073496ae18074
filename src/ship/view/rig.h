// The camera: the player's eyes, level and steady, gliding to a close-up of whatever is being worked on.
#pragma once

#include "game/game.h"
#include "ship/view/show.h"

namespace ship {

class Rig {
 public:
  // Jumps to where the rules say the player is.
  void settle(const Moment& now);
  void tick(const Moment& now);
  [[nodiscard]] scene::Camera camera(const Moment& now, float blend, const game::Audience& audience) const;

  // 0 while walking, 1 in a close-up.
  [[nodiscard]] float closeness(float blend) const;
  // The last close-up's fitting and task, which last through the glide back.
  [[nodiscard]] int subject() const { return subject_; }
  [[nodiscard]] Task task() const { return task_; }
  // Where the eye is, for people to look at and keep clear of.
  [[nodiscard]] vec3 eye(const Moment& now) const;

 private:
  struct Pose {
    vec3 eye{0};
    float heading = 0;
    float pitch = 0;
    float glide = 0;
  };

  [[nodiscard]] const Shot& closeUp(const Moment& now) const;

  Pose before_;
  Pose pose_;
  int subject_ = kNone;
  Task task_ = Task::Tighten;
  core::Spring<float> jolt_;
  // On the stair: the eye's height, and how far the gaze tips to follow the treads.
  core::Spring<float> height_;
  core::Spring<float> tip_;
};

// From a shot in the world.
scene::Camera cameraFor(const Shot& shot, const game::Audience& audience);

}  // namespace ship
