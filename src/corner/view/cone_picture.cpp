#include "corner/view/cone_picture.h"

#include "corner/sim/watcher.h"

namespace corner {
namespace {

using scene::ConeVertex;

// #7fe9ff, less the exposure.
constexpr vec3 kCyan = vec3(0.212F, 0.815F, 1) * 0.8F;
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
  constexpr std::array<vec2, 3> kOpacities{vec2(0.42F, 0.5F), vec2(0.24F, 0.15F), vec2(0.8F, 0.8F)};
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

void addShell(scene::Frame& frame, const Cone& cone, vec3 eye, float strength) {
  const ConeVertex apex{eye, kCyan, 0.11F * strength, 0.6F};
  const auto foot = [&](vec2 point) {
    return ConeVertex{core::lifted(point, kFanHeight), kCyan, 0.004F * strength, 0.6F};
  };
  for (int index = 1; index < cone.ribs.size(); ++index) {
    addTriangle(frame, apex, foot(cone.ribs[index - 1].far), foot(cone.ribs[index].far));
  }
  for (const Rib& side : {cone.ribs[0], cone.ribs.back()})
    addTriangle(frame, apex, foot(side.near), foot(side.far));
}

void addRing(scene::Frame& frame, vec2 center, float inner, float outer, int sides, float opacity) {
  for (int side = 0; side < sides; ++side) {
    const auto at = [&](int step, float radius) {
      const float angle = core::kTau * static_cast<float>(side + step) / static_cast<float>(sides);
      return onGround(center + core::forward(angle) * radius, opacity, kMarkHeight);
    };
    addTriangle(frame, at(0, inner), at(0, outer), at(1, outer));
    if (inner > 0) addTriangle(frame, at(0, inner), at(1, outer), at(1, inner));
  }
}

// On the viewer's side of the spot and the right way up for them, so that nothing stands on it.
void addPictogram(scene::Frame& frame, const LabelArt& label, vec2 spot, float size, float opacity) {
  const vec2 up = core::normalizedOr(core::flat(frame.camera.target - frame.camera.eye), vec2(0, -1));
  const vec2 center = spot - up * 1.7F;
  const auto at = [&](vec2 point) {
    return onGround(center + (core::rightOf(up) * point.x + up * point.y) * size, opacity, kMarkHeight);
  };
  addRing(frame, center, size, size * 1.1F, 28, opacity);
  for (const std::vector<vec2>& outline : label.picture) {
    for (size_t corner = 2; corner < outline.size(); ++corner) {
      addTriangle(frame, at(outline[0]), at(outline[corner - 1]), at(outline[corner]));
    }
  }
}

// Measured from the far end, so that the dots hold their pace while the walker eats them.
void addDottedLine(scene::Frame& frame, const Official& official) {
  constexpr float kSpacing = 0.55F;
  float next = kSpacing * (1 - (static_cast<float>(frame.tick % 40) + frame.blend) / 40);
  vec2 from = official.summons.spot;
  for (int corner = glm::max(official.path.size() - 2, -1); corner >= -1; --corner) {
    const vec2 to = corner < 0 ? official.position : official.path[corner];
    const float length = glm::distance(from, to);
    while (next < length) {
      addRing(frame, glm::mix(from, to, next / length), 0, 0.1F, 7, 0.85F);
      next += kSpacing;
    }
    next -= length;
    from = to;
  }
}

}  // namespace

void describeCone(scene::Frame& frame, const Evening& evening) {
  const Watcher& watcher = evening.state.watcher;
  const WatcherRules& rules = evening.rules.watcher;
  const Cone cone = watchedGround(evening);
  addFan(frame, cone, watcher.certainty * (rules.range - rules.near));
  addShell(frame, cone, rules.eye + core::lifted(core::forward(watcher.heading) * 0.78F, -0.32F),
           1 + watcher.certainty);
}

void describeVerdict(scene::Frame& frame, const Evening& evening, const Art& art) {
  const Watcher& watcher = evening.state.watcher;
  if (watcher.phase == Watcher::Phase::Announce) {
    const float age = static_cast<float>(watcher.ticks) + frame.blend;
    const float left = static_cast<float>(evening.rules.watcher.announceTicks) - age;
    addPictogram(frame, art.labels[watcher.verdict.label], watcher.verdict.spot,
                 glm::smoothstep(-4.0F, 8.0F, age), 0.92F * core::saturate(left / 15));
  }
  for (const Official& official : evening.state.officials) {
    if (official.activity != Activity::Answer) continue;
    addDottedLine(frame, official);
    addRing(frame, official.summons.spot, 0.62F, 0.7F, 20, 0.8F);
  }
}

}  // namespace corner
