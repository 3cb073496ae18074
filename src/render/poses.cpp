#include "render/poses.h"

#include <glm/matrix.hpp>

namespace render {

void Poses::pack(const scene::Frame& frame, const visibility::DrawList& list, int alignmentBytes) {
  const int alignment = glm::max(alignmentBytes / static_cast<int>(sizeof(vec4)), 1);
  int next = 0;
  batches_.clear();
  for (const visibility::ActorDraw& draw : list.actors) {
    const int bones = static_cast<int>(frame.stage->models[draw.model].bones.size());
    const int rowsEach = 3 + 4 * bones;
    const auto joins = [&](const Batch& batch) {
      return batch.model == draw.model && batch.outdoors == draw.outdoors &&
             batch.castsShadow == draw.castsShadow && batch.unculled == draw.unculled &&
             (batch.instances + 1) * rowsEach <= kBlockRows;
    };
    if (batches_.empty() || !joins(batches_.back())) {
      next = (next + alignment - 1) / alignment * alignment;
      if (next + kBlockRows > std::ssize(rows_)) return;
      batches_.push({draw.model, draw.outdoors, draw.castsShadow, draw.unculled, false, next, rowsEach, 0});
    }
    ++batches_.back().instances;
    batches_.back().seen |= draw.seen;

    for (const vec4 row : draw.light) rows_[next++] = row;
    for (int index = 0; index < bones; ++index) {
      const scene::Bone& bone = frame.bones[frame.actors[draw.actor].firstBone + index];
      const mat4 transposed = glm::transpose(bone.transform);
      for (const vec4 row : {transposed[0], transposed[1], transposed[2], vec4(bone.tint, bone.glow)})
        rows_[next++] = row;
    }
  }
}

std::span<const vec4> Poses::rows() const {
  return {rows_.data(), static_cast<size_t>(batches_.empty() ? 0 : batches_.back().firstRow + kBlockRows)};
}

}  // namespace render
