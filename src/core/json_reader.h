// Reads hand-edited JSON. A wrong value records "file: place: what was expected" and reads as a harmless
// default, so a loader runs straight through and asks once at the end. A key that nobody read is a typo
// and is reported too; "note" keys are comments. Nodes live as long as their Reader.
// Limits: 4 MB a file, 32 levels of nesting.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/files.h"
#include "core/math.h"
#include "core/names.h"
#include "core/result.h"

namespace core {

class Reader;

class Node {
 public:
  Node operator[](std::string_view key) const;
  // Whether the key was there. Reading an absent node without a fallback is an error.
  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] bool isNumber() const;
  [[nodiscard]] bool isText() const;
  [[nodiscard]] bool isList() const;
  [[nodiscard]] bool isFlag() const;
  [[nodiscard]] bool isNull() const;

  [[nodiscard]] float number(float min = -1e6F, float max = 1e6F) const;
  [[nodiscard]] int integer(int min, int max) const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] vec2 pair() const;
  [[nodiscard]] vec3 triple() const;
  // "#rrggbb", as linear.
  [[nodiscard]] vec3 color() const;
  // A number, true or false, or a string's own characters.
  [[nodiscard]] std::string asWritten() const;

  [[nodiscard]] float numberOr(float fallback, float min = -1e6F, float max = 1e6F) const {
    return *this ? number(min, max) : fallback;
  }
  [[nodiscard]] int integerOr(int fallback, int min, int max) const {
    return *this ? integer(min, max) : fallback;
  }
  [[nodiscard]] bool flagOr(bool fallback) const { return *this ? flag() : fallback; }
  [[nodiscard]] vec3 tripleOr(vec3 fallback) const { return *this ? triple() : fallback; }

  // The index of the name this node holds. It is 0 after an error, even where `options` is empty.
  template <typename Range>
  [[nodiscard]] int oneOf(const Range& options) const {
    const int index = indexOf(options, text());
    if (index < 0) expected("one of " + listNames(options));
    return index < 0 ? 0 : index;
  }

  // An absent list or object is an empty one, unless `atLeast` asks for more. Members come sorted by key.
  [[nodiscard]] std::vector<Node> items(int atLeast = 0) const;
  [[nodiscard]] std::vector<std::pair<std::string, Node>> members() const;

  void fail(const std::string& cause) const;
  void expected(const std::string& what) const;
  [[nodiscard]] Reader& reader() const { return *reader_; }

 private:
  friend class Reader;
  Node(Reader* reader, const nlohmann::json* value, const nlohmann::json* parent, std::string_view key)
      : reader_(reader), value_(value), parent_(parent), absentKey_(key) {}
  [[nodiscard]] Node child(const nlohmann::json& value) const { return {reader_, &value, value_, ""}; }
  void readNumbers(float* out, size_t count, const char* shape) const;

  Reader* reader_;
  const nlohmann::json* value_;
  const nlohmann::json* parent_;
  std::string absentKey_;
};

class Reader {
 public:
  explicit Reader(const Files& files);
  ~Reader();
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  Node open(const std::string& path);
  // Every file whose path starts with `prefix`, in order of path.
  std::vector<Node> openAll(std::string_view prefix);
  // Only the first failure is kept: the rest are usually its echoes.
  void fail(const std::string& message);
  [[nodiscard]] bool failed() const { return !failure_.empty(); }
  Status finish();

 private:
  friend class Node;
  struct Documents;
  const Files& files_;
  std::unique_ptr<Documents> documents_;
  std::string failure_;
};

}  // namespace core
