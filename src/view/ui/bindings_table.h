// The list of actions with their keys and buttons, any of which can be changed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "view/ui/scroller.h"

namespace wardsim {

class BindingsTable {
 public:
  void draw(Ui& ui, Rect area);

  /// Whether a cell has been chosen. Then call listen() in place of the whole screen, whose keys it needs.
  bool is_listening() const { return asked_.has_value(); }
  void listen(Ui& ui);

 private:
  struct Cell {
    InputAction action = InputAction::Forward;
    std::size_t column = 0;  ///< The two keys, then the controller.

    std::string id() const;
  };

  void draw_row(Ui& ui, Rect row, InputAction action);
  /// Binds what was pressed, if it can be had. Returns whether it was.
  bool take_press(Ui& ui);

  Scroller scroller_;
  std::optional<Cell> asked_;
  std::optional<Cell> answered_;  ///< It gets the focus back.
  std::string news_;
};

}  // namespace wardsim
