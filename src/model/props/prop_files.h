// The files that one model is read from.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/props/prop_model.h"

namespace wardsim {

/// Keeps reading within one folder and one budget, and remembers what was read.
class PropFiles {
 public:
  explicit PropFiles(const std::filesystem::path& folder);

  /// Absent if it is outside the folder or is no file. Backslashes separate folders too.
  std::optional<std::filesystem::path> find(std::string path) const;
  /// Of a path that find() gave. Throws a Refusal.
  std::string read(const std::filesystem::path& path);

  const std::vector<std::filesystem::path>& used() const { return used_; }

 private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> used_;
  std::uintmax_t bytes_ = 0;
};

/// From PNG or JPEG, and at most 1,024 pixels each way. Throws a Refusal that calls it `name`.
PropTexture decode_texture(std::string_view bytes, const std::string& name);

}  // namespace wardsim
