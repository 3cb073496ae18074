// Reads the shape that a part describes: the table of generators, as level and model files name them.
#pragma once

#include <optional>

#include "core/json_reader.h"
#include "kit/shapes/shapes.h"

namespace kit {

// What a part inherits from those around it.
struct ShapeContext {
  const Font& font;
  float step;
  // Stands in for "$" in lettering.
  std::string_view saying;
};

// Nothing when the part names no shape.
std::optional<Mesh> readShape(const core::Node& part, const ShapeContext& context);
Font readFont(const core::Node& glyphs);

}  // namespace kit
