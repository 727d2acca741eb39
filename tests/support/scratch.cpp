#include "support/scratch.h"

#include <cstdlib>

#include "base/files.h"

namespace wardsim {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "wardsim-XXXXXX";
  if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make a temporary folder");
  folder_ = std::filesystem::canonical(pattern);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) const {
  require(write_file(path(name), bytes));
  return path(name);
}

}  // namespace wardsim
