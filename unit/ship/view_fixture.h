// The ship with its view, without the bake, and a shift that is watched as it is played.
#pragma once

#include <memory>

#include "ship/fixture.h"
#include "ship/sim/autopilot.h"
#include "ship/view/view.h"
#include "visibility/light_sets.h"

namespace ship::testing {

constexpr vec2 kPortrait{390, 844};
constexpr vec2 kLandscape{844, 390};

inline const scene::Stage& stage() {
  static const scene::Stage loaded = [] {
    core::Reader reader(support::assets());
    scene::Stage result = kit::assembleLevel(reader, "ship").stage;
    visibility::chooseLightSets(result);
    return result;
  }();
  return loaded;
}

inline const Show& show() {
  static const Show loaded = [] {
    core::Reader reader(support::assets());
    return readShow(reader, stage(), sharedRules().deck);
  }();
  return loaded;
}

struct Watched {
  Rules& rules;
  State state;
  std::unique_ptr<View> view = std::make_unique<View>();
  std::unique_ptr<scene::Frame> frame = std::make_unique<scene::Frame>();
  std::unique_ptr<scene::Hud> hud = std::make_unique<scene::Hud>();

  explicit Watched(int day, const Career& career = {})
      : rules(rulesFor(day)), state(beginShift(rules, 1, career)) {
    view->begin(now(), 1);
  }

  [[nodiscard]] Moment now() const { return {rules, show(), state}; }
  void tick(const input::Command& command = {}) {
    tickShift(rules, state, command);
    view->tick(now());
  }
  void run(float seconds) {
    for (int count = 0; count < core::ticks(seconds); ++count) tick();
  }
  void draw(vec2 screen = kPortrait, float blend = 1) {
    const game::Audience audience{screen};
    frame->reset(stage(), view->camera(now(), blend, audience), state.tick, blend);
    view->describe(now(), *frame, audience);
    hud->flush([](const char*, const char*) {});
    view->describeHud(now(), *hud, *frame, audience);
  }
  [[nodiscard]] bool shows(std::string_view name) const { return !hud->find(name).empty(); }

  // The bones of each actor of that model in the last frame.
  [[nodiscard]] std::vector<const scene::Bone*> posed(int model) const {
    std::vector<const scene::Bone*> found;
    for (const scene::Actor& actor : frame->actors) {
      if (actor.model == model) found.push_back(&frame->bones[actor.firstBone]);
    }
    return found;
  }
  [[nodiscard]] std::vector<const scene::Bone*> posed(Prop prop) const {
    return posed(show().models.of(prop));
  }

  [[nodiscard]] bool finite() const {
    float sum = frame->camera.fieldOfView + frame->look.exposure;
    const auto add = [&](vec3 value) { sum += value.x + value.y + value.z; };
    add(frame->camera.eye + frame->camera.target);
    for (const scene::Sprite& sprite : frame->sprites)
      add(sprite.center + sprite.across + sprite.along + sprite.color + sprite.opacity);
    for (const scene::Bone& bone : frame->bones) add(vec3(bone.transform * vec4(1)) + bone.tint + bone.glow);
    return std::isfinite(sum);
  }
};

}  // namespace ship::testing
