#include "game/save_file.h"

namespace game {

core::Result<SaveFile> SaveFile::parse(const std::string& name, const std::string& text) {
  const core::Files files{{name, text}};
  core::Reader reader(files);
  const core::Node file = reader.open(name);
  if (file["format"].integer(1, INT32_MAX) > kFormat) file["format"].fail("from a newer version of the game");
  SaveFile save;
  for (const auto& [id, facts] : file["games"].members()) save.games[id] = Progress::read(facts);
  for (const auto& [id, value] : file["settings"].members()) save.settings[id] = value.text();
  if (const core::Status read = reader.finish(); !read) return read.error();
  return save;
}

std::string SaveFile::text() const {
  core::Json progress = core::Json::object();
  for (const auto& [id, facts] : games) progress.set(id, facts.toJson());
  core::Json chosen = core::Json::object();
  for (const auto& [id, value] : settings) chosen.set(id, value);
  return core::Json::object().set("format", kFormat).set("games", progress).set("settings", chosen).dump();
}

}  // namespace game
