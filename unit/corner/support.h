// The corner's content, loaded once, and a few ways of playing an evening from a test.
#pragma once

#include "corner/pilot/pilot.h"
#include "corner/sim/props.h"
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

inline input::Command pushing(vec2 direction) { return {.move = input::Stick::from(direction)}; }

inline input::Command choosing(int choice) {
  input::Command command;
  command.choice = static_cast<uint8_t>(choice);
  return command;
}

struct Play : Evening {
  Pilot pilot{*this, content().playbook};

  explicit Play(const Start& start = {}) : Evening(content().rules, content().stage.level, start) {}
  // That evening, with its list already out.
  explicit Play(int evening, uint32_t seed = 1)
      : Play(Start{.evening = evening, .seed = seed, .opening = false}) {}

  [[nodiscard]] int propIndex(std::string_view id) const { return core::indexOf(rules.props, id); }
  [[nodiscard]] int taskIndex(std::string_view id) const { return core::indexOf(rules.tasks, id); }
  Prop& prop(std::string_view id) { return state.props[propIndex(id)]; }
  Person& person(std::string_view id) { return state.people[core::indexOf(rules.cast, id)]; }
  [[nodiscard]] const std::string& turfOf(vec2 point) const { return rules.turfs[ground.turfAt(point)].id; }

  // Whether it came true in time.
  template <typename Condition>
  bool until(float seconds, Condition condition, const input::Command& command = {}) {
    for (int left = core::ticks(seconds); left > 0 && !condition(); --left) tick(command);
    return condition();
  }
  bool untilDoing(std::string_view id, Activity activity, float seconds) {
    const Person& who = person(id);
    return until(seconds, [&] { return who.activity == activity; });
  }
  [[nodiscard]] bool happened(Event::Kind kind) const {
    return std::ranges::any_of(state.events, [&](const Event& event) { return event.kind == kind; });
  }
  void wait(float seconds, const input::Command& command = {}) {
    until(seconds, [] { return false; }, command);
  }
  void tapPaw() {
    tick(pressing(input::Button::Primary));
    tick({});
  }
  void holdPaw() {
    wait(0.5F, pressing(input::Button::Primary));
    tick({});
  }
  void chitter() { tick(pressing(input::Button::Secondary)); }
  void take(std::string_view id) {
    placeRaccoon(prop(id).position);
    tapPaw();
  }
  void wear(std::string_view id) {
    placeRaccoon(prop(id).position);
    holdPaw();
  }
  void leave(std::string_view id, vec2 where) { putDown(*this, propIndex(id), where); }
  bool finishes(float seconds) {
    for (int left = core::ticks(seconds); left > 0 && !won(); --left) tick(pilot.playOn());
    return won();
  }
};

}  // namespace corner::test
