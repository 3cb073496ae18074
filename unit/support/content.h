// The project's own assets, read once.
#pragma once

#include "core/files.h"

namespace support {

inline const core::Files& assets() {
  static const core::Files files = core::readFiles(TC_ASSETS_DIR);
  return files;
}

}  // namespace support
