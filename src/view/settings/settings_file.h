// Keeping the settings between runs. docs/settings.md gives the format.
#pragma once

#include <filesystem>
#include <optional>

#include "base/result.h"
#include "view/settings/settings.h"

namespace wardsim {

class SettingsFile {
 public:
  /// Reads whatever can be read; the rest keeps its usual value. A missing file is no problem.
  explicit SettingsFile(std::filesystem::path path);

  const Settings& loaded() const { return loaded_; }
  /// What was wrong with the file, and what comes of it.
  const std::optional<Diagnostic>& problem() const { return problem_; }

  /// A damaged file is first set aside under another name. A newer one is never replaced.
  Status save(const Settings& settings);

 private:
  enum class State { Sound, Damaged, Newer };

  Status set_aside();

  std::filesystem::path path_;
  Settings loaded_;
  State state_ = State::Sound;
  std::optional<Diagnostic> problem_;
};

}  // namespace wardsim
