// The alligator: a head, and a spine whose every length follows the one before.
#pragma once

#include "core/spring.h"
#include "corner/view/cast/person_figure.h"
#include "corner/view/motion.h"

namespace corner {

class AlligatorFigure {
 public:
  static constexpr int kLengths = 8;
  // In the order of assets/corner/models/animals.json. A leg is three bones.
  enum Bone : uint8_t { kJaw = 1, kSnout, kLids, kSpine, kLegs = kSpine + kLengths, kBones = kLegs + 12 };

  void appear(const Person& gator);
  void tick(const Person& gator);
  Pegs describe(scene::Frame& frame, int model) const;

 private:
  using Joints = std::array<vec3, kLengths + 1>;

  void tickBody(const Person& gator);
  // From the neck to the tip of the tail.
  [[nodiscard]] Joints joints(float blend) const;
  [[nodiscard]] vec3 beside(const Joints& spine, int leg, float distance) const;

  int ticks_ = 0;
  Track track_;
  float cycle_ = 0;
  core::Spring<float> heading_;
  std::array<core::Spring<float>, kLengths> bends_;
  std::array<figure::Foot, 4> feet_;
  // How high its spine is, how open its mouth and how open its eyes.
  core::Spring<vec3> mood_;
};

}  // namespace corner
