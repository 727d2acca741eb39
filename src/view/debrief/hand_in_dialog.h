// Asks what a hand-in file needs: whose it is, and where it goes.
#pragma once

#include <optional>
#include <span>

#include "training/records/hand_in.h"
#include "view/ui/file_picker.h"

namespace wardsim {

class HandInDialog {
 public:
  /// `sessions` are one student's. What they lack of a name and an id is offered from the settings.
  HandInDialog(std::span<const RecordHead> sessions, const Settings& settings);

  /// Returns true once it is over.
  bool draw(Ui& ui);
  /// Nothing if the user cancelled.
  std::optional<std::filesystem::path> path() const { return picker_ ? picker_->picked() : std::nullopt; }
  /// Writes the file at path(), and says so in words. Throws a Refusal.
  std::string write(const ScreenText& text) const;

 private:
  HandInChoice choice_;
  std::size_t ended_ = 0;  ///< A session that is still running is not handed in.
  bool has_name_ = false;
  bool has_id_ = false;
  std::optional<FilePicker> picker_;
};

}  // namespace wardsim
