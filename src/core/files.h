// The game's content: text by path, such as "ship/level.json" or "shaders/sky.frag".
#pragma once

#include <map>
#include <string>

namespace core {

using Files = std::map<std::string, std::string, std::less<>>;

// Every .json below a folder, for tests and tools. The page hands the browser build its files.
Files readFiles(const std::string& folder);

}  // namespace core
