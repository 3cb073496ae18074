// Builds the JSON that scripts receive. It hides the JSON library, which is slow to compile.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "core/math.h"

namespace core {

class Json {
 public:
  Json();  // null
  Json(bool value);
  Json(int value);
  Json(double value);
  Json(std::string_view value);
  Json(const char* value) : Json(std::string_view(value)) {}
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(vec2 value);
  Json(vec3 value);
  static Json object();
  static Json list();

  Json& set(std::string_view key, const Json& value);
  Json& push(const Json& value);
  [[nodiscard]] std::string dump() const;

 private:
  std::shared_ptr<nlohmann::json> value_;
};

}  // namespace core
