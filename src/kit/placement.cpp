#include "kit/placement.h"

#include <array>

#include "core/hash.h"
#include "core/transform.h"

namespace kit {
namespace {

using core::Node;

constexpr size_t kMaxCopies = 4096;

// One number is a heading; three are degrees about x, y and z.
vec3 readTurn(const Node& turn) {
  return (turn.isNumber() ? vec3(0, turn.number(), 0) : turn.tripleOr(vec3(0))) * core::radians(1);
}

mat4 readOwnTransform(const Node& part) {
  const Node scale = part["scale"];
  const vec3 factors = scale.isNumber() ? vec3(scale.number()) : scale.tripleOr(vec3(1));
  if (factors.x * factors.y * factors.z == 0) scale.expected("a scale other than zero");
  return core::moved(part["at"].tripleOr(vec3(0))) * core::turned(readTurn(part["turn"])) *
         core::scaled(factors);
}

std::vector<mat4> readRepeat(const Node& repeat) {
  std::vector<mat4> steps(repeat["count"].integer(1, kMaxCopies));
  const vec3 offset = repeat["step"].tripleOr(vec3(0));
  const vec3 turn = readTurn(repeat["turn"]);
  for (size_t index = 0; index < steps.size(); ++index) {
    const auto times = static_cast<float>(index);
    steps[index] = core::moved(offset * times) * core::turned(turn * times);
  }
  return steps;
}

std::vector<mat4> readCopies(const Node& copies) {
  std::vector<mat4> places;
  for (const Node& copy : copies.items(1)) {
    const auto numbers = copy.items(3);
    if (numbers.size() > 4) copy.expected("x, y, z and at most a heading");
    if (copy.reader().failed()) break;
    const vec3 position{numbers[0].number(), numbers[1].number(), numbers[2].number()};
    places.push_back(core::placed(position, numbers.size() == 4 ? core::radians(numbers[3].number()) : 0));
  }
  return places;
}

std::vector<mat4> readMirror(const Node& mirror) {
  vec3 flip(1);
  flip[mirror.oneOf(std::array{"x", "y", "z"})] = -1;
  return {mat4(1), core::scaled(flip)};
}

// Seeded by where the copy stands, so that an edit elsewhere changes nothing here.
Placement varied(const mat4& transform, const Node& vary, size_t index) {
  core::Hash place;
  place.add(glm::floor(vec3(transform[3]) * 16.0F + 0.37F), static_cast<uint32_t>(index));
  core::Random random(place.value());
  const vec3 offset = random.spread() * vary["at"].tripleOr(vec3(0));
  const vec3 turn = random.spread() * readTurn(vary["turn"]);
  const float scale = 1 + random.between(-1, 1) * vary["scale"].numberOr(0, 0, 0.9F);
  const float shade = 1 + random.between(-1, 1) * vary["shade"].numberOr(0, 0, 1);
  return {transform * core::moved(offset) * core::turned(turn) * core::scaled(vec3(scale)), shade};
}

}  // namespace

std::vector<Placement> readPlacements(const Node& part, const mat4& outer) {
  std::vector<mat4> transforms{readOwnTransform(part)};
  const auto multiply = [&](const std::vector<mat4>& steps) {
    if (steps.size() * transforms.size() > kMaxCopies)
      return part.fail("more than the limit of 4,096 copies");
    std::vector<mat4> product;
    for (const mat4& step : steps) {
      for (const mat4& transform : transforms) product.push_back(step * transform);
    }
    transforms = std::move(product);
  };
  if (const Node repeat = part["repeat"]) {
    for (const Node& each : repeat.isList() ? repeat.items() : std::vector{repeat})
      multiply(readRepeat(each));
  }
  if (const Node mirror = part["mirror"]) multiply(readMirror(mirror));
  if (const Node copies = part["copies"]) multiply(readCopies(copies));

  std::vector<Placement> placements;
  const Node vary = part["vary"];
  for (const mat4& transform : transforms) {
    placements.push_back(vary ? varied(outer * transform, vary, placements.size())
                              : Placement{outer * transform, 1});
  }
  return placements;
}

}  // namespace kit
