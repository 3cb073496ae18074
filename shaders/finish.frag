// From light to the canvas, in one pass.
#include "include/guard.glsl"
#include "include/hash.glsl"
#include "include/scene_pixel.glsl"
#include "include/tone_map.glsl"

uniform sampler2D uBloom;
uniform vec4 uDraw[5];
#define UNSTORE uDraw[0].x
#define GUARD uDraw[0].y
#define BLOOM uDraw[0].z
#define EXPOSURE uDraw[0].w
#define TONE_MAP uDraw[1].x
#define GRAIN uDraw[1].y
#define GRAIN_SEED uDraw[1].z
#define WARM uDraw[2].rgb
#define GAMMA uDraw[2].w
#define COOL uDraw[3].rgb
#define VIGNETTE uDraw[3].w
#define LIFT uDraw[4].rgb

layout(location = 0) out vec4 oColor;

vec3 graded(vec3 color) {
  color = pow(color, vec3(GAMMA));
  color *= mix(COOL, WARM, dot(color, vec3(0.2126, 0.7152, 0.0722)));
  color += LIFT * (1.0 - color);
  vec2 offCenter = vUv - 0.5;
  return color * (1.0 - 2.0 * VIGNETTE * dot(offCenter, offCenter));
}

void main() {
  vec3 stored = scenePixel();
  vec3 light = GUARD > 0.0 ? guarded(stored) : stored;
  if (BLOOM > 0.0) light += BLOOM * textureLod(uBloom, vUv, 0.0).rgb;
  vec3 color = graded(encodeSrgb(toneMapped(light * (UNSTORE * EXPOSURE), int(TONE_MAP))));

  float grain = bytesOf(hash(uvec3(ivec2(gl_FragCoord.xy), GRAIN_SEED))).x - 0.5;
  float dither = fract(dot(gl_FragCoord.yx, vec2(0.7548777, 0.5698403))) - 0.5;
  oColor = vec4(isUndrawn(stored) ? stored : color + grain * GRAIN + dither / 255.0, 1.0);
}
