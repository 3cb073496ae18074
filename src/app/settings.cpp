#include "app/settings.h"

namespace app {

std::vector<std::string> Settings::choicesOf(std::span<const int> numbers) {
  std::vector<std::string> choices;
  for (const int number : numbers) choices.push_back(std::to_string(number));
  return choices;
}

std::array<Settings::Id, render::kPassCount> Settings::declarePasses() {
  std::array<Id, render::kPassCount> ids{};
  for (size_t index = 0; index < ids.size(); ++index) {
    const render::PassRow& row = render::passTable()[index];
    ids[index] = row.help != nullptr
                     ? all.flag(std::string("pass.") + row.id, true, std::string(row.help) + ".")
                     : kNoSwitch;
  }
  return ids;
}

Settings::Id Settings::chapterSwitch(std::string_view game) const {
  if (game == "ship") return day;
  return game == "corner" ? evening : kNoSwitch;
}

core::Tier Settings::tierOr(core::Tier guess) const {
  return all.value(tier) == 0 ? guess : static_cast<core::Tier>(all.value(tier) - 1);
}

render::Options Settings::renderOptions(core::Tier guess) const {
  render::Options options{
      .tier = core::settingsOf(tierOr(guess)), .guard = all.on(guard), .culling = all.on(culling)};
  options.samples = all.value(msaa) == 0 ? options.tier.samples : std::stoi(all.chosen(msaa));
  for (size_t index = 0; index < passes.size(); ++index) {
    options.passes[index] = passes[index] == kNoSwitch || all.on(passes[index]);
  }
  if (all.value(toneMap) != 0) options.toneMap = static_cast<scene::ToneMap>(all.value(toneMap) - 1);
  return options;
}

}  // namespace app
