// The games there are. The command-line tools share this list with the page.
#pragma once

#include <array>

#include "corner/corner.h"
#include "ship/ship.h"

namespace app {

struct CatalogEntry {
  std::string_view id;
  game::Loaded (*load)(const core::Files& files);
};

constexpr std::array<CatalogEntry, 2> kCatalog{{{"ship", ship::load}, {"corner", corner::load}}};

}  // namespace app
