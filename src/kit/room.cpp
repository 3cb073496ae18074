#include "kit/room.h"

#include <algorithm>
#include <utility>

#include "world/collision.h"

namespace kit {
namespace {

constexpr float kFrameWidth = 0.14F;
constexpr float kFrameHalfDepth = 0.08F;
// A hole's edge is hidden half way across its frame.
constexpr float kHoleMargin = kFrameWidth / 2;

// A portal's rounded outline in its own plane, whose axes are the two that follow the portal's.
struct Outline {
  world::Solid shape;

  Outline(const world::Portal& portal, float margin) {
    shape.center = inPlane(portal.opening.center(), portal.axis);
    shape.half = inPlane(portal.opening.size(), portal.axis) * 0.5F - portal.cornerRadius;
    shape.radius = portal.cornerRadius + margin;
  }
  static vec2 inPlane(vec3 point, int axis) { return {point[(axis + 1) % 3], point[(axis + 2) % 3]}; }
  // Whether a point is within the rectangle round it.
  [[nodiscard]] bool frames(vec2 point) const {
    const vec2 over = glm::abs(point - shape.center) - shape.half - shape.radius;
    return over.x < 0 && over.y < 0;
  }
  [[nodiscard]] vec2 nearest(vec2 point) const {
    return point - world::outwardFrom(shape, point) * glm::max(world::distanceTo(shape, point), 0.0F);
  }
};

vec3 outOfPlane(vec2 point, int axis, float depth) {
  vec3 result;
  result[axis] = depth;
  result[(axis + 1) % 3] = point.x;
  result[(axis + 2) % 3] = point.y;
  return result;
}

// All six faces share these lines, so their edges meet point for point.
std::vector<float> gridLines(float low, float high, std::vector<float> wanted, float step) {
  std::erase_if(wanted, [&](float line) { return line < low + 0.02F || line > high - 0.02F; });
  std::ranges::sort(wanted);
  wanted.push_back(high);
  std::vector<float> lines{low};
  for (const float next : wanted) {
    const float from = lines.back();
    if (next - from < 0.015F) continue;
    const int pieces = piecesOf(next - from, step);
    for (int piece = 1; piece < pieces; ++piece) {
      lines.push_back(glm::mix(from, next, static_cast<float>(piece) / static_cast<float>(pieces)));
    }
    lines.push_back(next);
  }
  return lines;
}

struct Face {
  int axis;
  float depth;
  vec3 normal;
  std::vector<Outline> holes;
};

// Closes the gap between one edge of a hole's rectangle and the hole's rounded outline.
void addFillet(Mesh& mesh, const Face& face, const Outline& hole, int from, int to) {
  const auto onOutline = [&](int index) {
    const vec2 point = hole.nearest(Outline::inPlane(mesh.points[index].position, face.axis));
    return mesh.add(outOfPlane(point, face.axis, face.depth), face.normal);
  };
  const int besideFrom = onOutline(from);
  mesh.quad(from, to, onOutline(to), besideFrom);
}

void addFace(Mesh& mesh, const Face& face, const std::array<std::vector<float>, 3>& lines) {
  const auto& across = lines[(face.axis + 1) % 3];
  const auto& along = lines[(face.axis + 2) % 3];
  const glm::ivec2 count(across.size(), along.size());
  const int first = mesh.size();
  for (const float y : along) {
    for (const float x : across) mesh.add(outOfPlane({x, y}, face.axis, face.depth), face.normal);
  }
  const auto pointAt = [&](glm::ivec2 at) { return first + at.y * count.x + at.x; };
  const auto holeAt = [&](glm::ivec2 square) -> const Outline* {
    const glm::ivec2 at = glm::clamp(square, glm::ivec2(0), count - 2);
    const vec2 middle = vec2(across[at.x] + across[at.x + 1], along[at.y] + along[at.y + 1]) * 0.5F;
    const auto hole =
        std::ranges::find_if(face.holes, [&](const Outline& each) { return each.frames(middle); });
    return hole == face.holes.end() ? nullptr : &*hole;
  };

  constexpr std::array<glm::ivec2, 5> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  for (glm::ivec2 square(0); square.y < count.y - 1; ++square.y) {
    for (square.x = 0; square.x < count.x - 1; ++square.x) {
      const auto corner = [&](int index) { return pointAt(square + kCorners[index]); };
      const Outline* hole = holeAt(square);
      if (hole == nullptr) mesh.quad(corner(0), corner(1), corner(2), corner(3));
      for (int edge = 0; edge < 4 && hole != nullptr; ++edge) {
        const glm::ivec2 beyond = square + kCorners[edge] + kCorners[edge + 1] - 1;
        const bool onRim =
            glm::clamp(beyond, glm::ivec2(0), count - 2) != beyond || holeAt(beyond) == nullptr;
        if (onRim) addFillet(mesh, face, *hole, corner(edge), corner(edge + 1));
      }
    }
  }
}

Mesh takeBelow(Mesh& mesh, float height) {
  Mesh below{mesh.points, {}};
  const std::vector<int> indices = std::exchange(mesh.indices, {});
  for (auto first = indices.begin(); first != indices.end(); first += 3) {
    const auto heightOf = [&](int corner) { return mesh.points[first[corner]].position.y; };
    std::vector<int>& half =
        heightOf(0) + heightOf(1) + heightOf(2) < 3 * height ? below.indices : mesh.indices;
    half.insert(half.end(), first, first + 3);
  }
  return below;
}

void addWallSolids(Room& room, core::Box wall, int along, std::vector<core::Box> openings) {
  const auto addPiece = [&](float from, float to, float bottom, float top) {
    core::Box piece = wall;
    piece.min[along] = from;
    piece.max[along] = to;
    room.solids.push_back({.center = core::flat(piece.center()),
                           .half = core::flat(piece.size()) * 0.5F,
                           .bottom = bottom,
                           .top = top});
  };
  std::ranges::sort(openings, {}, [along](const core::Box& opening) { return opening.min[along]; });
  float from = wall.min[along];
  for (const core::Box& opening : openings) {
    addPiece(from, opening.min[along], wall.min.y, wall.max.y);
    addPiece(opening.min[along], opening.max[along], wall.min.y, opening.min.y);
    addPiece(opening.min[along], opening.max[along], opening.max.y, wall.max.y);
    from = opening.max[along];
  }
  addPiece(from, wall.max[along], wall.min.y, wall.max.y);
}

}  // namespace

Room buildRoom(const world::Level& level, int cell, float step, float dadoHeight) {
  const core::Box bounds = level.cells[cell].bounds;
  core::Box inside = bounds.grown(-kWallInset);
  inside.min.y = bounds.min.y;
  const float dadoLine = inside.min.y + dadoHeight;

  std::array<std::vector<float>, 3> lines;
  lines[1].push_back(dadoLine);
  for (int axis = 0; axis < 3; ++axis) {
    for (const int index : level.cells[cell].portals) {
      const core::Box hole = level.portals[index].opening.grown(kHoleMargin);
      if (level.portals[index].axis != axis)
        lines[axis].insert(lines[axis].end(), {hole.min[axis], hole.max[axis]});
    }
    lines[axis] = gridLines(inside.min[axis], inside.max[axis], lines[axis], step);
  }

  Room room;
  for (int side = 0; side < 6; ++side) {
    const int axis = side / 2;
    const bool high = side % 2 == 1;
    Face face{
        axis, (high ? inside.max : inside.min)[axis], outOfPlane(vec2(0), axis, high ? -1.0F : 1.0F), {}};
    std::vector<core::Box> openings;
    for (const int index : level.cells[cell].portals) {
      const world::Portal& portal = level.portals[index];
      if (portal.axis != axis || (portal.cells[0] == cell) != high) continue;
      face.holes.emplace_back(portal, kHoleMargin);
      openings.push_back(portal.opening);
    }
    if (axis == 1) {
      addFace(high ? room.ceiling : room.floor, face, lines);
      continue;
    }
    addFace(room.walls, face, lines);
    core::Box wall = bounds;
    (high ? wall.min : wall.max)[axis] =
        high ? bounds.max[axis] - kFrameHalfDepth : bounds.min[axis] + kFrameHalfDepth;
    addWallSolids(room, wall, 2 - axis, openings);
  }
  room.dado = takeBelow(room.walls, dadoLine);
  return room;
}

Mesh buildPortalFrame(const world::Portal& portal, float step) {
  constexpr float kBevel = 0.025F;
  const int cornerPieces = portal.cornerRadius > 0 ? 6 : 1;
  // Round the frame's section: distance out from the opening, and depth; then the normal, likewise.
  constexpr std::array<vec4, 8> kSection{{
      {kFrameWidth, -kWallInset / 2, 1, 0},
      {kFrameWidth - kBevel / 2, -kFrameHalfDepth, 0.3F, -0.95F},
      {kBevel, -kFrameHalfDepth, 0, -1},
      {0, kBevel - kFrameHalfDepth, -1, 0},
      {0, kFrameHalfDepth - kBevel, -1, 0},
      {kBevel, kFrameHalfDepth, 0, 1},
      {kFrameWidth - kBevel / 2, kFrameHalfDepth, 0.3F, 0.95F},
      {kFrameWidth, kWallInset / 2, 1, 0},
  }};
  const int sectionSize = static_cast<int>(kSection.size());
  const world::Solid shape = Outline(portal, 0).shape;
  const float plane = portal.opening.min[portal.axis];

  Mesh mesh;
  const auto addRing = [&](vec2 center, vec2 outward) {
    for (const vec4 point : kSection) {
      mesh.add(outOfPlane(center + outward * (shape.radius + point.x), portal.axis, plane + point.y),
               outOfPlane(outward * point.z, portal.axis, point.w));
    }
  };
  const auto cornerOf = [&](int quarter) {
    return shape.center +
           shape.half * glm::sign(core::forward((static_cast<float>(quarter) + 0.5F) * core::kPi / 2));
  };
  for (int quarter = 0; quarter < 4; ++quarter) {
    vec2 outward(0);
    for (int piece = 0; piece <= cornerPieces; ++piece) {
      outward =
          core::forward(static_cast<float>(quarter * cornerPieces + piece) * core::kPi / (2 * cornerPieces));
      addRing(cornerOf(quarter), outward);
    }
    const int pieces = piecesOf(glm::distance(cornerOf(quarter), cornerOf(quarter + 1)), step);
    for (int piece = 1; piece < pieces; ++piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(pieces);
      addRing(glm::mix(cornerOf(quarter), cornerOf(quarter + 1), share), outward);
    }
  }
  const int count = mesh.size();
  for (int ring = 0; ring < count; ring += sectionSize)
    mesh.bridge(ring, (ring + sectionSize) % count, sectionSize, true);
  return mesh;
}

}  // namespace kit
