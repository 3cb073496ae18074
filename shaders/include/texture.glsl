// What flecks and mottling multiply a surface's colour by.
uniform sampler2D uNoise;
in vec4 vNoise;

// Fine, then broad, from -0.5 to 0.5.
vec2 surfaceNoise() {
  return texture(uNoise, vNoise.xy).rg - 0.5;
}

float surfaceTexture(vec2 noise) {
  return 1.0 + 2.0 * dot(noise, clamp(vNoise.zw, 0.0, 1.0));
}
