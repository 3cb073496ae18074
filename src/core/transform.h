// Placing things: matrices built on core's own trigonometry, so a level is the same on every platform.
#pragma once

#include "core/math.h"

namespace core {

mat4 moved(vec3 offset);
mat4 scaled(vec3 factors);
// Radians about z (roll), then x (pitch: positive tips +z down), then y (heading).
mat4 turned(vec3 angles);
inline mat4 placed(vec3 position, float heading) { return moved(position) * turned({0, heading, 0}); }
// Lays a model's +y along `from` to `to`, stretched so that y = 1 reaches `to`. Its +z leans toward `front`.
mat4 spanning(vec3 from, vec3 to, vec3 front, float girth = 1);

inline vec3 point(const mat4& matrix, vec3 local) { return matrix * vec4(local, 1); }
inline vec3 direction(const mat4& matrix, vec3 local) { return matrix * vec4(local, 0); }
// A unit vector square to `axis` (a unit vector), as near to `hint` as can be.
vec3 squareTo(vec3 axis, vec3 hint);

}  // namespace core
