// The HUD's values: bubbles that follow heads, the watcher's ticket, and what Paw would do.
#include "corner/sim/raccoon.h"
#include "corner/sim/traffic.h"
#include "corner/view/view.h"

namespace corner {
namespace {

// Places something that follows a point of the world. Off screen it waits at the edge, toward that point.
// Gives whether the point itself is in view.
bool pin(scene::Hud& hud, int slot, vec3 point, const scene::Camera& camera, vec2 screen) {
  const vec3 offset = (point - camera.eye) * camera.axes();
  const vec2 share = camera.project(point).value_or(vec2(0.5F + offset.x, 2));
  const vec2 onScreen = glm::clamp(share, 0.0F, 1.0F);
  const vec2 pixels = glm::round(onScreen * screen);
  hud.number(hud.indexed("x", slot), pixels.x);
  hud.number(hud.indexed("y", slot), pixels.y);
  return onScreen == share;
}

// After the officials' own.
enum Slot : uint8_t { kRaccoonSlot = kMaxOfficials, kPointerSlot, kHonkSlot };

void describePaw(scene::Hud& hud, const Evening& evening, const Art& art) {
  const Raccoon& raccoon = evening.state.raccoon;
  const PawAction action = pawAction(evening);
  hud.text("verb", nameIn(art.verbs, action.verb));
  hud.text("paw", nameIn(kVerbNames, action.verb));
  const int load = action.verb == PawAction::Verb::Take ? action.prop : raccoon.carried;
  if (load == kNone || !evening.rules.props[load].wearable) return;
  hud.text("wearable", art.props[load].name);
  hud.number("hold", core::saturate(static_cast<float>(raccoon.pawTicks) /
                                    static_cast<float>(evening.rules.raccoon.holdTicks)));
}

void describeHonk(scene::Hud& hud, const Evening& evening, const Art& art, const scene::Camera& camera,
                  vec2 screen) {
  for (const Car& car : evening.state.cars) {
    const int patience = core::ticks(3.1F) + car.serial % 4 * 23;
    const bool inEarshot = glm::distance(carPosition(evening.rules, car), evening.state.raccoon.position) < 9;
    if (!inEarshot || car.stoppedTicks % patience < patience - core::ticks(0.7F)) continue;
    pin(hud, kHonkSlot, core::lifted(carPosition(evening.rules, car), 1.6F), camera, screen);
    return hud.text("honk", art.honks[car.serial % art.honks.size()]);
  }
}

}  // namespace

void View::describeHud(scene::Hud& hud, const scene::Frame& frame, const game::Audience& audience) const {
  const State& state = evening_.state;
  notepad_.describe(hud, evening_, art_);
  if (evening_.won()) return;
  hud.flag("playing", true);
  hud.flag("teachMoving", !hasMoved_);
  const int sinceOpening = state.tick - evening_.rules.openingTicks;
  hud.flag("title", sinceOpening > -core::ticks(2.1F) && sinceOpening < core::ticks(1.2F));
  describePaw(hud, evening_, art_);
  describeHonk(hud, evening_, art_, frame.camera, audience.screen);

  for (int index = 0; index < state.officials.size(); ++index) {
    const OfficialFigure& figure = officials_[index];
    const vec3 overHead = figure.person().headTop(frame.blend) + core::kUp * 0.35F;
    const bool inView = pin(hud, index, overHead, frame.camera, audience.screen);
    // Out of sight, they are worth a bubble only when they are up to something.
    if (!inView && state.officials[index].activity == Activity::Routine) continue;
    hud.text(hud.indexed("who", index), evening_.rules.cast[index].id);
    hud.text(hud.indexed("says", index), figure.speech());
    if (const Official& official = state.officials[index]; official.activity == Activity::Argue) {
      // Bubbles lean apart, which leaves what is being argued over in view.
      const vec2 apart = official.position - state.officials[official.rival].position;
      hud.number(hud.indexed("lean", index), glm::sign(glm::dot(apart, core::flat(frame.camera.axes()[0]))));
    }
    if (figure.speech().empty()) hud.text(hud.indexed("thinks", index), figure.thought());
  }
  if (remarkTicks_ > 0) {
    pin(hud, kRaccoonSlot, core::lifted(state.raccoon.position, 0), frame.camera, audience.screen);
    hud.text("remark", remark_);
  }
  if (const auto pointer = notepad_.pointer(evening_, art_)) {
    hud.text("pointer", pin(hud, kPointerSlot, *pointer, frame.camera, audience.screen) ? "here" : "away");
    const vec2 toward = core::flat(*pointer) - state.raccoon.position;
    hud.number("pointerTurn",
               std::round(180 + (orbit_.heading() - core::headingOf(toward)) / core::radians(1)));
  }
  if (ticketTicks_ > 0) {
    const LabelArt& label = art_.labels[state.watcher.verdict.label];
    hud.text("label", label.word);
    hud.text("labelRemark", label.remarks[(state.watcher.tickets - 1) % label.remarks.size()]);
  }
}

}  // namespace corner
