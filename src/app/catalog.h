// The scenes there are. The command-line tools share this list with the page.
#pragma once

#include <array>

#include "corner/corner.h"
#include "hub/hub.h"
#include "ship/ship.h"

namespace app {

struct CatalogEntry {
  std::string_view id;
  // Only the hub has a size.
  game::Loaded (*load)(const core::Files& files, int hubLights);
};

// The title screen shows the first of these.
constexpr size_t kGames = 2;
constexpr std::array<CatalogEntry, 3> kCatalog{{
    {"ship", [](const core::Files& files, int /*hubLights*/) { return ship::load(files); }},
    {"corner", [](const core::Files& files, int /*hubLights*/) { return corner::load(files); }},
    {"hub", hub::load},
}};

}  // namespace app
