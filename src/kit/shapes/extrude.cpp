#include <algorithm>
#include <numeric>

#include "kit/shapes/shapes.h"

namespace kit {
namespace {

// Positive when a, b, c turn anticlockwise.
float turnOf(vec2 a, vec2 b, vec2 c) { return glm::dot(core::rightOf(b - a), c - a); }

// Clips ears from an anticlockwise outline, whose points stand in the mesh from `first` on.
void fill(Mesh& mesh, const std::vector<vec2>& outline, int first) {
  std::vector<int> left(outline.size());
  std::iota(left.begin(), left.end(), 0);
  for (size_t at = 0, misses = 0; left.size() >= 3 && misses < left.size(); ++at) {
    const int a = left[at % left.size()];
    const int b = left[(at + 1) % left.size()];
    const int c = left[(at + 2) % left.size()];
    const auto inside = [&](int other) {
      const vec2 point = outline[other];
      return other != a && other != b && other != c && turnOf(outline[a], outline[b], point) >= 0 &&
             turnOf(outline[b], outline[c], point) >= 0 && turnOf(outline[c], outline[a], point) >= 0;
    };
    if (turnOf(outline[a], outline[b], outline[c]) < 0 || std::ranges::any_of(left, inside)) {
      ++misses;
      continue;
    }
    mesh.triangle(first + a, first + b, first + c);
    std::erase(left, b);
    misses = 0;
  }
}

}  // namespace

std::vector<vec2> smoothed(std::vector<vec2> line, int rounds, bool closed) {
  for (int round = 0; round < rounds; ++round) {
    std::vector<vec2> cut;
    for (size_t index = 0; index < line.size() - (closed ? 0 : 1); ++index) {
      for (const float share : {0.25F, 0.75F}) {
        cut.push_back(glm::mix(line[index], line[(index + 1) % line.size()], share));
      }
    }
    if (!closed) {
      cut.front() = line.front();
      cut.back() = line.back();
    }
    line = std::move(cut);
  }
  return line;
}

Mesh extrude(std::vector<vec2> outline, float depth, float bevel) {
  const size_t count = outline.size();
  float area = 0;
  for (size_t index = 0; index < count; ++index)
    area += turnOf(vec2(0), outline[index], outline[(index + 1) % count]);
  if (area < 0) std::ranges::reverse(outline);
  bevel = glm::min(bevel, 0.45F * depth);

  // Each corner stands once where it is round, and twice, with each side's normal, where it is sharp.
  struct Corner {
    vec2 position;
    vec2 normal;
    vec2 inset;
  };
  std::vector<Corner> rim;
  std::vector<vec2> face;
  for (size_t index = 0; index < count; ++index) {
    const vec2 point = outline[index];
    const vec2 before =
        -core::rightOf(core::normalizedOr(point - outline[(index + count - 1) % count], vec2(1, 0)));
    const vec2 after = -core::rightOf(core::normalizedOr(outline[(index + 1) % count] - point, vec2(1, 0)));
    const vec2 mitre = core::normalizedOr(before + after, after);
    face.push_back(point - mitre * bevel / glm::max(glm::dot(mitre, after), 0.4F));
    const bool sharp = glm::dot(before, after) < 0.75F;
    rim.push_back({point, sharp ? before : mitre, face.back()});
    if (sharp) rim.push_back({point, after, face.back()});
  }

  Mesh mesh;
  const int rimSize = static_cast<int>(rim.size());
  for (const float side : {-1.0F, 1.0F}) {
    for (const Corner& corner : rim)
      mesh.add({corner.position, side * (depth / 2 - bevel)}, {corner.normal, 0});
  }
  mesh.bridge(0, rimSize, rimSize, true);
  for (const float side : {-1.0F, 1.0F}) {
    if (bevel > 0) {
      const int lip = mesh.size();
      for (const Corner& corner : rim) mesh.add({corner.inset, side * depth / 2}, {0, 0, side});
      mesh.bridge(side < 0 ? 0 : rimSize, lip, rimSize, true);
    }
    const int first = mesh.size();
    for (const vec2 point : face) mesh.add({point, side * depth / 2}, {0, 0, side});
    fill(mesh, outline, first);
  }
  return mesh;
}

}  // namespace kit
