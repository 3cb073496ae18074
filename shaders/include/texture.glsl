// What flecks and mottling multiply a surface's colour by.
uniform sampler2D uNoise;
in vec4 vNoise;

float surfaceTexture() {
  return 1.0 + 2.0 * dot(texture(uNoise, vNoise.xy).rg - 0.5, clamp(vNoise.zw, 0.0, 1.0));
}
