// Poses what gets picked up, knocked over and turned: the props, the bin with its lid and supper, the tap.
#pragma once

#include "corner/view/raccoon_figure.h"

namespace corner {

// Where things hang on everybody, this frame.
struct Bearers {
  RaccoonFigure::Mounts raccoon;
  std::array<mat4, kMaxOfficials> hats{};
  std::array<vec3, kMaxOfficials> hands{};
};

class Things {
 public:
  void appear(const Evening& evening);
  void tick(const Evening& evening);
  void describe(scene::Frame& frame, std::span<scene::Bone> bones, const Bearers& bearers,
                const Evening& evening, const Art& art) const;

 private:
  // The rules move a prop at once. Here it is thrown from where it was, and wobbles when it lands.
  struct Flight {
    Prop::Place place = Prop::Place::Home;
    vec3 last{0};
    vec3 from{0};
    int ticksLeft = 0;
    core::Spring<float> wobble;
  };

  void poseBin(scene::Frame& frame, std::span<scene::Bone> bones, const Bearers& bearers,
               const Evening& evening, const Rig& rig) const;

  std::array<Flight, kMaxProps> flights_;
  core::Spring<float> binFall_;
  core::Spring<float> binRattle_;
  core::Spring<float> lidLift_;
  core::Spring<float> tapTurn_;
  int cited_ = kNone;
};

}  // namespace corner
