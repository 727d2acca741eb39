// The main menu, beside a live view of the ward: the path from the tutorial to the exam, and all else.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "training/curriculum.h"
#include "view/ui/widgets.h"

namespace wardsim {

struct MenuSummary {
  std::string trainee;
  std::string scenario;  ///< What practice, an exam and a safety round would play.
  std::string log;
  double practice_s = 0;
  PathProgress progress;
};

/// Returns the id of the control that was pressed: "menu." and a mode's name, "menu.name", "menu.choose", or
/// one of `others`.
std::optional<std::string> draw_menu_screen(Ui& ui, const MenuSummary& summary,
                                            std::span<const std::string_view> others);

/// One step of a path, as the menu and the list of lessons show it.
struct PathStep {
  std::string id;
  int number = 1;
  std::string title;
  std::string detail;
  std::string status;
  bool done = false;
  bool is_next = false;
};

/// Returns whether it was pressed.
bool draw_path_step(Ui& ui, Rect row, const PathStep& step);

}  // namespace wardsim
