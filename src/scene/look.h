// The light and air of a place, and how its picture is finished. Colours are linear, strength included.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/math.h"

namespace scene {

enum class ToneMap : uint8_t { Aces, Neutral, Linear };
inline constexpr std::array kToneMapNames{"aces", "neutral", "linear"};

// Light that comes from everywhere.
struct Fill {
  vec3 ambient{0};
  vec3 above{0};
  vec3 below{0};
};

struct Sky {
  vec3 horizon{0};
  vec3 middle{0};
  vec3 zenith{0};
  // Added around the key light.
  vec3 glow{0};
  vec3 cloud{0};
  float stars = 0;
};

struct Grade {
  float gamma = 1;
  // Multipliers for the highlights and the shadows.
  vec3 warm{1};
  vec3 cool{1};
  // What black becomes, as displayed.
  vec3 lift{0};
  float vignette = 0;
  float grain = 0;
};

struct Haze {
  vec3 color{0};
  float distance = 100;
  float limit = 1;
};

struct Look {
  Fill indoors;
  // Travels with the viewer indoors.
  vec3 viewerFill{0};

  // These reach only outdoor cells.
  Fill outdoors;
  vec3 towardKey{0, 1, 0};
  vec3 key{0};
  Sky sky;
  // In place of the fog below.
  std::optional<Haze> outdoorFog;

  // Multiplies the glow of scenery, other than lamps' faces.
  float glow = 1;
  vec3 rim{0};
  vec3 fog{0};
  // Fog is half way to `fogLimit` at this distance.
  float fogDistance = 100;
  float fogLimit = 1;
  // Metres across one repeat of the surface noise.
  float noiseSize = 2;

  ToneMap toneMap = ToneMap::Aces;
  float exposure = 1;
  float bloom = 0;
  float bloomThreshold = 1;
  Grade grade;
};

}  // namespace scene
