#include "corner/view/page/overlay.h"

#include "corner/sim/paw.h"
#include "corner/view/page/bubbles.h"

namespace corner {
namespace {

void describePaw(scene::Hud& hud, const Evening& evening, const Words& words) {
  const PawAction tap = pawAction(evening);
  const Raccoon& raccoon = evening.state.raccoon;
  hud.text("verb", nameIn(words.verbs, tap.verb));
  hud.text("paw", nameIn(kVerbNames, tap.verb));
  const int target = tap.target.asProp();
  const bool offered =
      target != kNone && !evening.state.props[target].withRaccoon() && target != raccoon.mount;
  if (offered) hud.text("object", words.props[target].name);

  const PawAction hold = holdAction(evening);
  const int load = tap.verb == PawAction::Verb::Take ? target : raccoon.carried;
  if (load == kNone) return;
  PawAction::Verb verb = hold.verb;
  if (verb == PawAction::Verb::None && evening.rules.props[load].is(Tag::Wearable))
    verb = PawAction::Verb::Wear;
  if (verb == PawAction::Verb::None) return;
  hud.text("holdVerb", nameIn(words.verbs, verb));
  if (verb != PawAction::Verb::PutOn) {
    hud.text("object", words.props[load].name);
  } else {
    hud.text("object", hold.target.asProp() != kNone ? words.props[hold.target.index].name
                                                     : words.cast[hold.target.index].name);
  }
  hud.number("hold", core::saturate(static_cast<float>(raccoon.pawTicks) /
                                    static_cast<float>(evening.rules.raccoon.holdTicks)));
}

void describePrompt(scene::Hud& hud, const Prompt& prompt, const scene::Camera& camera, vec2 screen,
                    vec2 raccoon) {
  hud.text("prompt", prompt.text);
  if (!prompt.pointer) return;
  const Pin pin = pinOf(*prompt.pointer, camera, screen);
  setPin(hud, "pointerX", "pointerY", pin);
  hud.text("pointer", pin.inView ? "here" : "away");
  const float turn = core::headingOf(core::flat(camera.target - camera.eye)) -
                     core::headingOf(core::flat(*prompt.pointer) - raccoon);
  hud.number("pointerTurn", std::round(180 + turn / core::radians(1)));
}

}  // namespace

void Overlay::answer(const Event& event, const Evening& evening, const Words& words) {
  const auto sound = [&](const Lines& lines, float height) {
    const bool inEarshot = glm::distance(event.where, evening.state.raccoon.position) < 10;
    if (inEarshot) noise_ = {lineOf(lines, noises_++), core::lifted(event.where, height), core::ticks(0.7F)};
  };
  switch (event.kind) {
    case Event::Kind::Chittered:
      remark_ = {
          event.which == kNone ? words.chitter : words.props[event.which].chitter, {}, core::ticks(0.7F)};
      return;
    case Event::Kind::TaskDone:
      remark_ = {words.tasks[event.which].cheer, {}, core::ticks(2.5F)};
      return;
    case Event::Kind::Labelled:
      slipLabel_ = event.which;
      slipTicks_ = core::ticks(4);
      ++slips_;
      return;
    case Event::Kind::Honked:
      return sound(words.honks, 1.6F);
    case Event::Kind::Bumped:
    case Event::Kind::Toppled:
      return sound(words.bumps, 1.4F);
    case Event::Kind::Pecked:
      return sound(words.pecks, 0.8F);
    default:
      return;
  }
}

void Overlay::tick(const Evening& evening, const Words& words, const input::Command& command) {
  const State& state = evening.state;
  hasMoved_ = hasMoved_ || command.move != input::Stick{};
  hasLooked_ = hasLooked_ || command.look != input::Turn{};
  for (int* countdown : {&remark_.ticksLeft, &noise_.ticksLeft, &slipTicks_}) {
    *countdown = glm::max(*countdown - 1, 0);
  }
  for (const Event& event : state.events) answer(event, evening, words);
  for (int index = 0; index < state.props.size() && state.tick % 60 == 0; ++index) {
    const Prop& prop = state.props[index];
    if (!evening.rules.props[index].is(Tag::Loud) || prop.place == Prop::Place::Away) continue;
    if (glm::distance(prop.position, state.raccoon.position) > 8) continue;
    noise_ = {lineOf(words.music, state.tick / 60), core::lifted(prop.position, prop.height + 1.2F), 54};
  }
  notepad_.tick(evening, command);
}

void Overlay::describeSlip(scene::Hud& hud, const Evening& evening, const Words& words) const {
  const State& state = evening.state;
  if (state.act == Act::Verdict) {
    hud.flag("verdict", true);
    return;
  }
  if (slipTicks_ == 0 || state.act > Act::Play) return;
  const LabelWords& label = words.labels[slipLabel_];
  hud.text("label", label.caption.tag);
  hud.text("labelRemark", lineOf(label.remarks, slips_ - 1));
  hud.text("labelOutcome", label.outcome);
}

void Overlay::describe(scene::Hud& hud, const scene::Frame& frame, vec2 screen, const Evening& evening,
                       const Words& words, const Cast& cast) const {
  const State& state = evening.state;
  const Raccoon& raccoon = state.raccoon;
  const int playTicks = state.act == Act::Play ? state.actTicks : 0;
  hud.flag("playing", true);
  hud.text("act", nameIn(kActNames, state.act));
  hud.flag("title", state.act == Act::Title);
  hud.flag("teachMoving", !hasMoved_ && state.evening == 1);
  // Only in a lull, since it stands in the middle of the street.
  const bool lull =
      slipTicks_ == 0 && remark_.ticksLeft == 0 && playTicks > core::ticks(9) && playTicks < core::ticks(25);
  hud.flag("teachLooking", !hasLooked_ && state.evening == 1 && lull);
  if (state.evening > 1 && state.tick < core::ticks(3.5F)) {
    hud.text("motto", words.editions[state.evening - 1].motto);
  }
  notepad_.describe(hud, evening, words);
  describePaw(hud, evening, words);
  hud.flag("finale", state.act > Act::Play && !state.stayedOut);
  describePrompt(hud, promptFor(evening, words), frame.camera, screen, raccoon.position);
  describeSlip(hud, evening, words);
  describeBubbles(hud, frame, screen, evening, words, cast);
  if (remark_.ticksLeft > 0) {
    setPin(hud, "remarkX", "remarkY",
           pinOf(core::lifted(raccoon.position, raccoon.height), frame.camera, screen));
    hud.text("remark", remark_.text);
  }
  if (noise_.ticksLeft > 0) {
    setPin(hud, "noiseX", "noiseY", pinOf(noise_.where, frame.camera, screen));
    hud.text("noise", noise_.text);
  }
}

}  // namespace corner
