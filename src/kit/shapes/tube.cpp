#include "core/transform.h"
#include "kit/shapes/shapes.h"

namespace kit {
namespace {

// A point on the centre line, with the radius there in w.
using Station = vec4;

std::vector<Station> stationsOf(const Tube& spec) {
  std::vector<Station> stations;
  const size_t last = spec.radii.size() - 1;
  for (size_t index = 0; index < spec.path.size(); ++index) {
    const float along = static_cast<float>(index * last) / static_cast<float>(spec.path.size() - 1);
    const auto below = static_cast<size_t>(along);
    stations.emplace_back(spec.path[index], glm::mix(spec.radii[below], spec.radii[glm::min(below + 1, last)],
                                                     glm::fract(along)));
  }
  return stations;
}

float lengthBetween(Station a, Station b) { return glm::distance(vec3(a), vec3(b)); }

std::vector<Station> withElbows(const std::vector<Station>& corners, const Tube& spec) {
  std::vector<Station> stations;
  const size_t count = corners.size();
  for (size_t index = 0; index < count; ++index) {
    const Station corner = corners[index];
    if (spec.bend <= 0 || (!spec.closed && (index == 0 || index + 1 == count))) {
      stations.push_back(corner);
      continue;
    }
    const auto toward = [&](Station other) {
      return glm::mix(corner, other, glm::min(spec.bend / (lengthBetween(corner, other) + 1e-6F), 0.49F));
    };
    const Station in = toward(corners[(index + count - 1) % count]);
    const Station out = toward(corners[(index + 1) % count]);
    for (const float share : {0.0F, 0.33F, 0.67F, 1.0F}) {
      stations.push_back(glm::mix(glm::mix(in, corner, share), glm::mix(corner, out, share), share));
    }
  }
  return stations;
}

std::vector<Station> subdivided(const std::vector<Station>& coarse, const Tube& spec) {
  std::vector<Station> stations;
  for (size_t index = 0; index < coarse.size() - (spec.closed ? 0 : 1); ++index) {
    const Station from = coarse[index];
    const Station to = coarse[(index + 1) % coarse.size()];
    const int pieces = glm::max(piecesOf(lengthBetween(from, to), spec.step), spec.sag != 0 ? 6 : 1);
    for (int piece = 0; piece < pieces; ++piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(pieces);
      stations.push_back(glm::mix(from, to, share) - vec4(0, 4 * spec.sag * share * (1 - share), 0, 0));
    }
  }
  if (!spec.closed) stations.push_back(coarse.back());
  return stations;
}

void addCap(Mesh& mesh, int ring, int sides, vec3 normal) {
  const int first = mesh.size();
  for (int side = 0; side < sides; ++side) mesh.add(mesh.points[ring + side].position, normal);
  for (int side = 2; side < sides; ++side) mesh.triangle(first, first + side - 1, first + side);
}

}  // namespace

Mesh tube(const Tube& spec) {
  const std::vector<Station> stations = subdivided(withElbows(stationsOf(spec), spec), spec);
  const int count = static_cast<int>(stations.size());
  const auto tangentAt = [&](int index) {
    const auto at = [&](int other) {
      return vec3(stations[spec.closed ? (other + count) % count : glm::clamp(other, 0, count - 1)]);
    };
    return core::normalizedOr(core::normalizedOr(at(index) - at(index - 1), vec3(0)) +
                                  core::normalizedOr(at(index + 1) - at(index), vec3(0)),
                              core::kUp);
  };

  Mesh mesh;
  // Starting square to the first corner keeps a flat loop from twisting.
  vec3 side = glm::cross(tangentAt(0), tangentAt(count / 4)) * 1000.0F;
  for (int index = 0; index < count; ++index) {
    const vec3 tangent = tangentAt(index);
    side = core::squareTo(tangent, side);
    for (int step = 0; step < spec.sides; ++step) {
      const vec2 turn =
          core::forward(core::kTau * (static_cast<float>(step) + 0.5F) / static_cast<float>(spec.sides));
      const vec3 normal = side * turn.x + glm::cross(tangent, side) * turn.y;
      mesh.add(vec3(stations[index]) + normal * stations[index].w, normal);
    }
    if (index > 0) mesh.bridge((index - 1) * spec.sides, index * spec.sides, spec.sides, true);
  }
  const int lastRing = (count - 1) * spec.sides;
  if (spec.closed) {
    mesh.bridge(lastRing, 0, spec.sides, true);
  } else {
    addCap(mesh, 0, spec.sides, -tangentAt(0));
    addCap(mesh, lastRing, spec.sides, tangentAt(count - 1));
  }
  return mesh;
}

}  // namespace kit
