// Ownership of one GL object, and the running count of what the GPU has been asked for.
// Nothing here outlives a context: after a loss every object is dropped and made again from its recipe.
#pragma once

#include <cstdint>
#include <utility>

namespace gpu {

struct Tally {
  int draws = 0;
  int triangles = 0;
  int objectsMade = 0;
  int objectsLive = 0;
  int blockingReads = 0;
  int64_t bytes = 0;
};

Tally& tally();

class Object {
 public:
  enum class Kind : uint8_t {
    Buffer,
    VertexArray,
    Texture,
    Renderbuffer,
    Framebuffer,
    VertexShader,
    FragmentShader,
    Program
  };

  Object() = default;
  explicit Object(Kind kind);
  ~Object();
  Object(Object&& other) noexcept { *this = std::move(other); }
  Object& operator=(Object&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }

  [[nodiscard]] unsigned name() const { return name_; }
  void weigh(int64_t bytes);

 private:
  Kind kind_ = Kind::Buffer;
  unsigned name_ = 0;
  int64_t bytes_ = 0;
};

}  // namespace gpu
