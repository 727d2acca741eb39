// Choosing a file or a folder, inside the window.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "view/ui/scroller.h"
#include "view/ui/widgets.h"

namespace wardsim {

enum class PickFor { Opening, Saving, Folder };

struct PickRequest {
  std::string title;
  PickFor purpose = PickFor::Opening;
  /// Such as ".csv". Other files are hidden, unless it is empty. Saving adds the first to a name without it.
  std::vector<std::string> extensions;
  std::filesystem::path folder;  ///< Where it opens; by default the user's home.
  std::string name;              ///< Offered for saving.
};

/// A dialog to draw instead of the page that opened it. A file dropped on the window is taken as chosen.
class FilePicker {
 public:
  explicit FilePicker(PickRequest request);

  /// Returns true once it is over. A file is replaced only after the user has agreed.
  bool draw(Ui& ui);
  /// Nothing if the user cancelled.
  const std::optional<std::filesystem::path>& picked() const { return picked_; }

 private:
  struct Listed {
    std::string name;
    bool is_folder = false;
  };

  void open(const std::filesystem::path& folder);
  void draw_places(Ui& ui, Rect column);
  void draw_list(Ui& ui, const Rect& area);
  /// Goes into a folder, or picks a file, or says why not.
  void accept(std::filesystem::path path, bool settle_on_folder);

  PickRequest request_;
  std::filesystem::path folder_;
  std::vector<Listed> listed_;
  Scroller scroller_;
  std::string name_;
  std::string complaint_;  ///< A line's id.
  std::optional<std::filesystem::path> to_replace_;
  std::optional<std::filesystem::path> picked_;
};

}  // namespace wardsim
