// A person's body in motion: planted feet, springs, and gestures. It belongs to a view, is advanced by the
// tick, and poses any model built on the "person" of assets/common/models/people.json.
#pragma once

#include <array>
#include <optional>

#include "core/json_reader.h"
#include "core/spring.h"
#include "figure/limb.h"
#include "figure/stance.h"
#include "scene/frame.h"

namespace figure {

// How one person is made.
struct Build {
  int model = 0;
  // 1 is about 1.7 m.
  float height = 1;
  float girth = 1;
  vec3 skin{1};
  vec3 shirt{1};
  vec3 trousers{1};

  // From {"model", "height", "girth", "skin", "shirt", "trousers"}.
  static Build read(const core::Node& node, const scene::Stage& stage);
};

// What the rules say about a person this tick. Walking and running follow from how `position` changes.
struct Intent {
  vec3 position{0};
  float heading = 0;
  Gesture gesture = Gesture::Idle;
  // Where the head turns, and what Point and Reach aim at.
  std::optional<vec3> attention;
  bool talking = false;
  // A game's own pose, in place of the gesture's.
  std::optional<Stance> stance;
};

// A person's bones, in the order that their model declares them. A model's own bones come after these.
enum PersonBone : uint8_t {
  kRoot,
  kTorso,
  kHips,
  kHead,
  kEyes,
  kBrows,
  kMouth,
  kHat,
  kArms,              // Upper arm, forearm, hand: the left's, then the right's.
  kLegs = kArms + 6,  // Thigh, shin, foot, likewise.
  kPersonBones = kLegs + 6,
  kLeftHand = kArms + 2,
  kRightHand = kArms + 5,
};

class Person {
 public:
  // `seed` sets the rhythm of blinks and fidgets apart from everyone else's.
  void appear(const Build& build, const Intent& intent, uint32_t seed);
  void tick(const Intent& intent);
  // A jolt, for the start of a reaction: the body stretches, the hat jumps, and both settle.
  void startle(float strength = 1);

  // Adds the person and a contact shadow. The bones say where to hang whatever they hold.
  std::span<scene::Bone> describe(scene::Frame& frame) const;
  [[nodiscard]] vec3 headTop(float blend) const;

 private:
  void tickFeet(vec3 velocity);
  void tickStance(const Intent& intent);
  [[nodiscard]] vec3 footHome(int side) const;
  [[nodiscard]] mat4 rootAt(float blend) const;

  Build build_;
  int ticks_ = 0;
  vec3 position_{0};
  vec3 before_{0};
  core::Spring<float> heading_;
  core::Spring<vec3> velocity_;
  float cycle_ = 0;
  std::array<Foot, 2> feet_;

  std::array<core::Spring<vec3>, 2> hands_;
  std::array<core::Spring<vec3>, 2> toes_;
  core::Spring<vec3> hips_;
  core::Spring<vec3> lean_;
  core::Spring<vec3> gaze_;
  core::Spring<vec3> face_;
  core::Spring<float> stretch_;
  core::Spring<float> hat_;
};

}  // namespace figure
