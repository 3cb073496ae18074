// A scenery vertex: lit by its cell's lamps through their baked shares.
#include "include/frame.glsl"
#include "include/vertex.glsl"

// The colours of the cell's lamps.
uniform vec4 uDraw[8];

// Where to read the noise, then the strengths of its flecks and of its mottling.
out vec4 vNoise;

// `spread` lays the noise over the surface.
Surface scenerySurface(vec2 spread) {
  Surface surface = unpackSurface();
  surface.openness = mix(1.0, surface.openness, uOcclusion);
  surface.lampLight = (mat4(uDraw[0], uDraw[1], uDraw[2], uDraw[3]) * (aLinks * aLinks) +
                       mat4(uDraw[4], uDraw[5], uDraw[6], uDraw[7]) * (aMoreLinks * aMoreLinks)).rgb;
  // A lamp's own face glows by that lamp's light, and goes out with it.
  if (aColor.a == 0.0) {
    surface.lampLight *= surface.glow;
    surface.glow = 0.0;
    surface.openness = 1.0;
  }
  surface.glow *= uGlow;
  vNoise = vec4(spread * uNoiseScale, aSurface.y, aNormal.w);
  return surface;
}
