// The renderer's GPU objects. Each is made from a recipe that outlives the context: shader text, a stage,
// a seed or a size.
#pragma once

#include <vector>

#include "gpu/buffer.h"
#include "gpu/capabilities.h"
#include "gpu/program.h"
#include "render/poses.h"
#include "scene/frame.h"

namespace render {

enum class Shader : uint8_t {
  IndoorScenery,
  OutdoorScenery,
  ClearedScenery,
  IndoorActor,
  OutdoorActor,
  SceneryShadow,
  ActorShadow,
  ShadowBlur,
  Sky,
  Cone,
  Sprite,
  BloomStart,
  BloomDown,
  BloomUp,
  Finish,
  Census,
};

enum BlockSlot : uint8_t { kFrameBlock, kPoseBlock };
enum TextureSlot : uint8_t {
  kSourceTexture,
  kBloomTexture,
  kNoiseTexture,
  kSceneryShadowTexture,
  kActorShadowTexture
};

// Whatever every stage shares.
struct Shared {
  static constexpr int kMaxBloomLevels = 6;

  explicit Shared(std::vector<gpu::Program> built);
  static core::Result<std::vector<gpu::Program>> buildPrograms(const core::Files& files);
  const gpu::Program& use(
      Shader shader) const;  // NOLINT(modernize-use-nodiscard): not every draw sets a uniform.

  gpu::Capabilities capabilities = gpu::Capabilities::enable();
  std::vector<gpu::Program> programs;
  // For draws whose vertices come from their index alone.
  gpu::VertexArray noVertices;
  gpu::Texture noise;
  gpu::Target scene;
  std::array<gpu::Target, kMaxBloomLevels> bloom;
};

// One stage's own. The title screen draws two stages in a frame, and so never rewrites a buffer in use.
struct StageResources {
  explicit StageResources(const scene::Stage& source);

  const scene::Stage* stage;
  gpu::VertexArray mesh;
  gpu::Buffer vertices{gpu::Buffer::Use::Vertices, gpu::Buffer::Changes::Never};
  gpu::Buffer indices{gpu::Buffer::Use::Indices, gpu::Buffer::Changes::Never};

  gpu::Buffer frameBlock{gpu::Buffer::Use::Uniforms, gpu::Buffer::Changes::EveryFrame};
  gpu::Buffer widenedFrameBlock{gpu::Buffer::Use::Uniforms, gpu::Buffer::Changes::EveryFrame};
  gpu::Buffer poseBlocks{gpu::Buffer::Use::Uniforms, gpu::Buffer::Changes::EveryFrame};
  gpu::Buffer sprites{gpu::Buffer::Use::Vertices, gpu::Buffer::Changes::EveryFrame};
  gpu::Buffer blobs{gpu::Buffer::Use::Vertices, gpu::Buffer::Changes::EveryFrame};
  gpu::Buffer cones{gpu::Buffer::Use::Vertices, gpu::Buffer::Changes::EveryFrame};
  gpu::VertexArray spriteArray;
  gpu::VertexArray coneArray;

  // Drawn once, for the key light's direction that is noted beside it.
  gpu::Target sceneryShadow;
  vec3 shadowedToward{0};
  gpu::Target actorShadow;
};

}  // namespace render
