#include "gpu/buffer.h"

#include <GLES3/gl3.h>

#include <array>

namespace gpu {
namespace {

constexpr std::array<GLenum, 3> kTargets{GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_UNIFORM_BUFFER};
constexpr std::array<GLenum, 3> kTypes{GL_FLOAT, GL_UNSIGNED_BYTE, GL_BYTE};

}  // namespace

Buffer::Buffer(Use use, Changes changes)
    : target_(kTargets[static_cast<size_t>(use)]),
      usage_(changes == Changes::Never ? GL_STATIC_DRAW : GL_STREAM_DRAW) {}

void Buffer::upload(std::span<const std::byte> bytes) {
  bind();
  glBufferData(target_, std::ssize(bytes), bytes.data(), usage_);
  object_.weigh(std::ssize(bytes));
}

void Buffer::bind() const { glBindBuffer(target_, object_.name()); }

void Buffer::bindBlock(int slot, size_t offset, size_t size) const {
  glBindBufferRange(target_, slot, object_.name(), static_cast<GLintptr>(offset),
                    static_cast<GLsizeiptr>(size));
}

void VertexArray::point(const Buffer& vertices, std::initializer_list<Attribute> attributes, size_t stride,
                        Rate rate, size_t start) const {
  bind();
  vertices.bind();
  GLuint location = 0;
  for (const Attribute& attribute : attributes) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, attribute.components, kTypes[static_cast<size_t>(attribute.type)],
                          attribute.type == Attribute::Type::Float ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride),
                          reinterpret_cast<const void*>(start + attribute.offset));
    glVertexAttribDivisor(location++, rate == Rate::PerInstance ? 1 : 0);
  }
}

void VertexArray::bind() const { glBindVertexArray(object_.name()); }

}  // namespace gpu
