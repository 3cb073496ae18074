#include "core/switches.h"

#include <array>
#include <charconv>
#include <optional>

#include "core/names.h"
#include "core/text.h"

namespace core {
namespace {

std::optional<int> parseInteger(std::string_view text) {
  int value = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, value);
  if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
  return value;
}

std::optional<int> parseValue(const Switch& entry, std::string_view text) {
  if (entry.type == Switch::Type::Choice) return indexOf(entry.choices, text);
  if (entry.type == Switch::Type::Flag && (text == "true" || text == "false")) return text == "true" ? 1 : 0;
  return parseInteger(text);
}

}  // namespace

std::string Switch::allowed() const {
  if (type == Type::Flag) return "0 or 1";
  if (type == Type::Choice) return listNames(choices);
  return "a whole number from " + std::to_string(min) + " to " + std::to_string(max);
}

Json Switch::toJson(int raw) const {
  if (type == Type::Flag) return raw != 0;
  if (type == Type::Integer) return raw;
  const auto number = parseInteger(choices[raw]);
  return number ? Json(*number) : Json(choices[raw]);
}

Switches::Id Switches::add(Switch entry) {
  entry.value = entry.fallback;
  entries_.push_back(std::move(entry));
  return static_cast<Id>(entries_.size()) - 1;
}

Switches::Id Switches::flag(std::string name, bool fallback, std::string help) {
  return add({.id = std::move(name), .help = std::move(help), .fallback = fallback ? 1 : 0});
}

Switches::Id Switches::choice(std::string name, std::vector<std::string> choices, std::string help) {
  const int last = static_cast<int>(choices.size()) - 1;
  return add({std::move(name), Switch::Type::Choice, std::move(help), std::move(choices), 0, last});
}

Switches::Id Switches::integer(std::string name, int fallback, int min, int max, std::string help) {
  return add({std::move(name), Switch::Type::Integer, std::move(help), {}, min, max, fallback});
}

Result<Switches::Id> Switches::find(std::string_view name) const {
  const Id id = indexOf(entries_, name);
  if (id < 0)
    return Error{"There is no switch \"" + excerpt(name) + "\". Switches: " + listNames(entries_) + "."};
  return id;
}

Status Switches::set(Id id, std::string_view text) {
  Switch& entry = entries_[id];
  const auto value = parseValue(entry, text);
  if (!value || *value < entry.min || *value > entry.max) {
    return Error{entry.id + " cannot be \"" + excerpt(text) + "\". Allowed: " + entry.allowed() + "."};
  }
  entry.value = *value;
  return Done{};
}

Json Switches::describe() const {
  constexpr std::array kTypeNames{"boolean", "choice", "integer"};
  Json list = Json::list();
  for (const Switch& entry : entries_) {
    Json item = Json::object();
    item.set("name", entry.id)
        .set("type", kTypeNames[static_cast<size_t>(entry.type)])
        .set("help", entry.help);
    item.set("default", entry.toJson(entry.fallback)).set("value", entry.toJson(entry.value));
    if (entry.type == Switch::Type::Integer) item.set("min", entry.min).set("max", entry.max);
    if (entry.type == Switch::Type::Choice) {
      Json values = Json::list();
      for (int index = 0; index <= entry.max; ++index) values.push(entry.toJson(index));
      item.set("values", values);
    }
    list.push(item);
  }
  return list;
}

}  // namespace core
