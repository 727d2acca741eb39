// What the window is opened for.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "training/session.h"
#include "view/window/window.h"

namespace wardsim {

enum class FirstScreen { Menu, Introduction, Ward };

struct Launch {
  FirstScreen first_screen = FirstScreen::Menu;
  SessionOptions session;
  std::optional<SessionSetup> setup;  ///< From `session`, if the files have been read already.
  std::string trainee;                ///< It may be empty.
  WindowOptions window;
  std::function<void(const Results&)> on_results;  ///< Told of each session as it ends.
};

}  // namespace wardsim
