// Making a zip archive in memory.
#pragma once

#include <span>
#include <string>

#include "base/result.h"

namespace wardsim {

struct ZipEntry {
  std::string name;  ///< With '/' between folders.
  std::string bytes;
};

/// The same entries always give the same bytes.
Result<std::string> zip_of(std::span<const ZipEntry> entries);

}  // namespace wardsim
