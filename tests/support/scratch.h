// A temporary folder for one test.
#pragma once

#include <filesystem>
#include <string_view>

namespace wardsim {

class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path path(std::string_view name = {}) const { return folder_ / name; }
  /// Returns the new file's path.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace wardsim
