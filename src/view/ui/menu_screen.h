// The main menu, beside a live view of the ward.
#pragma once

#include <optional>
#include <string>

#include "view/ui/widgets.h"

namespace wardsim {

enum class MenuChoice { Start, Choose, HowToPlay, Quit };

/// What Start would play.
struct MenuSummary {
  std::string scenario;
  std::string log;
  double duration_s = 0;
};

std::optional<MenuChoice> draw_menu_screen(Ui& ui, const MenuSummary& summary);

}  // namespace wardsim
