#include "gpu/program.h"

#include <GLES3/gl3.h>

#include <array>
#include <map>

#include "gpu/capabilities.h"

namespace gpu {
namespace {

constexpr const char* kLost = "The WebGL context was lost.";

std::string logOf(const Object& object, void (*read)(GLuint, GLsizei, GLsizei*, GLchar*)) {
  std::array<char, 1024> log{};
  read(object.name(), log.size(), nullptr, log.data());
  return log.data();
}

}  // namespace

core::Result<std::vector<Program>> Program::buildAll(const core::Files& files,
                                                     std::span<const ProgramRecipe> recipes,
                                                     const Slots& slots) {
  std::map<std::string, Object> stages;
  for (const ProgramRecipe& recipe : recipes) {
    for (const std::string name : {recipe.vertex, recipe.fragment}) {
      if (stages.contains(name)) continue;
      const auto file = files.find("shaders/" + name);
      if (file == files.end()) return core::Error{"shaders/" + name + ": there is no such file"};
      const Object& stage = stages[name] =
          Object(name.ends_with(".vert") ? Object::Kind::VertexShader : Object::Kind::FragmentShader);
      // A lost context makes a null shader, and the next call would throw on it.
      if (contextLost()) return core::Error{kLost};
      const char* source = file->second.c_str();
      glShaderSource(stage.name(), 1, &source, nullptr);
      glCompileShader(stage.name());
    }
  }

  std::vector<Program> programs;
  for (const ProgramRecipe& recipe : recipes) {
    if (contextLost()) return core::Error{kLost};
    const GLuint name = programs.emplace_back().object_.name();
    glAttachShader(name, stages[recipe.vertex].name());
    glAttachShader(name, stages[recipe.fragment].name());
    glLinkProgram(name);
  }

  for (size_t index = 0; index < programs.size(); ++index) {
    GLint linked = GL_FALSE;
    glGetProgramiv(programs[index].object_.name(), GL_LINK_STATUS, &linked);
    if (contextLost()) return core::Error{kLost};
    if (linked == GL_FALSE) {
      std::string message;
      for (const char* stage : {recipes[index].vertex, recipes[index].fragment}) {
        message.append("shaders/")
            .append(stage)
            .append(": ")
            .append(logOf(stages[stage], glGetShaderInfoLog)) += '\n';
      }
      return core::Error{message + logOf(programs[index].object_, glGetProgramInfoLog)};
    }
    programs[index].assignSlots(slots);
  }
  return programs;
}

void Program::assignSlots(const Slots& slots) {
  use();
  for (size_t slot = 0; slot < slots.blocks.size(); ++slot) {
    const GLuint block = glGetUniformBlockIndex(object_.name(), slots.blocks[slot]);
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(object_.name(), block, slot);
  }
  for (int slot = 0; slot < std::ssize(slots.samplers); ++slot) {
    glUniform1i(glGetUniformLocation(object_.name(), slots.samplers[slot]), slot);
  }
  drawUniform_ = glGetUniformLocation(object_.name(), "uDraw");
}

void Program::use() const { glUseProgram(object_.name()); }

void Program::set(std::span<const vec4> values) const {
  glUniform4fv(drawUniform_, static_cast<GLsizei>(values.size()), &values[0][0]);
}

}  // namespace gpu
