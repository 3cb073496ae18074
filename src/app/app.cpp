#include "app/app.h"

#include "app/heap.h"
#include "app/page.h"
#include "gpu/capabilities.h"
#include "platform/canvas.h"
#include "platform/devices.h"

namespace app {

core::Status App::start() {
  if (auto opened = platform::openDevices(); !opened) return opened;
  if (auto made = platform::createContext([this](bool lost) { onContextChange(lost); }); !made) return made;
  guess_ = core::chooseTier(platform::deviceHints());
  if (auto loaded = restart(); !loaded) return loaded;
  started_ = true;
  // A loss while loading is no failure: the restore will come this way again.
  if (auto opened = display.open(files); !opened && !gpu::contextLost()) return opened;
  redraw();
  return core::Done{};
}

core::Status App::restart() {
  if (auto loaded = session.start(files, settings, career); !loaded) return loaded;
  titleMenu_.read(session, career);
  photosDeveloped_ = false;
  if (display.isOpen()) display.renderer().forgetStages();
  setPaused(false);
  return core::Done{};
}

core::Status App::play(const std::string& gameId, std::optional<int> chapter) {
  if (auto known = settings.all.set(settings.scene, gameId); !known) return known;
  if (chapter) {
    if (auto known = settings.all.set(settings.chapterSwitch(gameId), std::to_string(*chapter)); !known)
      return known;
  }
  return restart();
}

void App::onContextChange(bool lost) {
  ++(lost ? losses : restores);
  releaseInput();
  if (lost) {
    display.close();
  } else if (const auto opened = display.open(files); !opened && !gpu::contextLost()) {
    page::tell("failed", opened.error().message.c_str());
  }
  redraw();
  page::tell(lost ? "lost" : "restored");
}

core::Status App::loseContext() { return platform::loseContext(); }

core::Status App::set(core::Switches::Id id, std::string_view value) {
  const core::Switches before = settings.restartsGame(id) ? settings.all : core::Switches();
  if (auto accepted = settings.all.set(id, value); !accepted || !started_) return accepted;
  if (settings.restartsGame(id)) {
    career.forgetUnsaved();
    career.setSaving(false);
    if (auto restarted = restart(); !restarted) {
      settings.all = before;
      (void)restart();
      return restarted;
    }
  }
  stale_ |= !settings.manualClock();
  describe();
  sendHud();
  return core::Done{};
}

void App::setPage(const PageFacts& facts) {
  stale_ |= facts.size != page_.size || facts.pixelRatio != page_.pixelRatio;
  page_ = facts;
  hands.setScreen(audience().screen);
}

void App::setPaused(bool paused) {
  paused_ = paused && session.game() != nullptr;
  releaseInput();
  describe();
  sendHud();
}

void App::releaseInput() {
  platform::releaseKeys();
  hands.releaseAll();
}

void App::pointer(const input::PointerEvent& event) {
  if (panelOpen() && display.panel().take(event)) {
    // Even under a manual clock, the panel answers a tap.
    if (event.phase == input::PointerEvent::Phase::Up) updatePanel();
    stale_ |= event.phase != input::PointerEvent::Phase::Down;
    return;
  }
  matchTouchMode();  // A restart or a script may have changed it since the last tick.
  hands.pointer(event);
  if (hands.takeThreeFingerTap()) togglePanel();
}

void App::togglePanel() {
  (void)set(settings.panel, panelOpen() ? "0" : "1");
  stale_ = true;
}

void App::pollDevices() {
  using platform::Shortcut;
  for (const Shortcut shortcut : platform::pollDevices(hands)) {
    if (shortcut == Shortcut::Pause) setPaused(!paused_);
    if (shortcut == Shortcut::Panel) togglePanel();
    if (shortcut == Shortcut::MenuPrevious) page::tell("menu", "previous");
    if (shortcut == Shortcut::MenuNext) page::tell("menu", "next");
    if (shortcut == Shortcut::MenuAccept) page::tell("menu", "accept");
  }
  // A gamepad's A presses the menu's button, and must not also act in the game behind it.
  if (menuHasFocus && hands.device() == input::Device::Gamepad) hands.forget(input::Button::Primary);
}

void App::matchTouchMode() {
  hands.setMode(session.game() != nullptr ? session.game()->touchMode() : input::TouchMode::Walk);
}

void App::tick() {
  session.tick(hands.take(), settings.all.on(settings.autoplay));
  followProgress();
  matchTouchMode();
}

void App::followProgress() {
  if (session.game() == nullptr) return;
  const Uncounted uncounted;
  const std::string& id = settings.all.chosen(settings.scene);
  if (session.reachedCheckpoint()) career.record(id, *session.game());
  if (const auto next = session.game()->nextChapter()) {
    if (const auto started = play(id, next); !started) page::tell("failed", started.error().message.c_str());
  }
}

// On the canvas itself, which the frame that follows then covers.
void App::developPhotos() {
  const auto photos = session.game() != nullptr ? session.game()->photos() : std::span<const scene::Frame>();
  for (int index = 0; index < std::ssize(photos) && !photosDeveloped_; ++index)
    page::takePhoto(index, display.drawPhoto(photos[index], renderOptions()));
  photosDeveloped_ = !photos.empty() && !gpu::contextLost();
}

void App::frame(double milliseconds) {
  const CountedFrame counted;
  pollDevices();
  if (settings.manualClock() || paused_ || !display.isOpen()) {
    clock_.hold();
  } else {
    for (int due = clock_.advance(milliseconds); due > 0; --due) tick();
    stale_ = true;
  }
  refresh();
}

void App::refresh() {
  if (stale_) redraw();
}

void App::step(int ticks) {
  const CountedFrame counted;
  pollDevices();
  for (int index = 0; index < ticks; ++index) tick();
  redraw();
}

game::Audience App::audience() const {
  return {glm::max(page_.size, 1.0F), hands.device(), renderOptions().tier.particleShare,
          page_.reducedMotion};
}

void App::describe() { session.describe(settings.manualClock() ? 1 : clock_.blend(), audience()); }

void App::redraw() {
  redrawWith([this] {
    if (!display.isOpen()) return;
    developPhotos();
    display.draw(session.frames(), renderOptions());
  });
}

void App::finishFrame() {
  stale_ = false;
  if (panelOpen()) {
    // A manual clock may draw no further frame for a sample to arrive on.
    const bool running = !settings.manualClock() && !paused_;
    if (const auto luma = running ? display.sampleLuma() : core::measure(display.readAll()).luma) {
      if (lumaHistory_.full()) lumaHistory_.removeAt(0);
      lumaHistory_.push(*luma);
    }
    updatePanel();
    panel::Panel::draw();
  }
  sendHud();
  if (!announcedReady_ && display.isOpen() && !gpu::contextLost()) {
    announcedReady_ = true;
    page::tell("ready");
  }
}

std::string_view App::tierReason() const {
  if (settings.all.value(settings.tier) != 0) return "chosen with the tier switch";
  return guess_.reason;
}

render::PassSet App::passesThatApply() {
  render::PassSet passes;
  for (const scene::Frame& frame : session.frames()) {
    flood.run(frame);
    passes |= render::passesThatApply({frame, flood, renderOptions().tier});
  }
  return passes;
}

void App::updatePanel() {
  panel::Readout readout{
      lumaHistory_, display.draws(), display.triangles(), losses, restores, renderOptions().tier.id,
      tierReason(), settings.tier,   settings.panel,      {}};
  const render::PassSet applying = passesThatApply();
  for (size_t index = 0; index < render::kPassCount; ++index) {
    if (settings.passes[index] != Settings::kNoSwitch)
      readout.toggles.push({settings.passes[index], applying[index]});
  }
  for (const Settings::Id id : {settings.guard, settings.culling, settings.hud, settings.autoplay})
    readout.toggles.push({id});
  display.panel().update(*this, readout, display.screen());
}

void App::sendHud() {
  constexpr std::array kDevices{"touch", "keyboard", "gamepad"};
  hud_.text("app.scene", settings.all.chosen(settings.scene));
  hud_.text("app.device", kDevices[static_cast<size_t>(hands.device())]);
  hud_.text("app.tier", settings.all.chosen(settings.tier));
  hud_.flag("app.hud", settings.all.on(settings.hud));
  hud_.flag("app.panel", settings.all.on(settings.panel));
  hud_.flag("app.paused", paused_);
  hud_.flag("app.lost", awaitingRestore());
  hud_.number("app.losses", static_cast<float>(losses));
  if (panelOpen()) {
    const vec2 corner = panel::Panel::cornerOn(display.screen());
    hud_.number("app.panelLeft", corner.x);
    hud_.number("app.panelTop", corner.y);
  }
  if (const auto stick = hands.thumbStick()) {
    hud_.number("app.stickX", stick->center.x);
    hud_.number("app.stickY", stick->center.y);
    hud_.number("app.thumbX", stick->thumb.x);
    hud_.number("app.thumbY", stick->thumb.y);
  }
  if (const game::Game* game = session.game()) game->describeHud(hud_, session.frames()[0], audience());
  titleMenu_.describe(hud_);
  hud_.flush(page::setHud);
}

}  // namespace app
