#include "app/session.h"

namespace app {

core::Status Session::start(const core::Files& files, const Settings& settings) {
  const std::string& scene = settings.all.chosen(settings.scene);
  const bool title = scene == "title";
  const auto wanted = [&](size_t index) { return title || kCatalog[index].id == scene; };
  for (size_t index = 0; index < kCatalog.size(); ++index) {
    if (!wanted(index) || loaded_[index]) continue;
    game::Loaded loaded = kCatalog[index].load(files);
    if (!loaded) return loaded.error();
    loaded_[index] = std::move(*loaded);
  }

  playing_.clear();
  for (size_t index = 0; index < kCatalog.size(); ++index) {
    if (!wanted(index)) continue;
    setup_ = {static_cast<uint32_t>(settings.all.value(settings.seed)),
              settings.chapterOf(kCatalog[index].id), title};
    loaded_[index]->start(setup_);
    playing_.push(loaded_[index].get());
  }
  ticks_ = 0;
  recording.clear();
  fixedView.reset();
  walkGoal.reset();
  return core::Done{};
}

scene::Camera Session::cameraOn(const game::Game& game, float blend, const game::Audience& audience) const {
  scene::Camera camera = game.camera(blend, audience);
  camera.aspect = audience.screen.x / audience.screen.y;
  if (fixedView) {
    camera.eye = fixedView->eye;
    camera.target = fixedView->target;
  }
  return camera;
}

input::Command Session::nextCommand(const input::Controls& controls, bool autoplay) {
  if (walkGoal) {
    if (const auto command = game()->commandToward(*walkGoal)) return *command;
    walkGoal.reset();
  }
  input::Command command =
      autoplay ? game()->autoplay()
               : game()->commandFor(controls, cameraOn(*game(), 1, {.screen = controls.screen}));
  if (controls.choice != 0) command.choice = controls.choice;
  return command;
}

void Session::tick(const input::Controls& controls, bool autoplay) {
  ++ticks_;
  if (game() == nullptr) {
    for (game::Game* each : playing_) each->tick(each->autoplay());
    return;
  }
  const input::Command command = nextCommand(controls, autoplay);
  recording.add(command);
  game()->tick(command);
}

void Session::describe(float blend, const game::Audience& audience) {
  game::Audience each = audience;
  each.screen[splitAxis(audience.screen)] /= static_cast<float>(playing_.size());
  for (int index = 0; index < playing_.size(); ++index) {
    const game::Game& game = *playing_[index];
    frames_[index].reset(game.stage(), cameraOn(game, blend, each), ticks_, blend);
    game.describe(frames_[index], each);
  }
}

}  // namespace app
