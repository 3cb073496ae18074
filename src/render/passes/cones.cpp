// The translucent triangles of surveillance cones.
#include "render/passes/passes.h"

namespace render {

void drawCones(Job& job) {
  const auto& cones = job.frame.cones;
  if (cones.empty()) return;
  job.own.cones.upload(cones.begin(), cones.size());
  job.own.coneArray.bind();
  gpu::apply(kTranslucent);
  job.shared.use(Shader::Cone);
  gpu::drawTriangles(cones.size());
}

}  // namespace render
