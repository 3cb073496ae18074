// Buffers, and the vertex arrays that read them.
#pragma once

#include <initializer_list>
#include <span>

#include "gpu/object.h"

namespace gpu {

class Buffer {
 public:
  enum class Use : uint8_t { Vertices, Indices, Uniforms };
  enum class Changes : uint8_t { Never, EveryFrame };

  Buffer(Use use, Changes changes);

  // Replaces the storage, so that a frame still in flight is never waited for.
  void upload(std::span<const std::byte> bytes);
  template <typename T>
  void upload(const T* items, size_t count) {
    upload(std::as_bytes(std::span(items, count)));
  }
  void bind() const;
  void bindBlock(int slot, size_t offset, size_t size) const;

 private:
  Object object_{Object::Kind::Buffer};
  unsigned target_;
  unsigned usage_;
};

struct Attribute {
  // Bytes are read as 0 to 1, and signed bytes as -1 to 1.
  enum class Type : uint8_t { Float, Byte, SignedByte };
  Type type;
  int components;
  size_t offset;
};

class VertexArray {
 public:
  enum class Rate : uint8_t { PerVertex, PerInstance };

  // Attributes take locations in order, from 0. `start` is in bytes.
  void point(const Buffer& vertices, std::initializer_list<Attribute> attributes, size_t stride,
             Rate rate = Rate::PerVertex, size_t start = 0) const;
  void bind() const;

 private:
  Object object_{Object::Kind::VertexArray};
};

}  // namespace gpu
