// The corner's content, loaded once, and a few ways of playing an evening from a test.
#pragma once

#include "corner/pilot.h"
#include "corner/sim/raccoon.h"
#include "corner/view/art.h"
#include "game/stage_loader.h"
#include "support/content.h"

namespace corner::test {

struct Content {
  core::Reader reader{support::assets()};
  scene::Stage stage = game::loadStage(reader, "corner");
  Rules rules = readRules(reader, stage.level);
  Playbook playbook = Playbook::read(reader, rules);
  Art art = readArt(reader, stage, rules);
  Ground ground{rules, stage.level};
};

inline const Content& content() {
  static const Content loaded;
  return loaded;
}

inline input::Command pressing(input::Button button) {
  input::Command command;
  command.buttons.set(button);
  return command;
}

// Holds each stick and button for a while, as a restless player would.
class RandomPlayer {
 public:
  explicit RandomPlayer(uint32_t seed) : random_(seed) {}

  input::Command next() {
    if (random_.chance(0.03F)) command_.move = input::Stick::from(core::flat(random_.spread()) * 1.5F);
    if (random_.chance(0.02F)) command_.look = input::Turn::from(core::flat(random_.spread()) * 0.03F);
    if (random_.chance(0.06F)) command_.buttons.set(input::Button::Primary, random_.chance(0.5F));
    command_.buttons.set(input::Button::Secondary, random_.chance(0.004F));
    return command_;
  }

 private:
  core::Random random_;
  input::Command command_;
};

struct Play : Evening {
  Pilot pilot{*this, content().playbook};

  explicit Play(uint32_t seed = 1) : Evening(content().rules, content().ground, seed) {}

  [[nodiscard]] int prop(std::string_view id) const { return core::indexOf(rules.props, id); }
  Official& official(std::string_view id) { return state.officials[core::indexOf(rules.cast, id)]; }
  [[nodiscard]] const std::string& turfOf(vec2 point) const { return rules.turfs[ground.turfAt(point)].id; }

  // Whether it came true in time.
  template <typename Condition>
  bool until(float seconds, Condition condition, const input::Command& command = {}) {
    for (int left = core::ticks(seconds); left > 0 && !condition(); --left) tick(command);
    return condition();
  }
  bool untilDoing(std::string_view id, Activity activity, float seconds) {
    return until(seconds, [&] { return official(id).activity == activity; });
  }
  void wait(float seconds, const input::Command& command = {}) {
    until(seconds, [] { return false; }, command);
  }
  void tapPaw() {
    tick(pressing(input::Button::Primary));
    tick({});
  }
  void wear(std::string_view id) {
    placeRaccoon(positionOf(prop(id)));
    wait(0.5F, pressing(input::Button::Primary));
    tick({});
  }
  void skipOpening() { untilDoing("gus", Activity::Routine, 20); }
  bool finishes(float seconds) {
    for (int left = core::ticks(seconds); left > 0 && !won(); --left) tick(pilot.playOn());
    return won();
  }
};

}  // namespace corner::test
