// The running program: it turns time into ticks, ticks into frames, and routes input. There is one, for the
// life of the page.
#pragma once

#include "app/display.h"
#include "app/session.h"
#include "app/title_menu.h"
#include "core/tick_clock.h"
#include "scene/hud.h"

namespace app {

struct PageFacts {
  vec2 size{1};
  vec4 insets{0};
  float pixelRatio = 1;
  bool reducedMotion = false;
};

class App final : public panel::Host {
 public:
  // After the files are added, and the URL's switches set.
  core::Status start();
  // Once for each animation frame.
  void frame(double milliseconds);
  void step(int ticks);
  // Draws only if the canvas is out of date.
  void refresh();
  // Draws the present tick again, and hands the canvas to `inspect` before the panel covers it.
  template <typename Inspect>
  void redrawWith(Inspect inspect) {
    display.fit(page_.size, page_.insets, page_.pixelRatio, renderOptions().tier.pixelRatioCap);
    describe();
    inspect();
    finishFrame();
  }

  void pointer(const input::PointerEvent& event);
  void setPage(const PageFacts& facts);
  void setPaused(bool paused);
  void releaseInput();
  core::Status restart();
  // Starts one chapter of a game, with the progress so far. Without one, the chapter's switch stays as it is.
  core::Status play(const std::string& gameId, std::optional<int> chapter);

  [[nodiscard]] const core::Switches& switches() const override { return settings.all; }
  core::Status set(core::Switches::Id id, std::string_view value) override;
  core::Status loseContext() override;

  [[nodiscard]] render::Options renderOptions() const { return settings.renderOptions(guess_.tier); }
  [[nodiscard]] std::string_view tierReason() const;
  // Those that have an effect on what is being shown.
  [[nodiscard]] render::PassSet passesThatApply();
  [[nodiscard]] game::Audience audience() const;
  [[nodiscard]] bool panelOpen() const { return display.isOpen() && settings.all.on(settings.panel); }
  [[nodiscard]] bool awaitingRestore() const { return losses > restores; }
  void describe();
  void updatePanel();

  core::Files files;
  Settings settings;
  Career career;
  Session session;
  Display display;
  // For questions about a frame that is not being drawn.
  visibility::Flood flood;
  input::Hands hands;
  bool menuHasFocus = false;
  int losses = 0;
  int restores = 0;

 private:
  void onContextChange(bool lost);
  void togglePanel();
  void pollDevices();
  void matchTouchMode();
  void tick();
  void followProgress();
  void developPhotos();
  void redraw();
  void finishFrame();
  void sendHud();

  bool started_ = false;
  bool paused_ = false;
  // The canvas needs drawing although no tick has passed.
  bool stale_ = false;
  bool announcedReady_ = false;
  bool photosDeveloped_ = false;
  PageFacts page_;
  core::TierChoice guess_;
  core::TickClock clock_;
  TitleMenu titleMenu_;
  scene::Hud hud_;
  core::FixedVector<float, 120> lumaHistory_;
};

}  // namespace app
