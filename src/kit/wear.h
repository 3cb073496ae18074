// Works out what age does to each vertex: paint turns, gloss fades, rust climbs, and feet wear a path.
#pragma once

#include "kit/palette.h"

namespace kit {

// What a material and a part say of a vertex's ageing, before it is known which room the vertex is in.
struct Ageing {
  std::array<uint8_t, 3> color{};
  uint8_t rusts = 0;
  uint8_t scuffs = 0;
  uint8_t from = 0;
  uint8_t until = 255;
  bool weathers = false;

  [[nodiscard]] bool changes() const { return weathers || from > 0 || until < 255; }
};

// `ages` are the first and last at which the part is there.
Ageing ageingOf(const Material& material, float shade, vec2 ages);
// Notes the wear of the stage's newest vertex. `room` is null in a model that moves.
void addWear(scene::Stage& stage, const Ageing& ageing, const world::Cell* room);

}  // namespace kit
