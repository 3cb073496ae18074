#include "corner/view/place/cone_picture.h"

#include "corner/sim/watcher.h"
#include "corner/view/place/watcher_figure.h"

namespace corner {
namespace {

using scene::ConeVertex;

// #7fe9ff, less the exposure.
constexpr vec3 kCyan = vec3(0.212F, 0.815F, 1) * 0.8F;
constexpr vec3 kSlate{0.01F, 0.07F, 0.11F};
constexpr vec3 kLimelight{1, 0.86F, 0.55F};
constexpr float kMarkHeight = kFanHeight + 0.012F;
constexpr float kRimWidth = 0.1F;

ConeVertex onGround(vec2 point, float opacity, float height = kFanHeight) {
  return {core::lifted(point, height), kCyan, opacity, 0.15F};
}

void addTriangle(scene::Frame& frame, const ConeVertex& a, const ConeVertex& b, const ConeVertex& c) {
  if (frame.cones.room() < 3) return;
  for (const ConeVertex& vertex : {a, b, c}) frame.cones.push(vertex);
}

void addQuad(scene::Frame& frame, const ConeVertex& a, const ConeVertex& b, const ConeVertex& c,
             const ConeVertex& d) {
  addTriangle(frame, a, b, c);
  addTriangle(frame, a, c, d);
}

// A rib in three bands: as far as the watcher is certain, the rest, and a bright rim.
struct Bands {
  std::array<vec2, 4> points;
  float edge;
};

Bands bandsOf(const Cone& cone, int index, float filled) {
  const Rib& rib = cone.ribs[index];
  const float length = glm::distance(rib.near, rib.far);
  const float rim = glm::max(length - kRimWidth, 0.0F);
  const auto at = [&](float distance) { return glm::mix(rib.near, rib.far, distance / length); };
  const auto offAxis = [&](const Rib& side) {
    return glm::distance(glm::normalize(side.far - side.near), (rib.far - rib.near) / length);
  };
  const float fromSide = glm::min(offAxis(cone.ribs[0]), offAxis(cone.ribs.back()));
  return {{rib.near, at(glm::min(filled, rim)), at(rim), rib.far},
          0.55F * core::saturate(1 - fromSide / 0.022F)};
}

void addFan(scene::Frame& frame, const Cone& cone, float filled) {
  constexpr std::array<vec2, 3> kOpacities{vec2(0.54F, 0.62F), vec2(0.38F, 0.3F), vec2(0.8F, 0.8F)};
  Bands a = bandsOf(cone, 0, filled);
  for (int index = 1; index < cone.ribs.size(); ++index) {
    const Bands b = bandsOf(cone, index, filled);
    for (int band = filled > 0 ? 0 : 1; band < 3; ++band) {
      const auto corner = [&](const Bands& rib, int end) {
        return onGround(rib.points[band + end], glm::min(kOpacities[band][end] + rib.edge, 0.85F));
      };
      addQuad(frame, corner(a, 0), corner(a, 1), corner(b, 1), corner(b, 0));
    }
    a = b;
  }
}

// It is too faint for its outline to matter, so it takes only some of the ribs.
void addShell(scene::Frame& frame, const Cone& cone, vec3 eye, float strength) {
  constexpr int kStride = 4;
  const ConeVertex apex{eye, kCyan, 0.075F * strength, 0.6F};
  const auto foot = [&](vec2 point) {
    return ConeVertex{core::lifted(point, kFanHeight), kCyan, 0.004F * strength, 0.6F};
  };
  const int last = cone.ribs.size() - 1;
  for (int index = 0; index < last; index += kStride) {
    addTriangle(frame, apex, foot(cone.ribs[index].far),
                foot(cone.ribs[glm::min(index + kStride, last)].far));
  }
  for (const Rib& side : {cone.ribs[0], cone.ribs.back()})
    addTriangle(frame, apex, foot(side.near), foot(side.far));
}

// Triangles from `hub` to each piece of a circle.
void addSpokes(scene::Frame& frame, const ConeVertex& hub, ConeVertex rim, float radius) {
  constexpr int kSides = 20;
  const vec3 center = rim.position;
  const auto at = [&](int side) {
    rim.position =
        center + core::lifted(core::forward(core::kTau * static_cast<float>(side) / kSides) * radius, 0);
    return rim;
  };
  for (int side = 0; side < kSides; ++side) {
    const ConeVertex first = at(side);
    addTriangle(frame, hub, first, at(side + 1));
  }
}

void addSpotlight(scene::Frame& frame, const Evening& evening, int watcher) {
  const Raccoon& raccoon = evening.state.raccoon;
  const float phase =
      static_cast<float>(frame.tick % 240) * core::kTau / 240 + 1.3F * static_cast<float>(watcher);
  const vec3 star =
      evening.state.act >= Act::Spotlight ? core::lifted(raccoon.position, raccoon.height) : vec3(0, 0, 0.4F);
  const vec3 pool = star + core::lifted(core::forward(phase) * 0.4F, kMarkHeight);
  const ConeVertex ground{pool, kLimelight, 0.06F, 1};
  addSpokes(frame, ground, ground, 1.25F);
  addSpokes(frame, {lensOf(evening, watcher), kLimelight, 0.13F, 1}, {pool, kLimelight, 0.004F, 1}, 1.25F);
}

// On the viewer's side of the spot and the right way up for them, so that nothing stands on it.
void addPictogram(scene::Frame& frame, const std::vector<std::vector<vec2>>& outlines, vec2 spot, float size,
                  float opacity) {
  const vec2 up = core::normalizedOr(core::flat(frame.camera.target - frame.camera.eye), vec2(0, -1));
  const vec2 center = spot - up * 1.9F;
  const ConeVertex rim = onGround(center, opacity, kMarkHeight);
  const ConeVertex face{rim.position, kSlate, opacity * 0.92F, 0};
  addSpokes(frame, rim, rim, size * 1.1F);
  addSpokes(frame, face, face, size);
  const auto at = [&](vec2 point) {
    return onGround(center + (core::rightOf(up) * point.x + up * point.y) * size, opacity, kMarkHeight);
  };
  for (const std::vector<vec2>& outline : outlines) {
    for (size_t corner = 2; corner < outline.size(); ++corner) {
      addTriangle(frame, at(outline[0]), at(outline[corner - 1]), at(outline[corner]));
    }
  }
}

void addMark(scene::Frame& frame, vec2 center, float radius, scene::SpriteShape shape) {
  scene::Sprite mark = scene::Frame::decal(core::lifted(center, kMarkHeight), radius, kCyan, 0.9F);
  mark.shape = shape;
  frame.addSprite(kGlows, mark);
}

// Measured from the far end, so that the dots hold their pace while the walker eats them.
void addDottedLine(scene::Frame& frame, const Person& person) {
  constexpr float kSpacing = 0.55F;
  float next = kSpacing * (1 - (static_cast<float>(frame.tick % 40) + frame.blend) / 40);
  vec2 from = person.summons.spot;
  for (int corner = glm::max(person.path.size() - 2, -1); corner >= -1; --corner) {
    const vec2 to = corner < 0 ? person.position : person.path[corner];
    const float length = glm::distance(from, to);
    while (next < length) {
      addMark(frame, glm::mix(from, to, next / length), 0.11F, scene::SpriteShape::Disc);
      next += kSpacing;
    }
    next -= length;
    from = to;
  }
}

}  // namespace

void describeCone(scene::Frame& frame, const Evening& evening, int watcher) {
  const Watcher& state = evening.state.watchers[watcher];
  const WatcherRules& rules = evening.rules.watchers[watcher];
  if (state.phase == Watcher::Phase::Spotlight) return addSpotlight(frame, evening, watcher);
  const Cone cone = watchedGround(evening, watcher);
  addFan(frame, cone, state.certainty * (rules.range - rules.near));
  addShell(frame, cone, lensOf(evening, watcher), 1 + state.certainty);
}

void describePictograms(scene::Frame& frame, const Evening& evening, const Art& art) {
  for (int index = 0; index < evening.state.watchers.size(); ++index) {
    const Watcher& watcher = evening.state.watchers[index];
    if (watcher.phase != Watcher::Phase::Announce || watcher.verdict.label == kNone) continue;
    const float age = static_cast<float>(watcher.ticks) + frame.blend;
    const float left = static_cast<float>(evening.rules.watchers[index].announceTicks) - age;
    addPictogram(frame, art.pictograms[watcher.verdict.label], watcher.verdict.spot,
                 1.1F * glm::smoothstep(-4.0F, 8.0F, age), 0.95F * core::saturate(left / 15));
  }
}

void describeSummonses(scene::Frame& frame, const Evening& evening) {
  for (const Person& person : evening.state.people) {
    if (person.activity != Activity::Answer || person.summons.watcher == kNone) continue;
    addDottedLine(frame, person);
    addMark(frame, person.summons.spot, 0.7F, scene::SpriteShape::Ring);
  }
}

}  // namespace corner
