// Shader programs. Every one binds the same names to the same slots, and has at most one uniform of its own:
// `uDraw`, an array of vec4.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/math.h"
#include "core/result.h"
#include "gpu/object.h"

namespace gpu {

struct ProgramRecipe {
  const char* vertex;
  const char* fragment;
};

// A name's place in its list is its slot.
struct Slots {
  std::span<const char* const> blocks;
  std::span<const char* const> samplers;
};

class Program {
 public:
  // Compiles everything, then links, then asks: a driver can then work on all of them at once.
  static core::Result<std::vector<Program>> buildAll(const core::Files& files,
                                                     std::span<const ProgramRecipe> recipes,
                                                     const Slots& slots);

  void use() const;
  // Of the program in use.
  void set(std::span<const vec4> values) const;
  void set(vec4 value) const { set({&value, 1}); }

 private:
  void assignSlots(const Slots& slots);

  Object object_{Object::Kind::Program};
  int drawUniform_ = -1;
};

}  // namespace gpu
