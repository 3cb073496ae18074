// Small pieces of messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace core {

// Without trailing zeros: "0.5", "12".
std::string formatNumber(double value);
// Eight hexadecimal digits.
std::string formatHash(uint32_t hash);
// Short enough to quote in a message, and never cut inside a character.
std::string excerpt(std::string_view text);

}  // namespace core
