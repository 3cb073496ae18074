// Walks a tree of parts, and collects their triangles, lights, solids, markers and bones.
// Limits: 400,000 vertices and 200,000 placed parts in one stage; models nested 24 deep.
#pragma once

#include <deque>

#include "kit/palette.h"
#include "kit/shapes/shapes.h"
#include "kit/wear.h"

namespace kit {

// Deques grow without doubling, which a large stage has no room for in a fixed heap.
struct Geometry {
  std::deque<scene::Vertex> vertices;
  // One for each vertex.
  std::deque<Ageing> ageing;
  std::deque<uint32_t> indices;
};

class Assembler {
 public:
  // Reads the palettes, models and font of `folder` and of common/. Lights, solids and markers go to `stage`.
  Assembler(core::Reader& reader, const std::string& folder, float step, scene::Stage& stage);

  void addScenery(const core::Node& parts);
  void addScenery(const Mesh& mesh, const core::Node& material);
  Geometry takeScenery() { return std::move(scenery_); }
  // Appends a model that can move to the stage's own vertices and models.
  void addActor(const core::Node& name);
  // Builds every model that nothing used, so that a mistake in one is found now.
  void checkUnusedModels();

 private:
  // What a part inherits.
  struct Scope {
    mat4 transform{1};
    const Scope* parent = nullptr;
    std::vector<std::pair<int, int>> swaps;
    int material = -1;
    float shade = 1;
    float step = 1;
    vec2 ages{0, 1};
    std::string saying;
    std::string idPrefix;
    int copy = 1;
    int bone = 0;
    int depth = 0;
  };
  struct Definition {
    std::string id;
    core::Node parts;
    bool used = false;
  };

  [[nodiscard]] Scope rootScope() const { return {.step = step_}; }
  void addParts(const core::Node& parts, const Scope& scope);
  void addPart(const core::Node& part, const Scope& outer);
  void addContents(const core::Node& part, Scope scope);
  void addModel(const core::Node& name, const Scope& scope);
  void addMesh(const Mesh& mesh, const Material& material, const Scope& scope);
  int enterBone(const core::Node& name, const Scope& scope);
  void addFixtures(const core::Node& part, const std::string& id, const Scope& scope);
  [[nodiscard]] static int materialIn(const Scope& scope);

  core::Reader& reader_;
  scene::Stage& stage_;
  float step_;
  std::vector<Material> palette_;
  Font font_;
  std::vector<Definition> models_;
  Geometry scenery_;
  // The model being built, or null for scenery.
  scene::Model* actor_ = nullptr;
  int placed_ = 0;
};

}  // namespace kit
