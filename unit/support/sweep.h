// Long sweeps run a sample, unless TC_SWEEP=full asks for all of it.
#pragma once

#include <cstdlib>
#include <string_view>

namespace support {

template <typename Size>
Size sweep(Size few, Size all) {
  const char* asked = std::getenv("TC_SWEEP");
  return asked != nullptr && std::string_view(asked) == "full" ? all : few;
}

}  // namespace support
