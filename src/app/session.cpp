#include "app/session.h"

#include <utility>

namespace app {

namespace {

game::Setup setupFor(const game::Game& game, const std::string& id, const Settings& settings,
                     Career& career) {
  const Settings::Id chapter = settings.chapterSwitch(id);
  game::Setup setup{static_cast<uint32_t>(settings.all.value(settings.seed))};
  if (chapter == Settings::kNoSwitch) return setup;
  setup.attract = settings.all.chosen(settings.scene) == "title";
  setup.chapter =
      std::stoi(setup.attract ? settings.all[chapter].choices.front() : settings.all.chosen(chapter));
  if (setup.attract) return setup;
  setup.progress = career.progress(id);
  for (const game::Chapter& each : game.chapters(setup.progress)) {
    if (each.number == setup.chapter && each.daily && career.saving()) setup.seed = career.today;
  }
  return setup;
}

}  // namespace

core::Status Session::load(const core::Files& files, size_t index, int hubLights) {
  if (loaded_[index] && (index < kGames || hubLights == hubLights_)) return core::Done{};
  for (size_t other = index < kGames ? kGames : 0; other < loaded_.size(); ++other) loaded_[other].reset();
  game::Loaded loaded = kCatalog[index].load(files, hubLights);
  if (!loaded) return loaded.error();
  loaded_[index] = std::move(*loaded);
  hubLights_ = hubLights;
  return core::Done{};
}

core::Status Session::start(const core::Files& files, const Settings& settings, Career& career) {
  const std::string& scene = settings.all.chosen(settings.scene);
  playing_.clear();
  for (size_t index = 0; index < kCatalog.size(); ++index) {
    if (scene == "title" ? index >= kGames : kCatalog[index].id != scene) continue;
    if (auto loaded = load(files, index, settings.all.value(settings.hubLights)); !loaded) return loaded;
    game::Game& game = *loaded_[index];
    setup_ = setupFor(game, std::string(kCatalog[index].id), settings, career);
    game.start(setup_);
    checkpoints_ = game.checkpoints();
    playing_.push(&game);
  }
  ticks_ = 0;
  recording.clear();
  fixedView.reset();
  walkGoal.reset();
  return core::Done{};
}

bool Session::reachedCheckpoint() {
  return game() != nullptr && std::exchange(checkpoints_, game()->checkpoints()) != game()->checkpoints();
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
