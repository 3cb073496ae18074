#include "kit/assembler.h"

#include <glm/matrix.hpp>

#include "core/transform.h"
#include "kit/look_file.h"
#include "kit/placement.h"
#include "kit/shape_file.h"

namespace kit {
namespace {

using core::Node;

constexpr size_t kMaxVertices = 400'000;
constexpr int kMaxPlaced = 200'000;
constexpr int kMaxDepth = 24;

std::string numbered(std::string name, int copy) {
  if (const size_t blank = name.find('#'); blank != std::string::npos)
    name.replace(blank, 1, std::to_string(copy));
  return name;
}

world::Solid solidOf(vec3 size, bool round, const mat4& transform) {
  core::Box heights;
  for (int corner = 0; corner < 8; ++corner) {
    heights.include(core::point(transform, core::Box{size * -0.5F, size * 0.5F}.corner(corner)));
  }
  const vec2 across = core::flat(transform[0]);
  const vec2 half =
      vec2(glm::length(across), glm::length(core::flat(transform[2]))) * core::flat(size) * 0.5F;
  const float radius = round ? glm::min(half.x, half.y) : 0;
  return {core::flat(transform[3]),
          glm::floor((half - radius) * 1000.0F + 0.5F) / 1000.0F,
          core::normalizedOr(across, vec2(1, 0)),
          radius,
          heights.min.y,
          heights.max.y};
}

}  // namespace

Assembler::Assembler(core::Reader& reader, const std::string& folder, float step, scene::Stage& stage)
    : reader_(reader),
      stage_(stage),
      step_(step),
      palette_(readPalette({reader.open("common/palette.json"), reader.open(folder + "/palette.json")})),
      font_(readFont(reader.open("common/font.json"))) {
  for (const std::string& source : {std::string("common"), folder}) {
    for (const Node& file : reader.openAll(source + "/models/")) {
      for (const auto& [id, parts] : file.members()) {
        if (core::indexOf(models_, id) >= 0) parts.fail("another model already has this name");
        models_.push_back({id, parts});
      }
    }
  }
}

void Assembler::addScenery(const Node& parts) { addParts(parts, rootScope()); }

void Assembler::addScenery(const Mesh& mesh, const Node& material) {
  const int index = material.oneOf(palette_);
  if (!reader_.failed()) addMesh(mesh, palette_[index], rootScope());
}

void Assembler::addActor(const Node& name) {
  scene::Model model{.id = name.text(), .bones = {{"root"}}};
  model.indices.first = static_cast<int>(stage_.indices.size());
  actor_ = &model;
  addModel(name, rootScope());
  actor_ = nullptr;
  model.indices.count = static_cast<int>(stage_.indices.size()) - model.indices.first;
  stage_.models.push_back(std::move(model));
}

void Assembler::checkUnusedModels() {
  const size_t vertexCount = stage_.vertices.size();
  const size_t indexCount = stage_.indices.size();
  const size_t wearCount = stage_.wear.size();
  for (const Definition& definition : models_) {
    if (definition.used) continue;
    scene::Model discarded{.bones = {{"root"}}};
    Scope scope = rootScope();
    scope.material = 0;
    actor_ = &discarded;
    addParts(definition.parts, scope);
    actor_ = nullptr;
    stage_.vertices.resize(vertexCount);
    stage_.indices.resize(indexCount);
    stage_.wear.resize(wearCount);
  }
}

void Assembler::addModel(const Node& name, const Scope& scope) {
  const int index = name.oneOf(models_);
  if (reader_.failed()) return;
  models_[index].used = true;
  addParts(models_[index].parts, scope);
}

void Assembler::addParts(const Node& parts, const Scope& scope) {
  for (const Node& part : parts.items()) addPart(part, scope);
}

void Assembler::addPart(const Node& part, const Scope& outer) {
  if (outer.depth >= kMaxDepth) part.fail("parts are nested more than 24 deep; does a model use itself?");
  if (reader_.failed()) return;
  Scope scope = outer;
  scope.parent = &outer;
  ++scope.depth;
  scope.step = part["step"].numberOr(outer.step, 0.02F);
  if (const Node material = part["material"]) scope.material = material.oneOf(palette_);
  if (const Node age = part["age"]) {
    const vec2 ages = age.pair();
    if (ages.x < 0 || ages.x > ages.y || ages.y > 1) age.expected("[from, until], rising, between 0 and 1");
    scope.ages = {glm::max(ages.x, outer.ages.x), glm::min(ages.y, outer.ages.y)};
  }
  scope.swaps.clear();
  for (const auto& [from, to] : part["swap"].members()) {
    const int original = core::indexOf(palette_, from);
    if (original < 0) to.fail("there is no such material; there are: " + core::listNames(palette_));
    scope.swaps.emplace_back(original, to.oneOf(palette_));
  }

  const std::vector<Placement> placements = readPlacements(part, outer.transform);
  for (size_t index = 0; index < placements.size() && !reader_.failed(); ++index) {
    if (++placed_ > kMaxPlaced) part.fail("the stage has more than the limit of 200,000 parts");
    scope.transform = placements[index].transform;
    scope.shade = outer.shade * placements[index].shade * part["shade"].numberOr(1, 0, 4);
    if (placements.size() > 1) scope.copy = static_cast<int>(index) + 1;
    addContents(part, scope);
  }
}

void Assembler::addContents(const Node& part, Scope scope) {
  if (const Node say = part["say"]) scope.saying = numbered(say.text(), scope.copy);
  if (const Node bone = part["bone"]; bone && actor_ != nullptr) scope.bone = enterBone(bone, scope);
  std::string id;
  if (const Node name = part["id"]) {
    id = scope.idPrefix + numbered(name.text(), scope.copy);
    scope.idPrefix = id + ".";
  }
  addFixtures(part, id, scope);

  if (const auto mesh = readShape(part, {font_, scope.step, scope.saying})) {
    if (scope.material < 0) part["material"].expected("one of " + core::listNames(palette_));
    if (stage_.vertices.size() + scenery_.vertices.size() + mesh->points.size() > kMaxVertices) {
      part.fail("the stage has more than the limit of 400,000 vertices");
    }
    if (!reader_.failed()) addMesh(*mesh, palette_[materialIn(scope)], scope);
  }
  if (const Node model = part["use"]) addModel(model, scope);
  addParts(part["parts"], scope);
}

int Assembler::materialIn(const Scope& scope) {
  int material = scope.material;
  for (const Scope* each = &scope; each != nullptr; each = each->parent) {
    const auto swap = std::ranges::find(each->swaps, material, &std::pair<int, int>::first);
    if (swap != each->swaps.end()) material = swap->second;
  }
  return material;
}

int Assembler::enterBone(const Node& name, const Scope& scope) {
  const std::string id = numbered(name.text(), scope.copy);
  if (const int existing = core::indexOf(actor_->bones, id); existing >= 0) return existing;
  if (actor_->bones.size() == scene::kMaxBones) name.fail("the model has more than the limit of 48 bones");
  // A mirrored bone is turned back, so that no pose turns its triangles inside out.
  const float handedness = glm::determinant(mat3(scope.transform)) < 0 ? -1.0F : 1.0F;
  actor_->bones.push_back({id, scope.transform * core::scaled({handedness, 1, 1})});
  return static_cast<int>(actor_->bones.size()) - 1;
}

// Only scenery has these; in a model that moves they are checked and left out.
void Assembler::addFixtures(const Node& part, const std::string& id, const Scope& scope) {
  const vec3 position = scope.transform[3];
  const bool kept = actor_ == nullptr;
  if (scope.ages != vec2(0, 1) && (part["light"] || part["solid"]))
    part.fail("a part that comes or goes with \"age\" can be neither a light nor solid");
  if (kept && !id.empty()) {
    if (core::indexOf(stage_.level.markers, id) >= 0)
      part["id"].fail("\"" + id + "\" already names something else");
    stage_.level.markers.push_back({id, position, core::headingOf(core::flat(scope.transform[2]))});
  }
  if (const Node node = part["light"]) {
    const scene::Light light{id.empty() ? "lamp-" + std::to_string(stage_.lights.size() + 1) : id, position,
                             readLight(node["color"]), node["range"].number(0.1F, 100),
                             node["downward"].numberOr(0, 0, 1)};
    if (stage_.lights.size() == scene::kMaxLights)
      node.fail("the stage has more than the limit of 4,096 lights");
    if (kept) stage_.lights.push_back(light);
  }
  if (const Node node = part["solid"]; node && (!node.isFlag() || node.flag())) {
    const vec3 size = (node.isFlag() ? part["box"] : node).triple();
    world::Solid solid = solidOf(size, part["round"].flagOr(false), scope.transform);
    solid.opaque = !part["seeThrough"].flagOr(false);
    if (kept) stage_.level.solids.push_back(solid);
  }
}

void Assembler::addMesh(const Mesh& mesh, const Material& material, const Scope& scope) {
  const mat4 transform =
      actor_ != nullptr ? glm::inverse(actor_->bones[scope.bone].rest) * scope.transform : scope.transform;
  const mat3 normals = glm::transpose(glm::inverse(mat3(transform)));
  const bool mirrored = glm::determinant(mat3(transform)) < 0;
  const Ageing ageing = ageingOf(material, scope.shade, scope.ages);

  for (int side = 0; side < (material.twoSided ? 2 : 1); ++side) {
    const bool back = side == 1;
    const auto first =
        static_cast<uint32_t>(actor_ != nullptr ? stage_.vertices.size() : scenery_.vertices.size());
    for (const Mesh::Point& point : mesh.points) {
      const vec3 normal = core::normalizedOr(normals * point.normal, core::kUp);
      // A part sways about its own origin, which stays put.
      scene::Vertex vertex = paintVertex(core::point(transform, point.position), back ? -normal : normal,
                                         material, scope.shade, core::saturate(glm::length(point.position)));
      if (actor_ != nullptr) {
        vertex.links = {static_cast<uint8_t>(scope.bone), static_cast<uint8_t>(material.tinted)};
        actor_->bones[scope.bone].bounds.include(vertex.position);
        stage_.vertices.push_back(vertex);
        addWear(stage_, ageing, nullptr);
      } else {
        scenery_.vertices.push_back(vertex);
        scenery_.ageing.push_back(ageing);
      }
    }
    const size_t flip = back != mirrored ? 1 : 0;
    for (size_t at = 0; at < mesh.indices.size(); at += 3) {
      for (const size_t corner : {at, at + 1 + flip, at + 2 - flip}) {
        const uint32_t index = first + mesh.indices[corner];
        actor_ != nullptr ? stage_.indices.push_back(index) : scenery_.indices.push_back(index);
      }
    }
  }
}

}  // namespace kit
