#include "panel/panel.h"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "panel/first_screen.h"

namespace panel {
namespace {

constexpr float kFontSize = 13;
constexpr float kDragSlop = 10;
constexpr vec2 kFullSize{400, 342};

}  // namespace

Panel::Panel(float pixelRatio) : pixelRatio_(pixelRatio) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // Glyphs are drawn at the canvas's own resolution, and laid out in CSS pixels.
  ImFontConfig font;
  font.SizePixels = std::round(kFontSize * pixelRatio);
  font.OversampleH = 1;
  font.PixelSnapH = true;
  io.Fonts->AddFontDefault(&font);
  io.FontGlobalScale = 1 / pixelRatio;

  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {8, 8};
  style.WindowBorderSize = 0;
  style.FramePadding = {2, 2};
  style.FrameRounding = 6;
  style.ItemSpacing = {5, 5};
  style.DisabledAlpha = 0.3F;
  style.Colors[ImGuiCol_WindowBg] = {0.07F, 0.09F, 0.11F, 1};
  style.Colors[ImGuiCol_FrameBg] = {0.03F, 0.04F, 0.05F, 1};
  style.Colors[ImGuiCol_TextDisabled] = {0.62F, 0.68F, 0.74F, 1};
  style.Colors[ImGuiCol_PlotLines] = {1, 0.78F, 0.3F, 1};
  // Not ImGui's SDL back end, which reads no fingers: `take` feeds it instead.
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

Panel::~Panel() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

bool Panel::take(const input::PointerEvent& event) {
  using Phase = input::PointerEvent::Phase;
  const auto same = [&](const Finger& finger) { return finger.id == event.id; };
  if (event.phase == Phase::Down) {
    fingers_.removeIf(same);
    if (glm::clamp(event.position, corner_, corner_ + size_) != event.position) return false;
    fingers_.push({event.id, event.position, event.position, false});
    return true;
  }
  Finger* finger = std::ranges::find_if(fingers_, same);
  if (finger == fingers_.end()) return false;
  if (event.phase != Phase::Cancel) {
    finger->scrolling |= glm::distance(event.position, finger->start) > kDragSlop;
    if (finger->scrolling) scroll_ += finger->position.y - event.position.y;
    finger->position = event.position;
  }
  if (event.phase == Phase::Up && !finger->scrolling) tap_ = finger->start;
  if (event.phase != Phase::Move) fingers_.removeIf(same);
  return true;
}

void Panel::update(Host& host, const Readout& readout, const Screen& screen) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {screen.size.x, screen.size.y};
  io.DisplayFramebufferScale = {screen.pixels.x / screen.size.x, screen.pixels.y / screen.size.y};
  // A tap is played out at once, press and release, so that it needs no further frames of the game.
  if (const auto tap = std::exchange(tap_, std::nullopt)) {
    io.AddMousePosEvent(tap->x, tap->y);
    for (const bool down : {false, true, false}) {
      io.AddMouseButtonEvent(0, down);
      layOut(host, readout, screen);
    }
    io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  }
  // ImGui shows a new window, and a scroll, one layout late.
  if (ImGui::GetFrameCount() == 0 || scroll_ != 0) layOut(host, readout, screen);
  layOut(host, readout, screen);
}

vec2 Panel::cornerOn(const Screen& screen) {
  // Along the bottom of an upright screen, or down the right of a wide one; never more than half.
  const bool upright = screen.size.y >= screen.size.x;
  const vec2 most = glm::floor(screen.size * (upright ? vec2(1, 0.5F) : vec2(0.5F, 1)));
  vec2 size = glm::min(kFullSize + vec2(screen.insets.z, screen.insets.w), most);
  if (upright && screen.size.x < 1.5F * kFullSize.x) size.x = screen.size.x;
  return screen.size - size;
}

void Panel::layOut(Host& host, const Readout& readout, const Screen& screen) {
  corner_ = cornerOn(screen);
  size_ = screen.size - corner_;

  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({corner_.x, corner_.y});
  ImGui::SetNextWindowSize({size_.x - screen.insets.z, size_.y - screen.insets.w});
  ImGui::Begin("Diagnostics", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  if (scroll_ != 0) ImGui::SetScrollY(ImGui::GetScrollY() + std::exchange(scroll_, 0.0F));
  widgets_.clear();
  showFirstScreen(widgets_, host, readout);
  ImGui::End();
  ImGui::Render();
}

void Panel::draw() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

}  // namespace panel
