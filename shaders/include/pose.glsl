// An actor's vertex, posed by its bone. Each instance has three rows of lamp light, and then four rows for
// each bone: its transform, and its tint and glow. render::Poses packs them.
#include "include/frame.glsl"
#include "include/vertex.glsl"

layout(std140) uniform Poses {
  vec4 uRows[1024];
};
// x: the rows that one instance takes.
uniform vec4 uDraw[1];

Surface posedSurface() {
  int instance = gl_InstanceID * int(uDraw[0].x);
  int bone = instance + 3 + 4 * int(aLinks.x * 255.0 + 0.5);
  mat3x4 rows = mat3x4(uRows[bone], uRows[bone + 1], uRows[bone + 2]);
  vec4 paint = uRows[bone + 3];

  Surface surface = unpackSurface();
  surface.position = vec4(aPosition, 1.0) * rows;
  // Cofactors keep normals square to a stretched limb. A hidden bone has none, and must not make a NaN.
  vec3 normal = aNormal.xyz * mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz),
                                   cross(rows[0].xyz, rows[1].xyz));
  surface.normal = normal * inversesqrt(dot(normal, normal) + 1e-20);
  if (aLinks.y > 0.0) surface.albedo *= paint.rgb;
  surface.glow += paint.a;
  // Nothing is baked for what moves, so undersides stand in for crevices.
  surface.openness = 0.86 + 0.14 * surface.normal.y;
  surface.lampLight = vec4(surface.normal, 1.0) * mat3x4(uRows[instance], uRows[instance + 1], uRows[instance + 2]);
  return surface;
}
