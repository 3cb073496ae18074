#include "panel/widgets.h"

#include <imgui.h>

#include <cstdio>

namespace panel {

float shareOfRow(int count) {
  const auto controls = static_cast<float>(count);
  return std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x * (controls - 1)) /
                    controls);
}

void Widgets::noteLastItem(std::string_view name) {
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  const float top = ImGui::GetWindowPos().y;
  if (min.y < top || min.y + size.y > top + ImGui::GetWindowHeight()) return;
  Placed placed{{}, {min.x, min.y}, {size.x, size.y}};
  name.copy(placed.name.data(), placed.name.size() - 1);
  placed_.push(placed);
}

bool Widgets::button(std::string_view name, const char* label, float width, Look look) {
  const ImU32 fill = look == Look::On ? IM_COL32(38, 116, 98, 255) : IM_COL32(48, 58, 70, 255);
  for (const ImGuiCol state : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive}) {
    ImGui::PushStyleColor(state, fill);
  }
  ImGui::PushID(name.data(), name.data() + name.size());
  ImGui::BeginDisabled(look == Look::Greyed);
  const bool pressed = ImGui::Button(label, {width, kControlHeight});
  ImGui::EndDisabled();
  ImGui::PopID();
  ImGui::PopStyleColor(3);
  noteLastItem(name);

  // Shape as well as colour: a bar under what is on, and a line through what is off.
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const float middle = std::floor((min.y + max.y) / 2);
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  if (look == Look::On)
    canvas.AddRectFilled({min.x + 8, max.y - 7}, {max.x - 8, max.y - 4}, IM_COL32(140, 240, 200, 255));
  if (look == Look::Off)
    canvas.AddRectFilled({min.x + 6, middle}, {max.x - 6, middle + 1}, IM_COL32(255, 150, 120, 255));
  return pressed;
}

void Widgets::toggle(Host& host, Toggle toggle, float width) {
  const std::string& name = host.switches()[toggle.id].id;
  const bool on = host.switches().on(toggle.id);
  const char* label = name.c_str() + name.find('.') + 1;
  const Look state = on ? Look::On : Look::Off;
  if (button(name, label, width, toggle.applies ? state : Look::Greyed))
    (void)host.set(toggle.id, on ? "0" : "1");
}

void Widgets::choices(Host& host, core::Switches::Id id) {
  const core::Switch& entry = host.switches()[id];
  const float width = shareOfRow(entry.max + 1);
  for (int index = 0; index <= entry.max; ++index) {
    std::array<char, 32> name{};
    const char* choice = entry.choices[index].c_str();
    std::snprintf(name.data(), name.size(), "%s.%s", entry.id.c_str(), choice);
    if (index > 0) ImGui::SameLine();
    if (button(name.data(), choice, width, index == entry.value ? Look::On : Look::Plain))
      (void)host.set(id, choice);
    if (index == (entry.value + 1) % (entry.max + 1)) noteLastItem(entry.id);
  }
}

core::Json Widgets::describe() const {
  core::Json all = core::Json::object();
  for (const Placed& placed : placed_) {
    all.set(placed.name.data(), core::Json::object()
                                    .set("x", placed.corner.x)
                                    .set("y", placed.corner.y)
                                    .set("width", placed.size.x)
                                    .set("height", placed.size.y));
  }
  return all;
}

}  // namespace panel
