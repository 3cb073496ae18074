// check_assets FOLDER: loads every game as the page would, and says what is wrong with its content.
#include <algorithm>
#include <cstdio>

#include "app/catalog.h"

int main(int count, char** arguments) {
  if (count != 2) {
    std::fputs("Usage: check_assets FOLDER\n", stderr);
    return 2;
  }
  const core::Files files = core::readFiles(arguments[1]);
  int status = 0;
  for (const app::CatalogEntry& entry : app::kCatalog) {
    const game::Loaded loaded = entry.load(files, hub::kDefaultLights);
    if (!loaded) {
      std::fprintf(stderr, "%s\n", loaded.error().message.c_str());
      status = 1;
      continue;
    }
    if (!std::ranges::equal((*loaded)->chapters({}), entry.chapters, {}, &game::Chapter::number)) {
      std::fprintf(stderr, "%s: its days or evenings are not those that src/app/catalog.h lists\n",
                   entry.id.data());
      status = 1;
    }
    const scene::Stage& stage = (*loaded)->stage();
    std::printf("%s: %zu cells, %zu lights, %zu vertices, %zu triangles\n", entry.id.data(),
                stage.level.cells.size(), stage.lights.size(), stage.vertices.size(),
                stage.indices.size() / 3);
  }
  return status;
}
