// A sandhill crane: it stalks on backward knees, grazes, and loses all dignity over anything shiny.
#pragma once

#include "core/spring.h"
#include "corner/view/cast/person_figure.h"
#include "corner/view/motion.h"

namespace corner {

class CraneFigure {
 public:
  // In the order of assets/corner/models/animals.json. A leg is three bones.
  enum Bone : uint8_t {
    kBody = 1,
    kNeck,
    kHead = kNeck + 2,
    kBill,
    kWings,
    kLegs = kWings + 2,
    kBones = kLegs + 6
  };

  void appear(const Person& crane, int seed);
  void tick(const Person& crane);
  Pegs describe(scene::Frame& frame, int model) const;

 private:
  [[nodiscard]] vec3 footHome(int leg) const;
  void tickFeet();

  int ticks_ = 0;
  Track track_;
  core::Spring<float> heading_;
  float cycle_ = 0;
  std::array<figure::Foot, 2> feet_;
  // How high its head is, how far forward, and how far it is tipped.
  core::Spring<vec3> head_;
  core::Spring<float> wings_;
};

}  // namespace corner
