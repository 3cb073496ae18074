#include <algorithm>

#include "kit/shapes/shapes.h"

namespace kit {
namespace {

constexpr float kCapHeight = 6;
constexpr float kAdvance = 5.6F;
constexpr float kLineHeight = 9;

void addStroke(Mesh& mesh, const std::vector<vec2>& stroke, vec2 origin, float halfWidth, float scale) {
  const size_t last = stroke.size() - 1;
  const auto directionOf = [&](size_t segment) {
    return core::normalizedOr(stroke[segment + 1] - stroke[segment], vec2(0, 1));
  };
  for (size_t index = 0; index <= last; ++index) {
    const vec2 in = directionOf(index == 0 ? 0 : index - 1);
    const vec2 out = directionOf(std::min(index, last - 1));
    const vec2 along = core::normalizedOr(in + out, out);
    const vec2 side = core::rightOf(along) * halfWidth / glm::max(glm::dot(along, out), 0.6F);
    vec2 center = origin + stroke[index];
    if (index == 0) center -= out * halfWidth;
    if (index == last) center += in * halfWidth;
    const int first = mesh.add({(center - side) * scale, 0}, {0, 0, 1});
    mesh.add({(center + side) * scale, 0}, {0, 0, 1});
    if (index > 0) mesh.bridge(first - 2, first, 2, false);
  }
}

}  // namespace

Mesh lettering(const Font& font, std::string_view text, float height, float weight) {
  Mesh mesh;
  float baseline = (static_cast<float>(std::ranges::count(text, '\n')) * kLineHeight - kCapHeight) / 2;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    vec2 pen((kAdvance - 4 - static_cast<float>(line.size()) * kAdvance) / 2, baseline);
    for (const char character : line) {
      if (const auto glyph = font.find(character); glyph != font.end()) {
        for (const auto& stroke : glyph->second) {
          addStroke(mesh, stroke, pen, weight * kCapHeight / 2, height / kCapHeight);
        }
      }
      pen.x += kAdvance;
    }
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    baseline -= kLineHeight;
  }
  return mesh;
}

}  // namespace kit
