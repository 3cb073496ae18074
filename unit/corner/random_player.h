// A restless player: holds each stick and button for a while. A plain random walk would soon leave
// everything of interest behind, so half the time it heads for some prop or somebody.
#pragma once

#include "corner/pilot/paws.h"

namespace corner::test {

class RandomPlayer {
 public:
  RandomPlayer(const Evening& evening, uint32_t seed) : evening_(evening), paws_(evening), random_(seed) {}

  input::Command next() {
    if (random_.chance(0.004F)) fancy_ = pickFancy();
    if (random_.chance(0.03F)) wander_ = input::Stick::from(core::flat(random_.spread()) * 1.5F);
    if (random_.chance(0.004F)) wander_ = {};
    if (random_.chance(0.02F)) command_.look = input::Turn::from(core::flat(random_.spread()) * 0.03F);
    const bool pawing = command_.buttons.has(input::Button::Primary);
    if (random_.chance(pawing ? 0.04F : 0.012F)) command_.buttons.set(input::Button::Primary, !pawing);
    command_.buttons.set(input::Button::Secondary, random_.chance(0.003F));
    command_.choice = static_cast<uint8_t>(random_.chance(0.001F) ? kFirstHint + random_.below(200) : 0);
    const Move toward = fancy_ ? paws_.walkTo(evening_.positionOf(fancy_), 1) : std::nullopt;
    command_.move = toward ? toward->move : wander_;
    return command_;
  }

 private:
  Thing pickFancy() {
    const int props = evening_.state.props.size();
    const int pick = random_.below(props + evening_.state.people.size());
    const Thing thing = pick < props ? Thing::prop(pick) : Thing::person(pick - props);
    return random_.chance(0.75F) && evening_.ground.isOpen(evening_.positionOf(thing)) ? thing : Thing{};
  }

  const Evening& evening_;
  Paws paws_;
  core::Random random_;
  Thing fancy_;
  input::Stick wander_;
  input::Command command_;
};

}  // namespace corner::test
