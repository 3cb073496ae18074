// Each scene as the page loads it, loaded once.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <map>

#include "app/catalog.h"
#include "support/content.h"

namespace support {

inline game::Game& loaded(const std::string& id) {
  static std::map<std::string, game::Loaded> games;
  if (!games.contains(id))
    games.emplace(id, app::kCatalog.at(core::indexOf(app::kCatalog, id)).load(assets(), hub::kDefaultLights));
  const game::Loaded& game = games.at(id);
  INFO(game.error().message);
  REQUIRE(game);
  return **game;
}

}  // namespace support
