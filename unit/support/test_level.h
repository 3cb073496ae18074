// Small stages for tests of the kit and of visibility.
#pragma once

#include "game/stage_loader.h"
#include "support/content.h"

namespace support {

// `level` is the inside of a level.json, less its bake settings. Rooms are of the material "paint".
inline core::Result<scene::Stage> stageFrom(const std::string& level, const std::string& models = "{}",
                                            const std::string& palette = R"({"paint": "#ffffff"})") {
  const core::Files files{
      {"common/font.json", assets().at("common/font.json")},
      {"common/palette.json", "{}"},
      {"test/palette.json", palette},
      {"test/models/all.json", models},
      {"test/look.json", R"({"fog": {"color": "#000000", "distance": 9}, "noiseSize": 1, "toneMap": "linear",
                             "exposure": 1, "bloom": {"strength": 0, "threshold": 1}})"},
      {"test/level.json", R"({"bake": {"step": 0.7, "voxel": 0.2, "reach": 0.6}, )" + level + "}"},
  };
  core::Reader reader(files);
  scene::Stage stage = game::loadStage(reader, "test");
  if (const core::Status read = reader.finish(); !read) return read.error();
  return stage;
}

// Rooms 4 m square and 3 m high, named by their column and row, with a doorway in every shared wall.
inline std::string gridOfRooms(int columns, int rows) {
  const auto text = [](auto... parts) {
    std::string joined;
    const auto add = [&joined](auto part) {
      if constexpr (std::is_arithmetic_v<decltype(part)>) {
        joined += std::to_string(part);
      } else {
        joined += part;
      }
    };
    (add(parts), ...);
    return joined;
  };
  std::string cells;
  std::string portals;
  for (int index = 0; index < columns * rows; ++index) {
    const int x = index % columns;
    const int z = index / columns;
    cells += text(cells.empty() ? "" : ",", R"({"id": ")", x, "-", z, R"(", "min": [)", 4 * x, ",0,", 4 * z,
                  R"(], "max": [)", 4 * x + 4, ",3,", 4 * z + 4,
                  R"(], "floor": "paint", "walls": "paint", "ceiling": "paint"})");
    for (const auto& [dx, dz] : {std::pair(1, 0), std::pair(0, 1)}) {
      if (x + dx == columns || z + dz == rows) continue;
      portals += text(portals.empty() ? "" : ",", R"({"id": "door", "between": [")", x, "-", z, R"(", ")",
                      x + dx, "-", z + dz, R"("], "at": [)", 4 * x + 2 + 2 * dx, ",1.15,", 4 * z + 2 + 2 * dz,
                      R"(], "size": [1.2, 2], "radius": 0.5, "frame": "paint"})");
    }
  }
  return R"("cells": [)" + cells + R"(], "portals": [)" + portals + "]";
}

struct Hit {
  float distance = INFINITY;
  // The first index of the nearest triangle that faces the ray, or -1.
  int triangle = -1;
};

inline Hit castRay(const scene::Stage& stage, vec3 from, vec3 direction) {
  Hit hit;
  for (int first = stage.chunks.front().indices.first; first < std::ssize(stage.indices); first += 3) {
    const auto corner = [&](int index) {
      return stage.vertices[stage.indices[first + index]].position - from;
    };
    const vec3 a = corner(0);
    const vec3 b = corner(1);
    if (glm::dot(glm::cross(a, b), direction) > 0) continue;
    const vec3 c = corner(2);
    if (glm::dot(glm::cross(b, c), direction) > 0 || glm::dot(glm::cross(c, a), direction) > 0) continue;
    const vec3 normal = glm::cross(b - a, c - a);
    const float facing = glm::dot(normal, direction);
    const float distance = facing < 0 ? glm::dot(normal, a) / facing : -1;
    if (distance > 0 && distance < hit.distance) hit = {distance, first};
  }
  return hit;
}

}  // namespace support
