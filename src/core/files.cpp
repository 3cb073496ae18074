#include "core/files.h"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace core {

Result<std::string> readFile(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) return Error{path + ": cannot be opened"};
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

Files readFiles(const std::string& folder) {
  Files files;
  std::error_code unreadable;  // Whoever needs a file reports that it is missing.
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, unreadable)) {
    if (entry.path().extension() != ".json") continue;
    if (const auto text = readFile(entry.path()))
      files[entry.path().lexically_relative(folder).generic_string()] = *text;
  }
  return files;
}

}  // namespace core
