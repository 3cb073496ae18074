// Textures, and the targets that are drawn into.
#pragma once

#include <span>

#include "core/math.h"
#include "gpu/object.h"

namespace gpu {

enum class Format : uint8_t { TwoBytes, FourBytes, Srgb8, HalfFloat };

// In pixels from the bottom left.
struct Viewport {
  glm::ivec2 origin{0};
  glm::ivec2 size{1};
};

class Texture {
 public:
  Texture() = default;
  // Blank, filtered, and clamped at its edges.
  Texture(glm::ivec2 size, Format format);
  // A square of two-byte texels that repeats, with mipmaps.
  static Texture tiling(int side, std::span<const uint8_t> texels);

  void bind(int unit) const;
  [[nodiscard]] unsigned name() const { return object_.name(); }

 private:
  Object object_;
};

class Target {
 public:
  struct Recipe {
    glm::ivec2 size{0};
    Format format = Format::FourBytes;
    bool depth = false;
    // The most that is wanted: a format may offer fewer.
    int samples = 0;
    bool operator==(const Recipe&) const = default;
  };

  Target() = default;
  explicit Target(const Recipe& recipe);
  // Makes it anew only if the recipe differs, and says whether it did.
  bool ensure(const Recipe& recipe);

  // The viewport overhangs it by `margin` pixels on every side.
  void bind(int margin = 0) const;
  // Ends drawing: resolves samples into the texture, and tells a tiled GPU what it need not store.
  void finish() const;

  [[nodiscard]] const Texture& texture() const { return texture_; }
  [[nodiscard]] glm::ivec2 size() const { return recipe_.size; }
  [[nodiscard]] int samples() const { return samples_; }

 private:
  [[nodiscard]] Object attachStorage(unsigned attachment, unsigned format, int bytesPerPixel) const;
  bool tryMultisampling();

  Recipe recipe_;
  int samples_ = 0;
  Texture texture_;
  Object framebuffer_;
  Object sampledFramebuffer_;
  Object sampledColor_;
  Object depth_;
};

void bindCanvas(const Viewport& viewport);

}  // namespace gpu
