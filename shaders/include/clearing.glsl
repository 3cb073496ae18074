// Thins out whatever stands between the eye and scene::Clearing, a pixel at a time, so that nothing needs sorting.
#include "include/frame.glsl"

in vec3 vFromClearing;

bool cleared() {
  vec3 toEye = uEye - uClearing.xyz;
  float span = length(toEye) + 1e-4;
  float before = dot(vFromClearing, toEye) / span;
  // A cone that narrows to the eye is a steady disc on the screen.
  float radius = uClearing.w * max(1.0 - before / span, 0.02) + 1e-6;
  float aside = length(vFromClearing - toEye * (before / span)) / radius;
  // A wire beside the lens would be a bar across the whole screen, so whatever is that near goes altogether.
  float lens = clamp(2.3 - 2.3 * distance(vFromClearing, toEye) / min(0.45 * span, 4.5), 0.0, 1.15);
  // What is low is the ground, and what is close is whatever the clearing is for.
  float share = max(lens, clamp(3.0 - 3.0 * aside, 0.0, 1.0) * clamp(2.0 * before - 1.4, 0.0, 1.0));
  share *= clamp(8.0 * vFromClearing.y, 0.0, 1.0);
  ivec2 at = ivec2(gl_FragCoord.xy);
  int across = at.x ^ at.y;
  int order = (across & 1) * 8 + (at.y & 1) * 4 + (across & 2) + (at.y >> 1 & 1);
  return share * 14.0 > float(order) + 0.5;
}
