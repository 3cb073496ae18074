#include "game/stage_loader.h"

#include "kit/bake.h"
#include "kit/level_file.h"
#include "visibility/light_sets.h"

namespace game {
namespace {

template <typename Range>
int require(core::Reader& reader, const Range& items, std::string_view id, const std::string& missing) {
  const int index = core::indexOf(items, id);
  if (index >= 0) return index;
  reader.fail(missing + " \"" + std::string(id) +
              "\", which the game needs; there are: " + core::listNames(items));
  return 0;
}

}  // namespace

scene::Stage loadStage(core::Reader& reader, const std::string& folder) {
  kit::Assembly assembly = kit::assembleLevel(reader, folder);
  if (reader.failed()) return {};
  const std::string overflow = visibility::chooseLightSets(assembly.stage);
  if (!overflow.empty()) reader.fail(folder + "/level.json: " + overflow);
  kit::bake(assembly);
  scene::setAge(assembly.stage, 0);
  return std::move(assembly.stage);
}

int requireModel(core::Reader& reader, const scene::Stage& stage, std::string_view id) {
  return require(reader, stage.models, id, "level.json: actors: there is no model");
}

int requireBone(core::Reader& reader, const scene::Model& model, std::string_view id) {
  return require(reader, model.bones, id, "model \"" + model.id + "\": there is no bone");
}

int requireLight(core::Reader& reader, const scene::Stage& stage, std::string_view id) {
  return require(reader, stage.lights, id, "level.json: there is no light");
}

world::Marker requireMarker(core::Reader& reader, const scene::Stage& stage, std::string_view id) {
  const int index = require(reader, stage.level.markers, id, "level.json: there is no marker");
  return reader.failed() ? world::Marker{} : stage.level.markers[index];
}

}  // namespace game
