#include "kit/shape_file.h"

#include <array>

namespace kit {
namespace {

using core::Node;

constexpr size_t kMaxPoints = 256;

template <typename Value>
std::vector<Value> readList(const Node& list, int atLeast, Value (Node::*read)() const) {
  std::vector<Value> values;
  for (const Node& item : list.items(atLeast)) values.push_back((item.*read)());
  if (values.size() > kMaxPoints) list.fail("more than the limit of 256 points");
  if (list.reader().failed()) values.assign(atLeast, Value(1));
  return values;
}

template <typename Size>
Size positive(const Node& node, Size size) {
  if (glm::max(size, 1e-4F) != size) node.expected("sizes above zero");
  return glm::max(size, 1e-4F);
}

int readSides(const Node& part, int fallback) { return part["sides"].integerOr(fallback, 3, 64); }
int readSmoothing(const Node& part) { return part["smooth"].integerOr(0, 0, 3); }
float readArc(const Node& part, float fallback) {
  return core::radians(part["arc"].numberOr(fallback, 1, 360));
}

Mesh readBox(const Node& shape, const Node& part, const ShapeContext& context) {
  return bevelledBox(positive(shape, shape.triple()), part["bevel"].numberOr(0.015F, 0), context.step);
}

Mesh readSheet(const Node& shape, const Node& /*part*/, const ShapeContext& context) {
  return sheet(positive(shape, shape.pair()), context.step);
}

Mesh readLathe(const Node& shape, const Node& part, const ShapeContext& context) {
  return lathe(smoothed(readList(shape, 2, &Node::pair), readSmoothing(part), false), readSides(part, 12),
               context.step, readArc(part, 360));
}

Mesh readBall(const Node& shape, const Node& part, const ShapeContext& /*context*/) {
  const vec3 radii = positive(shape, shape.isNumber() ? vec3(shape.number()) : shape.triple());
  Mesh mesh = ball(readSides(part, 10));
  for (Mesh::Point& point : mesh.points)
    point = {point.position * radii, glm::normalize(point.normal / radii)};
  return mesh;
}

Mesh readTube(const Node& shape, const Node& part, const ShapeContext& context) {
  Tube spec{.path = readList(shape, 2, &Node::triple),
            .radii = {},
            .sides = readSides(part, 8),
            .bend = part["bend"].numberOr(0, 0),
            .sag = part["sag"].numberOr(0),
            .step = context.step,
            .closed = part["closed"].flagOr(false)};
  const Node radius = part["radius"];
  for (const Node& each : radius.isList() ? radius.items(1) : std::vector{radius}) {
    spec.radii.push_back(each.number(0, 100));
  }
  return spec.radii.empty() ? Mesh{} : tube(spec);
}

Mesh readExtrusion(const Node& shape, const Node& part, const ShapeContext& /*context*/) {
  return extrude(smoothed(readList(shape, 3, &Node::pair), readSmoothing(part), true),
                 part["depth"].number(1e-4F, 1000), part["bevel"].numberOr(0.01F, 0));
}

Mesh readFan(const Node& shape, const Node& part, const ShapeContext& /*context*/) {
  return fan(shape.number(0.01F, 100), part["pleats"].integerOr(9, 1, 64), readArc(part, 170),
             part["droop"].numberOr(0));
}

Mesh readLettering(const Node& shape, const Node& part, const ShapeContext& context) {
  std::string text = shape.text();
  if (const size_t blank = text.find('$'); blank != std::string::npos) text.replace(blank, 1, context.saying);
  if (text.size() > kMaxPoints) shape.fail("longer than the limit of 256 characters");
  std::string known;
  for (const auto& glyph : context.font) known += glyph.first;
  if (text.find_first_not_of(known + " \n") != std::string::npos) {
    shape.fail("\"" + text + "\" has a character that the font lacks; it has: " + known);
  }
  if (shape.reader().failed()) return {};
  return lettering(context.font, text, part["size"].number(1e-3F, 100),
                   part["weight"].numberOr(0.16F, 0.01F, 0.5F));
}

struct Generator {
  const char* key;
  Mesh (*read)(const Node& shape, const Node& part, const ShapeContext& context);
};

constexpr std::array<Generator, 8> kGenerators{{
    {"box", readBox},
    {"sheet", readSheet},
    {"lathe", readLathe},
    {"ball", readBall},
    {"tube", readTube},
    {"extrude", readExtrusion},
    {"fan", readFan},
    {"text", readLettering},
}};

}  // namespace

std::optional<Mesh> readShape(const Node& part, const ShapeContext& context) {
  for (const Generator& generator : kGenerators) {
    if (const Node shape = part[generator.key]) return generator.read(shape, part, context);
  }
  return std::nullopt;
}

Font readFont(const Node& glyphs) {
  Font font;
  for (const auto& [name, strokes] : glyphs.members()) {
    if (name.size() != 1) strokes.fail("a glyph is named by one ASCII character");
    for (const Node& stroke : strokes.items(1)) {
      // Points are two digits each, x then y, with a space between them.
      const std::string digits = stroke.text();
      if (digits.size() < 5 || digits.size() % 3 != 2 ||
          digits.find_first_not_of("0123456 ") != std::string::npos) {
        stroke.expected("two or more points, such as \"00 06 46\"");
        return font;
      }
      auto& points = font[name[0]].emplace_back();
      for (size_t at = 0; at < digits.size(); at += 3)
        points.emplace_back(digits[at] - '0', digits[at + 1] - '0');
    }
  }
  return font;
}

}  // namespace kit
