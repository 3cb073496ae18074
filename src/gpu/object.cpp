#include "gpu/object.h"

#include <GLES3/gl3.h>

namespace gpu {

Tally& tally() {
  static Tally counts;
  return counts;
}

Object::Object(Kind kind) : kind_(kind) {
  switch (kind) {
    case Kind::Buffer:
      glGenBuffers(1, &name_);
      break;
    case Kind::VertexArray:
      glGenVertexArrays(1, &name_);
      break;
    case Kind::Texture:
      glGenTextures(1, &name_);
      break;
    case Kind::Renderbuffer:
      glGenRenderbuffers(1, &name_);
      break;
    case Kind::Framebuffer:
      glGenFramebuffers(1, &name_);
      break;
    case Kind::VertexShader:
      name_ = glCreateShader(GL_VERTEX_SHADER);
      break;
    case Kind::FragmentShader:
      name_ = glCreateShader(GL_FRAGMENT_SHADER);
      break;
    case Kind::Program:
      name_ = glCreateProgram();
      break;
  }
  ++tally().objectsMade;
  if (name_ != 0) ++tally().objectsLive;
}

Object::~Object() {
  weigh(0);
  if (name_ == 0) return;
  --tally().objectsLive;
  switch (kind_) {
    case Kind::Buffer:
      glDeleteBuffers(1, &name_);
      break;
    case Kind::VertexArray:
      glDeleteVertexArrays(1, &name_);
      break;
    case Kind::Texture:
      glDeleteTextures(1, &name_);
      break;
    case Kind::Renderbuffer:
      glDeleteRenderbuffers(1, &name_);
      break;
    case Kind::Framebuffer:
      glDeleteFramebuffers(1, &name_);
      break;
    case Kind::VertexShader:
    case Kind::FragmentShader:
      glDeleteShader(name_);
      break;
    case Kind::Program:
      glDeleteProgram(name_);
      break;
  }
}

void Object::weigh(int64_t bytes) {
  tally().bytes += bytes - bytes_;
  bytes_ = bytes;
}

}  // namespace gpu
