// Looking things up by name, and listing the names when one is wrong.
#pragma once

#include <string>
#include <string_view>

namespace core {

// A thing's name is its `id`; a string is its own.
template <typename T>
std::string_view nameOf(const T& item) {
  if constexpr (requires { item.id; }) {
    return item.id;
  } else {
    return item;
  }
}

// -1 when there is none.
template <typename Range>
int indexOf(const Range& items, std::string_view name) {
  int index = 0;
  for (const auto& item : items) {
    if (nameOf(item) == name) return index;
    ++index;
  }
  return -1;
}

template <typename Range>
std::string listNames(const Range& items) {
  std::string list;
  for (const auto& item : items) list.append(list.empty() ? "" : ", ").append(nameOf(item));
  return list.empty() ? "(none)" : list;
}

}  // namespace core
