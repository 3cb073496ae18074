// The game's content: text by path, such as "ship/level.json" or "shaders/sky.frag".
#pragma once

#include <map>
#include <string>

#include "core/result.h"

namespace core {

using Files = std::map<std::string, std::string, std::less<>>;

Result<std::string> readFile(const std::string& path);
// Every .json below a folder, for tests and tools. The page hands the browser build its files.
Files readFiles(const std::string& folder);

}  // namespace core
