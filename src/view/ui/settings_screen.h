// Changing the settings. Each change takes effect at once.
#pragma once

#include <cstddef>
#include <vector>

#include "view/ui/bindings_table.h"
#include "view/ui/languages.h"

namespace wardsim {

class SettingsScreen {
 public:
  SettingsScreen();

  /// Returns true when the user is done.
  bool draw(Ui& ui);

 private:
  void draw_you(Ui& ui, Rect area) const;

  std::vector<Language> languages_;
  std::size_t tab_ = 0;
  BindingsTable bindings_;
};

}  // namespace wardsim
