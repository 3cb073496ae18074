#include "core/files.h"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace core {

Files readFiles(const std::string& folder) {
  Files files;
  std::error_code unreadable;  // Whoever needs a file reports that it is missing.
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, unreadable)) {
    if (entry.path().extension() != ".json") continue;
    std::ostringstream text;
    text << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    files[entry.path().lexically_relative(folder).generic_string()] = text.str();
  }
  return files;
}

}  // namespace core
