#include "app/calls.h"
#include "core/text.h"

namespace app {
namespace {

using core::Json;
using core::Node;

constexpr int kLongestStep = 3600 * core::kTicksPerSecond;

template <Reply (*Run)(App&, game::Game&, const Node&)>
Reply inGame(App& app, const Node& arguments) {
  if (app.session.game() == nullptr) {
    return core::Error{
        "The title screen has no game to act on. Set the switch scene to ship, corner or hub."};
  }
  return Run(app, *app.session.game(), arguments);
}

Reply step(App& app, const Node& arguments) {
  const int ticks = arguments["ticks"].integer(0, kLongestStep);
  if (!arguments.reader().failed()) app.step(ticks);
  return Json();
}

Reply camera(App& app, game::Game& game, const Node& arguments) {
  const Node choice = arguments["view"];
  std::optional<scene::View> view;
  if (choice.isText()) {
    const int index = choice.oneOf(game.stage().views);
    if (!arguments.reader().failed()) view = game.stage().views[index];
  } else if (!choice.isNull()) {
    view = {"", choice["eye"].triple(), choice["target"].triple()};
    if (view->eye == view->target) choice["target"].expected("a point other than the eye");
  }
  if (!arguments.reader().failed()) app.session.fixedView = view;
  return Json();
}

Reply places(App& app, const Node& /*arguments*/) {
  Json views = Json::list();
  Json standpoints = Json::list();
  if (const game::Game* game = app.session.game()) {
    for (const scene::View& view : game->stage().views) views.push(view.id);
    for (const vec3 point : game->standpoints()) standpoints.push(point);
  }
  return Json::object().set("views", views).set("standpoints", standpoints);
}

Reply place(App& app, game::Game& game, const Node& arguments) {
  const vec3 position = arguments["position"].triple();
  if (arguments.reader().failed()) return Json();
  game.place(position);
  app.session.walkGoal.reset();
  app.session.recording.markIncomplete();
  return Json();
}

Reply walk(App& app, game::Game& /*game*/, const Node& arguments) {
  const vec3 position = arguments["position"].triple();
  if (!arguments.reader().failed()) app.session.walkGoal = position;
  return Json();
}

Reply fault(App& app, game::Game& game, const Node& arguments) {
  const std::string kind = arguments["kind"].text();
  const core::Status started = game.startFault(kind, arguments["id"].text());
  if (started) app.session.recording.markIncomplete();
  return nothingOr(started);
}

Reply state(App& app, const Node& /*arguments*/) {
  constexpr std::array kOutcomes{"playing", "won", "lost"};
  app.describe();
  int registered = 0;
  int dropped = 0;
  for (const game::Game* each : app.session.games()) {
    registered += static_cast<int>(each->stage().lights.size());
    dropped += each->stage().droppedLights;
  }
  // On the title screen, the first game stands for both.
  const game::Game& game = *app.session.games().front();
  const bool playing = app.session.game() != nullptr;
  const scene::Camera& camera = app.session.frames().front().camera;
  return Json::object()
      .set("scene", app.switches().chosen(app.settings.scene))
      .set("tick", app.session.ticks())
      .set("hash", core::formatHash(game.hash()))
      .set("tier", app.renderOptions().tier.id)
      .set("tierReason", app.tierReason())
      .set("outcome", kOutcomes[static_cast<size_t>(game.outcome())])
      .set("player", Json::object().set("position", game.playerPosition()))
      .set("camera", Json::object().set("eye", camera.eye).set("target", camera.target))
      .set("canvas",
           Json::object().set("width", app.display.pixels().x).set("height", app.display.pixels().y))
      .set("context", Json::object()
                          .set("lost", app.awaitingRestore())
                          .set("losses", app.losses)
                          .set("restores", app.restores))
      .set("lights", Json::object().set("registered", registered).set("dropped", dropped))
      .set("game", playing ? game.report(camera, app.audience()) : Json::object());
}

Reply recording(App& app, game::Game& /*game*/, const Node& /*arguments*/) {
  if (!app.session.recording.complete()) {
    return core::Error{
        "This run cannot be replayed: place() or fault() changed it, or it is over an hour long."};
  }
  return Json::object()
      .set("scene", app.switches().chosen(app.settings.scene))
      .set("chapter", app.session.setup().chapter)
      .set("seed", static_cast<int>(app.session.setup().seed))
      .set("progress", app.session.setup().progress.toJson())
      .set("hub.lights", app.switches().value(app.settings.hubLights))
      .set("runs", app.session.recording.toJson());
}

constexpr auto kCalls = std::to_array<Call>({
    {"step", step},
    {"camera", inGame<camera>},
    {"places", places},
    {"place", inGame<place>},
    {"walk", inGame<walk>},
    {"fault", inGame<fault>},
    {"state", state},
    {"recording", inGame<recording>},
});

}  // namespace

std::span<const Call> gameCalls() { return kCalls; }

}  // namespace app
