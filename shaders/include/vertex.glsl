// scene::Vertex, unpacked.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aNormal;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec4 aSurface;
layout(location = 4) in vec4 aLinks;
layout(location = 5) in vec4 aMoreLinks;

struct Surface {
  vec3 position;
  vec3 normal;
  vec3 albedo;
  float openness;
  float glow;
  float gloss;
  vec3 lampLight;
};

Surface unpackSurface() {
  const float kMaxGlow = 16.0;
  return Surface(aPosition, aNormal.xyz, aColor.rgb * aColor.rgb, aColor.a, aSurface.x * aSurface.x * kMaxGlow,
                 aSurface.z, vec3(0.0));
}
