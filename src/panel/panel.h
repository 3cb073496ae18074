// The diagnostics panel: a Dear ImGui window over at most half the picture. It lasts as long as one WebGL
// context and one pixel ratio. Positions are CSS pixels.
#pragma once

#include <optional>

#include "input/hands.h"
#include "panel/widgets.h"

namespace panel {

struct Screen {
  vec2 size{0};
  // The canvas's own.
  vec2 pixels{0};
  // Taken by notches and bars: left, top, right, bottom.
  vec4 insets{0};
};

class Panel {
 public:
  explicit Panel(float pixelRatio);
  ~Panel();
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

  // True when the event is the panel's, and so must not reach the game.
  bool take(const input::PointerEvent& event);
  // Lays the panel out, and acts on any tap.
  void update(Host& host, const Readout& readout, const Screen& screen);
  // Over whatever is on the canvas.
  static void draw();

  [[nodiscard]] float pixelRatio() const { return pixelRatio_; }
  // Its top left; it reaches the bottom right of the screen.
  static vec2 cornerOn(const Screen& screen);
  [[nodiscard]] const Widgets& widgets() const { return widgets_; }

 private:
  struct Finger {
    int id;
    vec2 start;
    vec2 position;
    bool scrolling;
  };

  void layOut(Host& host, const Readout& readout, const Screen& screen);

  float pixelRatio_;
  Widgets widgets_;
  vec2 corner_{0};
  vec2 size_{0};
  core::FixedVector<Finger, 10> fingers_;
  std::optional<vec2> tap_;
  float scroll_ = 0;
};

}  // namespace panel
