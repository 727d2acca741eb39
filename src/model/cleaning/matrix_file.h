// A pairwise matrix in a CSV file or a workbook.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model/cleaning/ahp.h"

namespace wardsim::cleaning {

struct WeighedFile {
  std::vector<std::string> names;  ///< Empty unless its rows or columns have headings.
  Priorities priorities;
};

Result<WeighedFile> weigh_file(const std::filesystem::path& path);

}  // namespace wardsim::cleaning
