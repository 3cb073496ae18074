// Everybody but the raccoon: their bodies and voices, and the reporter who comes at the end.
#pragma once

#include "corner/view/cast/alligator_figure.h"
#include "corner/view/cast/crane_figure.h"

namespace corner {

class Cast {
 public:
  void appear(const Evening& evening, const Art& art);
  void tick(const Evening& evening, const Art& art);

  // `vehicle` is where whatever they drive stands.
  Pegs describe(scene::Frame& frame, const Art& art, int index, const mat4& vehicle) const;
  void describeReporter(scene::Frame& frame) const;

  [[nodiscard]] const Voice& voice(int index) const { return members_[index].voice; }
  // Where a bubble goes. The index may be kReporter.
  [[nodiscard]] vec3 overhead(int index, float blend) const;

 private:
  // Only one of its figures is used.
  struct Member {
    Voice voice;
    Track overhead;
    PersonFigure person;
    CraneFigure crane;
    AlligatorFigure alligator;
  };

  void tickReporter(const Evening& evening, const Art& art);

  std::array<Member, kMaxPeople> members_;
  figure::Person reporter_;
  vec2 van_{0};
  // How far the reporter has walked from the van, once out of it.
  std::optional<float> reporterWalked_;
};

}  // namespace corner
