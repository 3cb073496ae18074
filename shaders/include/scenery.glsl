// A scenery vertex: moved by the wind, and lit by its cell's lamps through their baked shares.
#include "include/frame.glsl"
#include "include/vertex.glsl"

// The colours of the cell's lamps.
uniform vec4 uDraw[8];

// Where to read the noise, then the strengths of its flecks and of its mottling.
out vec4 vNoise;

Surface scenerySurface() {
  Surface surface = unpackSurface();
  surface.openness = mix(1.0, surface.openness, uOcclusion);
  surface.lampLight = (mat4(uDraw[0], uDraw[1], uDraw[2], uDraw[3]) * (aLinks * aLinks) +
                       mat4(uDraw[4], uDraw[5], uDraw[6], uDraw[7]) * (aMoreLinks * aMoreLinks)).rgb;
  if (aSurface.w > 0.0) {
    // Whole multiples of the wind's phase, so that nothing jumps when it wraps.
    vec3 gust = sin(uWind * vec3(5.0, 11.0, 7.0) + dot(aPosition, vec3(0.7, 0.9, 0.5)));
    surface.position += gust * vec3(0.16, 0.09, 0.13) * aSurface.w;
  }
  // One slanted projection serves floors and walls alike, and has no seams where a surface turns.
  vec2 spread = aPosition.xz + aPosition.y * vec2(0.73, -0.68);
  vNoise = vec4(spread * uNoiseScale, aSurface.y, aNormal.w);
  return surface;
}
