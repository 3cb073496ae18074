// Every switch, declared once.
#pragma once

#include <array>

#include "app/catalog.h"
#include "core/switches.h"
#include "render/options.h"

namespace app {

struct Settings {
  using Id = core::Switches::Id;
  static constexpr Id kNoSwitch = -1;

  core::Switches all;

  Id scene = all.choice("scene", {"title", "ship", "corner", "hub"},
                        "What to show. A game goes straight into play.");
  Id day = all.choice("day", choicesOf(kDays), "The ship's shift; 287 never ends.");
  Id evening = all.choice("evening", choicesOf(kEvenings), "The corner's evening.");
  Id hubLights = all.integer("hub.lights", hub::kDefaultLights, 1, scene::kMaxLights,
                             "The test deck's lamps; more of them add rooms.");
  Id seed = all.integer("seed", 1, INT32_MIN, INT32_MAX, "Seeds everything that is left to chance.");
  Id tier = all.choice("tier", {"auto", "low", "medium", "high"}, "Quality; auto guesses from the device.");
  Id clock = all.choice("clock", {"live", "manual"}, "A manual clock advances only on diag.step.");
  Id hud = all.flag("hud", true, "Off hides everything that the page puts over the canvas.");
  Id panel = all.flag("panel", false, "The diagnostics panel.");
  Id autoplay = all.flag("autoplay", false, "Plays through the player's own commands.");
  // For each row of the pass table.
  std::array<Id, render::kPassCount> passes = declarePasses();
  Id guard = all.flag("guard", true, "Turns non-finite light to black before bloom can spread it.");
  Id culling = all.flag("culling", true, "Skips what cannot be seen. Off must give the same pixels.");
  Id msaa =
      all.choice("msaa", {"auto", "0", "2", "4", "8", "16"}, "The most samples a pixel; auto is the tier's.");
  Id toneMap =
      all.choice("tonemap", {"auto", "aces", "neutral", "linear"}, "The operator; auto is the scene's own.");

  [[nodiscard]] bool manualClock() const { return all.chosen(clock) == "manual"; }
  [[nodiscard]] bool restartsGame(Id id) const {
    return id == scene || id == day || id == evening || id == seed || id == hubLights;
  }
  // Whether a save may set it.
  [[nodiscard]] bool isPreference(Id id) const { return id == tier; }
  // The day or the evening, whichever the scene has.
  [[nodiscard]] Id chapterSwitch(std::string_view game) const;
  [[nodiscard]] core::Tier tierOr(core::Tier guess) const;
  [[nodiscard]] render::Options renderOptions(core::Tier guess) const;

 private:
  static std::vector<std::string> choicesOf(std::span<const int> numbers);
  std::array<Id, render::kPassCount> declarePasses();
};

}  // namespace app
