#include "panel/first_screen.h"

#include <imgui.h>

#include <algorithm>

namespace panel {
namespace {

constexpr float kButtonWidth = 72;

// Two lines of text, level with the controls beside them.
template <typename Lines>
void caption(float width, Lines lines) {
  const float left = ImGui::GetCursorPosX();
  ImGui::BeginGroup();
  ImGui::Dummy({width, 1});
  lines();
  ImGui::EndGroup();
  ImGui::SameLine(left + width + ImGui::GetStyle().ItemSpacing.x);
}

void showLuma(Widgets& widgets, Host& host, const Readout& readout) {
  const std::span<const float> history = readout.lumaHistory;
  const float latest = history.empty() ? 0 : history.back();
  const auto [least, most] =
      history.empty() ? std::ranges::minmax_result<float>{} : std::ranges::minmax(history);
  caption(118, [&] {
    ImGui::Text("luma %.1f", latest);
    ImGui::TextDisabled("%.1f to %.1f", least, most);
  });
  const float width = ImGui::GetContentRegionAvail().x - kButtonWidth - ImGui::GetStyle().ItemSpacing.x;
  ImGui::PlotLines("##luma", history.data(), static_cast<int>(history.size()), 0, nullptr, least - 8,
                   most + 8, {width, kControlHeight});
  ImGui::SameLine();
  if (widgets.button("panel", "close", kButtonWidth)) (void)host.set(readout.panelSwitch, "0");
}

void showContext(Widgets& widgets, Host& host, const Readout& readout) {
  caption(ImGui::GetContentRegionAvail().x - 2 * (kButtonWidth + ImGui::GetStyle().ItemSpacing.x), [&] {
    ImGui::TextUnformatted("context live");
    ImGui::TextDisabled("%d lost, %d restored", readout.losses, readout.restores);
  });
  if (widgets.button("context.lose", "lose", kButtonWidth)) (void)host.loseContext();
  ImGui::SameLine();
  // The panel dies with the context, so the button that works is the page's.
  widgets.button("context.restore", "restore", kButtonWidth, Widgets::Look::Greyed);
}

}  // namespace

void showFirstScreen(Widgets& widgets, Host& host, const Readout& readout) {
  showLuma(widgets, host, readout);
  showContext(widgets, host, readout);

  ImGui::TextWrapped("tier %.*s: %.*s", static_cast<int>(readout.tier.size()), readout.tier.data(),
                     static_cast<int>(readout.tierReason.size()), readout.tierReason.data());
  widgets.choices(host, readout.tierSwitch);

  constexpr int kColumns = 5;
  ImGui::Text("passes: %d draws, %d triangles", readout.draws, readout.triangles);
  const float width = shareOfRow(kColumns);
  for (int index = 0; index < readout.toggles.size(); ++index) {
    if (index % kColumns != 0) ImGui::SameLine();
    widgets.toggle(host, readout.toggles[index], width);
  }
}

}  // namespace panel
