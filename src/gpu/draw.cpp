#include "gpu/draw.h"

#include <GLES3/gl3.h>

#include "gpu/object.h"

namespace gpu {
namespace {

void enable(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

void count(int vertices, int instances) {
  ++tally().draws;
  tally().triangles += vertices / 3 * instances;
}

}  // namespace

void apply(const State& state) {
  enable(GL_DEPTH_TEST, state.depth != State::Depth::Off);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(state.depth == State::Depth::TestAndWrite ? GL_TRUE : GL_FALSE);
  enable(GL_CULL_FACE, state.cullBackFaces);
  enable(GL_POLYGON_OFFSET_FILL, state.pushedBack);
  glPolygonOffset(2, 0);
  enable(GL_BLEND, state.blend != State::Blend::Off);
  glBlendEquation(state.blend == State::Blend::Max ? GL_MAX : GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void clear(vec4 color) {
  glDepthMask(GL_TRUE);
  glClearColor(color.r, color.g, color.b, color.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void drawIndexed(int first, int indexCount, int instances) {
  glDrawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT,
                          reinterpret_cast<const void*>(first * sizeof(uint32_t)), instances);
  count(indexCount, instances);
}

void drawTriangles(int vertices, int instances) {
  glDrawArraysInstanced(GL_TRIANGLES, 0, vertices, instances);
  count(vertices, instances);
}

}  // namespace gpu
