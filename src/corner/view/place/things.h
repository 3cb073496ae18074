// Poses the props: lying about, thrown, carried, worn, ridden, hung up and knocked over.
#pragma once

#include "corner/view/cast/person_figure.h"
#include "corner/view/cast/raccoon_figure.h"
#include "corner/view/motion.h"

namespace corner {

// Where things hang on everybody, this frame.
struct Bearers {
  RaccoonFigure::Mounts raccoon;
  std::array<Pegs, kMaxPeople> cast;
};

class Things {
 public:
  void appear(const Evening& evening, const Art& art);
  void tick(const Evening& evening, const Art& art);

  // Where a prop is when nobody has hold of it: on the ground, on its wheels or up on its lift.
  [[nodiscard]] mat4 standing(int prop, float blend) const;
  // Adds the model "things", and gives its bones.
  std::span<scene::Bone> describe(scene::Frame& frame, const Bearers& bearers, const Evening& evening,
                                  const Art& art, bool shadows) const;

 private:
  // The rules move a prop at once. Here it is thrown from where it was, and wobbles when it lands.
  struct Motion {
    Prop::Place place = Prop::Place::Home;
    Track track;
    core::Spring<float> heading;
    float rolled = 0;
    vec3 last{0};
    vec3 from{0};
    int ticksAloft = 1;
    int ticksLeft = 0;
    core::Spring<float> wobble;
  };

  void tickProp(const Evening& evening, const Art& art, int index);
  void tickBin(const Evening& evening);
  [[nodiscard]] mat4 placeOf(int index, const Bearers& bearers, const Evening& evening, const Art& art,
                             float blend) const;
  [[nodiscard]] mat4 onHost(int index, const Bearers& bearers, const Evening& evening, const Art& art,
                            float blend) const;
  void poseBin(std::span<scene::Bone> bones, const Bearers& bearers, const Evening& evening, const Art& art,
               float blend) const;

  std::array<Motion, kMaxProps> motions_;
  int bin_ = kNone;
  core::Spring<float> binFall_;
  core::Spring<float> lidLift_;
  core::Spring<float> tapTurn_;
  // The last two things that were ticketed, the newer first.
  std::array<int, 2> cited_{kNone, kNone};
};

}  // namespace corner
