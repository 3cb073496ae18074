#include "kit/level_file.h"

#include "kit/assembler.h"
#include "kit/cell_file.h"
#include "kit/chunks.h"
#include "kit/look_file.h"
#include "kit/room.h"

namespace kit {
namespace {

using core::Node;

constexpr float kMaxVoxels = 64e6F;

void addRooms(Assembler& assembler, const Node& file, float step, world::Level& level) {
  const auto cells = file["cells"].items();
  for (int index = 0; index < std::ssize(cells); ++index) {
    const Node& cell = cells[index];
    const Node dado = cell["dado"];
    const Room room =
        buildRoom(level, index, cell["step"].numberOr(step, 0.1F), dado ? dado["height"].number(0) : 0);
    assembler.addScenery(room.floor, cell["floor"]);
    assembler.addScenery(room.ceiling, cell["ceiling"]);
    assembler.addScenery(room.walls, cell["walls"]);
    if (dado) assembler.addScenery(room.dado, dado["material"]);
    level.solids.insert(level.solids.end(), room.solids.begin(), room.solids.end());
  }
  const auto portals = file["portals"].items();
  for (size_t index = 0; index < portals.size(); ++index) {
    assembler.addScenery(buildPortalFrame(level.portals[index], step), portals[index]["frame"]);
  }
}

}  // namespace

Assembly assembleLevel(core::Reader& reader, const std::string& folder) {
  Assembly assembly;
  scene::Stage& stage = assembly.stage;
  const Node file = reader.open(folder + "/level.json");
  stage.look = readLook(reader.open(folder + "/look.json"));
  stage.level = readCells(file);
  for (const auto& [id, view] : file["views"].members()) {
    stage.views.push_back({id, view["eye"].triple(), view["target"].triple()});
  }
  const float step = file["bake"]["step"].number(0.1F);
  assembly.voxel = file["bake"]["voxel"].number(0.02F, 2);
  assembly.occlusionReach = file["bake"]["reach"].number(assembly.voxel, assembly.voxel * 32);
  const vec3 voxels = stage.level.bounds().size() / assembly.voxel;
  if (voxels.x * voxels.y * voxels.z > kMaxVoxels) {
    file["bake"]["voxel"].fail("too small: the level would need more than the limit of 64 million");
  }
  if (reader.failed()) return assembly;

  Assembler assembler(reader, folder, step, stage);
  addRooms(assembler, file, step, stage.level);
  assembler.addScenery(file["parts"]);
  for (const Node& dressing : reader.openAll(folder + "/scenery/")) assembler.addScenery(dressing);
  for (const Node& actor : file["actors"].items()) assembler.addActor(actor);
  assembler.checkUnusedModels();
  for (scene::Light& light : stage.lights) light.cell = stage.level.nearestCell(light.position);
  if (!reader.failed()) addChunks(stage, assembler.takeScenery());
  return assembly;
}

}  // namespace kit
