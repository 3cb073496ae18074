// The scenes there are. The command-line tools share this list with the page.
#pragma once

#include <array>
#include <span>

#include "corner/corner.h"
#include "hub/hub.h"
#include "ship/ship.h"

namespace app {

struct CatalogEntry {
  std::string_view id;
  // The numbers of its days or evenings, as its switch takes them. The asset check holds the content to
  // these.
  std::span<const int> chapters;
  // Only the hub has a size.
  game::Loaded (*load)(const core::Files& files, int hubLights);
};

constexpr std::array kDays{9, 77, 154, 231, 286, 287};
constexpr std::array kEvenings{1, 2, 3, 4, 5};

// The title screen shows the first of these.
constexpr size_t kGames = 2;
constexpr std::array<CatalogEntry, 3> kCatalog{{
    {"ship", kDays, [](const core::Files& files, int /*hubLights*/) { return ship::load(files); }},
    {"corner", kEvenings, [](const core::Files& files, int /*hubLights*/) { return corner::load(files); }},
    {"hub", {}, hub::load},
}};

}  // namespace app
