#include "core/json_value.h"

#include <nlohmann/json.hpp>

namespace core {

using nlohmann::json;

Json::Json() : value_(std::make_shared<json>()) {}
Json::Json(bool value) : Json() { *value_ = value; }
Json::Json(int value) : Json() { *value_ = value; }
Json::Json(double value) : Json() { *value_ = value; }
Json::Json(std::string_view value) : Json() { *value_ = value; }
Json::Json(vec2 value) : Json() { push(value.x).push(value.y); }
Json::Json(vec3 value) : Json() { push(value.x).push(value.y).push(value.z); }

Json Json::object() {
  Json result;
  *result.value_ = json::object();
  return result;
}

Json Json::list() {
  Json result;
  *result.value_ = json::array();
  return result;
}

Json& Json::set(std::string_view key, const Json& value) {
  (*value_)[key] = *value.value_;
  return *this;
}

Json& Json::push(const Json& value) {
  value_->push_back(*value.value_);
  return *this;
}

std::string Json::dump() const { return value_->dump(-1, ' ', false, json::error_handler_t::replace); }

}  // namespace core
