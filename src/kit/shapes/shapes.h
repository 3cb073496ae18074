// The mesh generators. Scenery is lit at its vertices, so `step` is the longest edge that one may leave.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "kit/mesh.h"

namespace kit {

// About the origin.
Mesh bevelledBox(vec3 size, float bevel, float step);
// Flat, facing up, about the origin.
Mesh sheet(vec2 size, float step);

// Turns (radius, y) points about the y axis. Walk the outside from bottom to top. A sharp corner stays sharp.
Mesh lathe(const std::vector<vec2>& profile, int sides, float step, float arc = core::kTau);
Mesh ball(int sides);

struct Tube {
  std::vector<vec3> path;
  // Spread evenly along the path's points: one value for a plain pipe.
  std::vector<float> radii{0.05F};
  int sides = 8;
  // The radius of its elbows.
  float bend = 0;
  // How far it hangs between points.
  float sag = 0;
  float step = 1;
  bool closed = false;
};
Mesh tube(const Tube& spec);

// An outline in x and y, given depth along z about the origin.
Mesh extrude(std::vector<vec2> outline, float depth, float bevel);

// A pleated fan that spreads from the origin about +z, lying flat, with split tips that hang by `droop`.
Mesh fan(float radius, int pleats, float arc, float droop);

// Strokes on a grid 4 wide and 6 high, for each character.
using Font = std::map<char, std::vector<std::vector<vec2>>>;
// Flat, facing +z, centred. `height` is that of a capital, and `weight` the stroke's share of it.
Mesh lettering(const Font& font, std::string_view text, float height, float weight);

// Cuts every corner of a line, `rounds` times over.
std::vector<vec2> smoothed(std::vector<vec2> line, int rounds, bool closed);

}  // namespace kit
