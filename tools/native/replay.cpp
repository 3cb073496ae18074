// replay ASSETS RECORDING: plays what diag.recording() gave, with no browser, and prints the final hash.
#include <cstdio>

#include "app/catalog.h"
#include "core/text.h"
#include "input/recording.h"

namespace {

core::Result<uint32_t> replay(const std::string& assets, const std::string& path) {
  const auto text = core::readFile(path);
  if (!text) return text.error();
  const core::Files files{{path, *text}};
  core::Reader reader(files);
  const core::Node file = reader.open(path);
  const app::CatalogEntry& entry = app::kCatalog[file["scene"].oneOf(app::kCatalog)];
  const game::Setup setup{static_cast<uint32_t>(file["seed"].integer(INT32_MIN, INT32_MAX)),
                          file["chapter"].integer(0, 1000), false, game::Progress::read(file["progress"])};
  const int hubLights = file["hub.lights"].integerOr(hub::kDefaultLights, 1, scene::kMaxLights);
  const input::Recording recording = input::Recording::read(file["runs"]);
  if (const core::Status read = reader.finish(); !read) return read.error();

  const game::Loaded loaded = entry.load(core::readFiles(assets), hubLights);
  if (!loaded) return loaded.error();
  game::Game& game = **loaded;
  game.start(setup);
  for (const auto& [command, ticks] : recording.runs()) {
    for (int tick = 0; tick < ticks; ++tick) game.tick(command);
  }
  return game.hash();
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("Usage: replay ASSETS RECORDING\n", stderr);
    return 2;
  }
  const auto hash = replay(arguments[1], arguments[2]);
  if (!hash) {
    std::fprintf(stderr, "%s\n", hash.error().message.c_str());
    return 1;
  }
  std::puts(core::formatHash(*hash).c_str());
  return 0;
}
