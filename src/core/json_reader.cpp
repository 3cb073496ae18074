#include "core/json_reader.h"

#include <nlohmann/json.hpp>
#include <set>
#include <unordered_set>

#include "core/color.h"
#include "core/text.h"

namespace core {
namespace {

using nlohmann::json;

constexpr size_t kMaxFileBytes = 4'000'000;
constexpr size_t kMaxDepth = 32;

// A first pass that finds what a plain parse would drop or only flag: where, and repeated keys.
struct SyntaxCheck {
  std::string problem;
  std::vector<std::set<std::string>> open;

  static bool null() { return true; }
  static bool boolean(bool /*value*/) { return true; }
  static bool number_integer(int64_t /*value*/) { return true; }
  static bool number_unsigned(uint64_t /*value*/) { return true; }
  static bool number_float(double /*value*/, const std::string& /*text*/) { return true; }
  static bool string(std::string& /*value*/) { return true; }
  static bool binary(json::binary_t& /*value*/) { return true; }
  bool start_object(size_t /*size*/) {
    open.emplace_back();
    if (open.size() > kMaxDepth) problem = "nested more than 32 levels deep";
    return problem.empty();
  }
  bool start_array(size_t size) { return start_object(size); }
  bool end_object() {
    open.pop_back();
    return true;
  }
  bool end_array() { return end_object(); }
  bool key(std::string& name) {
    if (!open.back().insert(name).second) problem = "the key \"" + name + "\" stands twice in one object";
    return problem.empty();
  }
  bool parse_error(size_t /*offset*/, const std::string& /*token*/, const json::exception& error) {
    const std::string_view message = error.what();
    problem = message.substr(message.find("] ") + 2);
    return false;
  }
};

// The path from `value` to the first value below it that `wanted` accepts.
template <typename Wanted>
bool findPath(const json& value, const Wanted& wanted, std::string& path) {
  if (!value.is_structured()) return false;
  for (const auto& entry : value.items()) {
    if (value.is_object() && entry.key() == "note") continue;
    const size_t length = path.size();
    path += value.is_array() ? "[" + entry.key() + "]" : (path.empty() ? "" : ".") + entry.key();
    if (wanted(entry.value(), value) || findPath(entry.value(), wanted, path)) return true;
    path.resize(length);
  }
  return false;
}

}  // namespace

struct Reader::Documents {
  std::map<std::string, json> roots;
  std::unordered_set<const json*> read;

  // Places are worked out only after a failure, so that reading stays cheap.
  template <typename Wanted>
  std::string placeOf(const Wanted& wanted) const {
    for (const auto& [file, root] : roots) {
      if (wanted(root, json())) return file;
      std::string path;
      if (findPath(root, wanted, path)) return std::string(file).append(": ").append(path);
    }
    return "";
  }
};

Reader::Reader(const Files& files) : files_(files), documents_(std::make_unique<Documents>()) {}
Reader::~Reader() = default;

Node Reader::open(const std::string& path) {
  const auto [root, isNew] = documents_->roots.try_emplace(path, json::object());
  const auto file = files_.find(path);
  if (file == files_.end()) {
    fail(path + ": there is no such file");
  } else if (file->second.size() > kMaxFileBytes) {
    fail(path + ": larger than the limit of 4 MB");
  } else if (isNew) {
    SyntaxCheck check;
    if (json::sax_parse(file->second, &check, json::input_format_t::json, true, true)) {
      root->second = json::parse(file->second, nullptr, false, true);
    } else {
      fail(path + ": " + check.problem);
    }
  }
  return {this, &root->second, nullptr, ""};
}

std::vector<Node> Reader::openAll(std::string_view prefix) {
  std::vector<Node> nodes;
  for (const auto& file : files_) {
    if (file.first.starts_with(prefix)) nodes.push_back(open(file.first));
  }
  return nodes;
}

void Reader::fail(const std::string& message) {
  if (!failed()) failure_ = message;
}

Status Reader::finish() {
  if (failed()) return Error{failure_};
  const std::string unread = documents_->placeOf([this](const json& value, const json& parent) {
    return parent.is_object() && !documents_->read.contains(&value);
  });
  if (!unread.empty()) return Error{unread + ": this key means nothing here; is it misspelt?"};
  return Done{};
}

Node Node::operator[](std::string_view key) const {
  if (value_ == nullptr) return {reader_, nullptr, parent_, absentKey_ + "." + std::string(key)};
  if (!value_->is_object()) expected("an object");
  const auto found = value_->find(key);
  if (found == value_->end()) return {reader_, nullptr, value_, key};
  reader_->documents_->read.insert(&*found);
  return child(*found);
}

bool Node::isNumber() const { return value_ != nullptr && value_->is_number(); }
bool Node::isText() const { return value_ != nullptr && value_->is_string(); }
bool Node::isList() const { return value_ != nullptr && value_->is_array(); }
bool Node::isFlag() const { return value_ != nullptr && value_->is_boolean(); }
bool Node::isNull() const { return value_ != nullptr && value_->is_null(); }

float Node::number(float min, float max) const {
  if (isNumber() && value_->get<float>() >= min && value_->get<float>() <= max) return value_->get<float>();
  expected("a number from " + formatNumber(min) + " to " + formatNumber(max));
  return glm::clamp(1.0F, min, max);
}

int Node::integer(int min, int max) const {
  if (isNumber()) {
    const auto value = value_->get<double>();
    if (value >= min && value <= max && value == std::floor(value)) return static_cast<int>(value);
  }
  expected("a whole number from " + std::to_string(min) + " to " + std::to_string(max));
  return min;
}

bool Node::flag() const {
  if (isFlag()) return value_->get<bool>();
  expected("true or false");
  return false;
}

std::string Node::text() const {
  if (isText()) return value_->get<std::string>();
  expected("text in quotes");
  return "";
}

std::string Node::asWritten() const {
  if (value_ == nullptr) return "nothing";
  return isText() ? text() : value_->dump();
}

void Node::readNumbers(float* out, size_t count, const char* shape) const {
  if (!isList() || value_->size() != count) return expected(shape);
  for (size_t index = 0; index < count; ++index) out[index] = child((*value_)[index]).number();
}

vec2 Node::pair() const {
  vec2 result(1);
  readNumbers(&result[0], 2, "a list of two numbers");
  return result;
}

vec3 Node::triple() const {
  vec3 result(1);
  readNumbers(&result[0], 3, "a list of three numbers");
  return result;
}

vec3 Node::color() const {
  if (const auto parsed = parseColor(isText() ? text() : "")) return *parsed;
  expected("a colour such as \"#e0a526\"");
  return vec3(1);
}

std::vector<Node> Node::items(int atLeast) const {
  std::vector<Node> nodes;
  if (isList()) {
    for (const json& item : *value_) nodes.push_back(child(item));
  } else if (value_ != nullptr) {
    expected("a list");
  }
  if (std::ssize(nodes) < atLeast) expected("a list of at least " + std::to_string(atLeast));
  return nodes;
}

std::vector<std::pair<std::string, Node>> Node::members() const {
  std::vector<std::pair<std::string, Node>> nodes;
  if (value_ == nullptr) return nodes;
  if (!value_->is_object()) {
    expected("an object");
    return nodes;
  }
  for (const auto& entry : value_->items()) {
    if (entry.key() != "note") nodes.emplace_back(entry.key(), (*this)[entry.key()]);
  }
  return nodes;
}

void Node::fail(const std::string& cause) const {
  if (reader_->failed()) return;
  const json* here = value_ != nullptr ? value_ : parent_;
  std::string place = reader_->documents_->placeOf(
      [here](const json& value, const json& /*parent*/) { return &value == here; });
  if (value_ == nullptr) place += (place.find(": ") == std::string::npos ? ": " : ".") + absentKey_;
  reader_->fail(place + ": " + cause);
}

void Node::expected(const std::string& what) const {
  if (reader_->failed()) return;
  fail("expected " + what + ", found " + (value_ == nullptr ? "nothing" : excerpt(value_->dump())));
}

}  // namespace core
