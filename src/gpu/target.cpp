#include "gpu/target.h"

#include <GLES3/gl3.h>

#include <array>
#include <bit>

namespace gpu {
namespace {

struct Storage {
  GLenum internal;
  int bytes;
};

Storage storageOf(Format format) {
  constexpr std::array<Storage, 4> kFormats{
      {{GL_RG8, 2}, {GL_RGBA8, 4}, {GL_SRGB8_ALPHA8, 4}, {GL_RGBA16F, 8}}};
  return kFormats[static_cast<size_t>(format)];
}

Object makeTexture(glm::ivec2 size, Format format, int levels, GLint wrap) {
  Object object(Object::Kind::Texture);
  glBindTexture(GL_TEXTURE_2D, object.name());
  glTexStorage2D(GL_TEXTURE_2D, levels, storageOf(format).internal, size.x, size.y);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
  object.weigh(int64_t{size.x} * size.y * storageOf(format).bytes * (levels > 1 ? 4 : 3) / 3);
  return object;
}

Object makeFramebuffer() {
  Object object(Object::Kind::Framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, object.name());
  return object;
}

}  // namespace

Texture::Texture(glm::ivec2 size, Format format) : object_(makeTexture(size, format, 1, GL_CLAMP_TO_EDGE)) {}

Texture Texture::tiling(int side, std::span<const uint8_t> texels) {
  Texture texture;
  texture.object_ =
      makeTexture(glm::ivec2(side), Format::TwoBytes, std::bit_width(static_cast<unsigned>(side)), GL_REPEAT);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, side, GL_RG, GL_UNSIGNED_BYTE, texels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  return texture;
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, object_.name());
}

Target::Target(const Recipe& recipe)
    : recipe_(recipe), texture_(recipe.size, recipe.format), framebuffer_(makeFramebuffer()) {
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  // A GPU may report more samples than it manages in this format, so ask for the format and then check.
  GLint most = 0;
  if (recipe.samples > 1)
    glGetInternalformativ(GL_RENDERBUFFER, storageOf(recipe.format).internal, GL_SAMPLES, 1, &most);
  for (samples_ = glm::min(recipe.samples, most); samples_ > 1; samples_ /= 2) {
    if (tryMultisampling()) return;
  }
  samples_ = 0;
  sampledFramebuffer_ = {};
  sampledColor_ = {};
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  if (recipe.depth) depth_ = attachStorage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, 4);
}

bool Target::ensure(const Recipe& recipe) {
  if (recipe == recipe_) return false;
  *this = {};  // First, so that two are never held at once.
  *this = Target(recipe);
  return true;
}

Object Target::attachStorage(unsigned attachment, unsigned format, int bytesPerPixel) const {
  Object storage(Object::Kind::Renderbuffer);
  glBindRenderbuffer(GL_RENDERBUFFER, storage.name());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_, format, size().x, size().y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage.name());
  storage.weigh(int64_t{size().x} * size().y * bytesPerPixel * glm::max(samples_, 1));
  return storage;
}

bool Target::tryMultisampling() {
  const Storage color = storageOf(recipe_.format);
  sampledFramebuffer_ = makeFramebuffer();
  sampledColor_ = attachStorage(GL_COLOR_ATTACHMENT0, color.internal, color.bytes);
  if (recipe_.depth) depth_ = attachStorage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, 4);
  return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void Target::bind(int margin) const {
  glBindFramebuffer(GL_FRAMEBUFFER, (samples_ > 0 ? sampledFramebuffer_ : framebuffer_).name());
  glViewport(-margin, -margin, size().x + 2 * margin, size().y + 2 * margin);
}

void Target::finish() const {
  constexpr std::array<GLenum, 2> kSpent{GL_DEPTH_ATTACHMENT, GL_COLOR_ATTACHMENT0};
  if (samples_ > 0) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, samples_ > 0 ? 2 : 1, kSpent.data());
}

void bindCanvas(const Viewport& viewport) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(viewport.origin.x, viewport.origin.y, viewport.size.x, viewport.size.y);
}

}  // namespace gpu
