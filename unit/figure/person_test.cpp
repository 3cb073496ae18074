#include "figure/person.h"

#include <catch2/catch_test_macros.hpp>
#include <memory>

#include "core/random.h"

namespace {

struct Walker {
  scene::Stage stage{
      .models = {{.id = "person", .bones = std::vector<scene::Model::Bone>(figure::kPersonBones)}}};
  std::unique_ptr<scene::Frame> frame = std::make_unique<scene::Frame>();
  figure::Person person;

  std::span<scene::Bone> tick(const figure::Intent& intent) {
    person.tick(intent);
    frame->reset(stage, {}, 0, 1);
    return person.describe(*frame);
  }
};

}  // namespace

TEST_CASE("A foot on the ground does not slide, at a stroll or a run", "[figure]") {
  for (const float speed : {0.5F, 1.4F, 2.5F, 4.0F}) {
    Walker walker;
    walker.person.appear({}, {}, 1);
    vec3 before(0);
    float slid = 0;
    int grounded = 0;
    for (int tick = 1; tick <= 300; ++tick) {
      const vec3 position(0, 0, speed * static_cast<float>(tick) * core::kTickSeconds);
      const vec3 foot = walker.tick({position})[figure::kLegs + 2].transform[3];
      if (tick > 60 && foot.y < 1e-3F && before.y < 1e-3F) {
        slid += glm::distance(foot, before);
        ++grounded;
      }
      before = foot;
    }
    CAPTURE(speed);
    CHECK(grounded > 50);
    CHECK(slid < 0.05F);
  }
}

TEST_CASE("Any run of gestures, jolts and turns keeps a body finite and together", "[figure]") {
  core::Random random(61);
  Walker walker;
  figure::Intent intent;
  walker.person.appear({.height = 1.2F, .girth = 1.5F}, intent, 2);
  vec3 velocity(0);
  for (int tick = 0; tick < 4000; ++tick) {
    if (random.chance(0.05F)) {
      velocity = random.spread() * vec3(3, 0, 3);
      intent.heading = random.between(-4, 4);
      intent.gesture = static_cast<figure::Gesture>(random.below(static_cast<int>(figure::Gesture::Sit) + 1));
      intent.attention = intent.position + random.spread() * static_cast<float>(random.below(3));
    }
    if (random.chance(0.02F)) walker.person.startle();
    intent.position += velocity * core::kTickSeconds;
    for (const scene::Bone& bone : walker.tick(intent)) {
      const float reach =
          glm::distance(vec3(bone.transform[3]), intent.position) + 0 * glm::length(bone.transform[0]);
      if (!(reach < 3.2F)) FAIL("a bone is " << reach << " m away at tick " << tick);
    }
  }
  SUCCEED();
}
