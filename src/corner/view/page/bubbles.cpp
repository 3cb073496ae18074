#include "corner/view/page/bubbles.h"

namespace corner {
namespace {

// As web/hud/corner/bubbles.css draws them.
constexpr vec2 kSpeechSize{156, 62};
constexpr vec2 kThoughtSize{44, 52};
// Further off than this, the cast keep their thoughts to themselves.
constexpr float kPrivate = 15;

struct Bubble {
  int slot = 0;
  std::string_view name;
  std::string_view speech;
  std::string_view thought;
  Pin pin;
  // The middle of its bottom edge.
  vec2 foot{0};

  [[nodiscard]] vec2 size() const { return speech.empty() ? kThoughtSize : kSpeechSize; }
};

using Bubbles = core::FixedVector<Bubble, kMaxPeople + 1>;

bool overlap(const Bubble& a, const Bubble& b) {
  const vec2 apart = glm::abs(a.foot - b.foot - vec2(0, a.size().y - b.size().y) / 2.0F);
  const vec2 room = (a.size() + b.size()) / 2.0F - 6.0F;
  return apart.x < room.x && apart.y < room.y;
}

// Speech that is in the way of other speech moves, and a thought that is in the way of anything is dropped.
void place(Bubbles& placed, Bubble bubble, vec2 screen) {
  const vec2 size = bubble.size();
  // The list and the slip have the top of a tall screen, and thumbs have the bottom.
  const vec2 least(size.x / 2 + 4, size.y + (screen.y > screen.x ? 130 : 6));
  bubble.foot = glm::clamp(bubble.pin.pixels, least, glm::max(screen - vec2(least.x, 150), least));
  const vec2 wanted = bubble.foot;
  for (const float rows : {0.0F, -1.0F, 1.0F, -2.0F, 2.0F}) {
    bubble.foot.y = wanted.y + rows * size.y;
    const bool free =
        std::ranges::none_of(placed, [&](const Bubble& other) { return overlap(bubble, other); });
    if (free && bubble.foot.y >= least.y) {
      placed.push(bubble);
      return;
    }
    if (bubble.speech.empty()) return;
  }
}

}  // namespace

Pin pinOf(vec3 point, const scene::Camera& camera, vec2 screen) {
  const vec3 offset = (point - camera.eye) * camera.axes();
  const vec2 share = camera.project(point).value_or(vec2(0.5F + offset.x, 2));
  const vec2 onScreen = glm::clamp(share, 0.0F, 1.0F);
  return {glm::round(onScreen * screen), onScreen == share};
}

void setPin(scene::Hud& hud, std::string_view x, std::string_view y, const Pin& pin) {
  hud.number(x, pin.pixels.x);
  hud.number(y, pin.pixels.y);
}

void describeBubbles(scene::Hud& hud, const scene::Frame& frame, vec2 screen, const Evening& evening,
                     const Words& words, const Cast& cast) {
  const State& state = evening.state;
  const auto pinned = [&](int index) {
    return pinOf(cast.overhead(index, frame.blend), frame.camera, screen);
  };
  Bubbles wanted;
  if (const Beat* beat = currentBeat(state, words); beat != nullptr && beat->who == kReporter) {
    wanted.push({kReporter, words.reporter, beat->says, "", pinned(kReporter)});
  }
  for (int index = 0; index < state.people.size(); ++index) {
    const Person& person = state.people[index];
    // From the roof, an idle thought would seem to come up through it.
    if (!person.present || (state.raccoon.onRoof && person.activity == Activity::Routine)) continue;
    const Voice& voice = cast.voice(index);
    Bubble bubble{index, words.cast[index].name, voice.speech(), voice.thought(), pinned(index)};
    const bool idle = priorityOf(person.activity) == Priority::Routine;
    const bool coming = person.activity == Activity::Answer || person.activity == Activity::Chase;
    const bool near =
        glm::distance(person.position, state.raccoon.position) < (idle ? kPrivate / 2 : kPrivate);
    // Out of sight, they are worth a bubble only when they are on their way, or making a scene.
    const bool noticed = bubble.pin.inView || (!idle && !bubble.speech.empty());
    if (!coming && state.act <= Act::Play && (!near || !noticed || person.fencedOff)) continue;
    if (!bubble.speech.empty() || !bubble.thought.empty()) wanted.push(bubble);
  }

  Bubbles placed;
  for (const bool spoken : {true, false}) {
    for (const Bubble& bubble : wanted) {
      if (bubble.speech.empty() != spoken) place(placed, bubble, screen);
    }
  }
  for (const Bubble& bubble : placed) {
    hud.number(hud.indexed("x", bubble.slot), bubble.foot.x);
    hud.number(hud.indexed("y", bubble.slot), bubble.foot.y);
    hud.number(hud.indexed("tail", bubble.slot), bubble.pin.pixels.x - bubble.foot.x);
    hud.text(hud.indexed("who", bubble.slot), bubble.name);
    if (bubble.speech.empty()) {
      hud.text(hud.indexed("thinks", bubble.slot), bubble.thought);
    } else {
      hud.text(hud.indexed("says", bubble.slot), bubble.speech);
    }
  }
}

}  // namespace corner
