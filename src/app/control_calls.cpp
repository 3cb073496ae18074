#include "app/calls.h"
#include "platform/canvas.h"

namespace app {
namespace {

using core::Json;
using core::Node;

Reply describe(App& app, const Node& /*arguments*/) { return app.switches().describe(); }

Reply get(App& app, const Node& arguments) {
  const auto id = app.switches().find(arguments["name"].text());
  if (!id) return id.error();
  return app.switches()[*id].toJson(app.switches().value(*id));
}

Reply set(App& app, const Node& arguments) {
  const auto id = app.switches().find(arguments["name"].text());
  if (!id) return id.error();
  if (const auto accepted = app.set(*id, arguments["value"].asWritten()); !accepted) return accepted.error();
  return get(app, arguments);
}

// The player's own choice, from a menu.
Reply prefer(App& app, const Node& arguments) {
  Reply accepted = set(app, arguments);
  if (accepted) app.career.keepSetting(arguments["name"].text(), arguments["value"].asWritten());
  return accepted;
}

// From the title screen. However the page was opened, this is a player's run, and is saved.
Reply play(App& app, const Node& arguments) {
  const std::string game(kCatalog[arguments["game"].oneOf(std::span(kCatalog).first<kGames>())].id);
  const int chapter = arguments["chapter"].integer(0, 1000);
  if (arguments.reader().failed()) return Json();
  app.career.setSaving(!app.switches().on(app.settings.autoplay));
  app.career.today = arguments["today"].integer(0, INT32_MAX);
  return nothingOr(app.play(game, chapter != 0 ? std::optional(chapter) : std::nullopt));
}

// Gives a message for each bad value. A name that is no switch is somebody else's, such as utm_source.
Reply applyUrl(App& app, const Node& arguments) {
  Json problems = Json::list();
  const auto parameters = arguments["parameters"].items();
  const bool namesScene =
      std::ranges::any_of(parameters, [](const Node& each) { return each["name"].text() == "scene"; });
  // A link to a scene shows everyone the same thing.
  if (!namesScene) {
    for (const auto& [name, value] : app.career.settings()) {
      if (const auto id = app.switches().find(name); id && app.settings.isPreference(*id))
        (void)app.set(*id, value);
    }
  }
  for (const Node& parameter : parameters) {
    const auto id = app.switches().find(parameter["name"].text());
    if (!id) continue;
    if (const auto accepted = app.set(*id, parameter["value"].text()); !accepted)
      problems.push(accepted.error().message);
  }
  // Autoplay needs a game to play.
  if (app.switches().on(app.settings.autoplay) && !namesScene) (void)app.set(app.settings.scene, "ship");
  app.career.setSaving(!namesScene && !app.switches().on(app.settings.autoplay));
  return problems;
}

Reply setPage(App& app, const Node& arguments) {
  app.setPage({arguments["size"].pair(), vec4(arguments["topLeft"].pair(), arguments["bottomRight"].pair()),
               arguments["pixelRatio"].number(0.01F), arguments["reducedMotion"].flag()});
  return Json();
}

Reply start(App& app, const Node& arguments) {
  app.hands.useDevice(arguments["touch"].flag() ? input::Device::Touch : input::Device::Keyboard);
  return nothingOr(app.start());
}

Reply restart(App& app, const Node& /*arguments*/) { return nothingOr(app.restart()); }

Reply pause(App& app, const Node& arguments) {
  app.setPaused(arguments["paused"].flag());
  return Json();
}

Reply choose(App& app, const Node& arguments) {
  app.hands.choose(static_cast<uint8_t>(arguments["choice"].integer(1, UINT8_MAX)));
  return Json();
}

Reply focus(App& app, const Node& arguments) {
  app.menuHasFocus = !arguments["onCanvas"].flag();
  if (app.menuHasFocus) app.releaseInput();
  return Json();
}

// Whoever comes back to the page finds it paused, unless there would be no menu to resume from.
Reply hide(App& app, const Node& /*arguments*/) {
  app.setPaused(app.switches().on(app.settings.hud));
  return Json();
}

Reply loseContext(App& app, const Node& /*arguments*/) { return nothingOr(app.loseContext()); }

Reply restoreContext(App& /*app*/, const Node& /*arguments*/) {
  platform::restoreContext();
  return Json();
}

constexpr auto kCalls = std::to_array<Call>({
    {"describe", describe},
    {"get", get},
    {"set", set},
    {"prefer", prefer},
    {"play", play},
    {"applyUrl", applyUrl},
    {"setPage", setPage},
    {"start", start},
    {"restart", restart},
    {"pause", pause},
    {"choose", choose},
    {"focus", focus},
    {"hide", hide},
    {"loseContext", loseContext},
    {"restoreContext", restoreContext},
});

}  // namespace

std::span<const Call> controlCalls() { return kCalls; }

}  // namespace app
