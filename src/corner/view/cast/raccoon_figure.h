// The raccoon's body in motion: four planted feet that trot and then bound, a body that sits up and squashes,
// a head that looks, and a tail whose every ring lags the one before.
#pragma once

#include "core/spring.h"
#include "corner/view/cast/raccoon_pose.h"
#include "figure/limb.h"

namespace corner {

class RaccoonFigure {
 public:
  static constexpr int kRings = 7;
  // In the order of assets/corner/models/raccoon.json. A leg is three bones, and the forelegs come first.
  enum Bone : uint8_t {
    kBody = 1,
    kHead,
    kEyes,
    kJaw,
    kEars,
    kTail = kEars + 2,
    kLegs = kTail + kRings,
    kBones = kLegs + 12
  };

  // Where things hang on it.
  struct Mounts {
    mat4 head{1};
    mat4 back{1};
    mat4 hands{1};
  };

  void appear(const RaccoonPose& pose);
  void tick(const RaccoonPose& pose);
  // Stretches it, or squashes it if negative, and lets it spring back.
  void jolt(float strength) { stretch_.velocity += 5 * strength; }

  // At once, wide-eyed, as at a flash.
  void stareAt(vec3 point);

  Mounts describe(scene::Frame& frame, int model) const;
  [[nodiscard]] vec3 position(float blend) const { return glm::mix(before_, position_, blend); }
  [[nodiscard]] float heading() const { return heading_.value; }

 private:
  void tickFeet(const RaccoonPose& pose, vec3 velocity);
  void tickBody(const RaccoonPose& pose);
  void tickTail(const RaccoonPose& pose);
  [[nodiscard]] vec3 footHome(int leg) const;
  void poseHead(std::span<scene::Bone> bones, const mat4& head, float blend) const;
  void poseTail(std::span<scene::Bone> bones, vec3 root, float blend) const;
  void poseLegs(std::span<scene::Bone> bones, const mat4& root, const mat4& chest, float blend) const;

  int ticks_ = 0;
  vec3 position_{0};
  vec3 before_{0};
  vec3 goal_{0};
  // What is left of the last leap that the rules made it take.
  core::Spring<vec3> lag_;
  core::Spring<float> heading_;
  core::Spring<float> speed_;
  float cycle_ = 0;
  float somersault_ = 0;
  float ground_ = 0;
  std::array<figure::Foot, 4> feet_;

  core::Spring<float> upright_;
  // Pitch, height and roll.
  core::Spring<vec3> carriage_;
  core::Spring<float> stretch_;
  core::Spring<vec3> gaze_;
  // Mouth, eyes and ears.
  core::Spring<vec3> face_;
  std::array<core::Spring<vec3>, 2> hands_;
  // How far off the ground the hind feet are, and how hard they pedal.
  core::Spring<vec2> dangle_;
  // Each ring's heading and lift.
  std::array<core::Spring<vec2>, kRings> tail_;
};

}  // namespace corner
