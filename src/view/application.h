// The program in a window, from the loading screen to the feedback.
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

/// Runs until the user quits. Throws a Refusal if there is no window to be had, or nothing could be loaded.
void run_application(const Launch& launch);

}  // namespace wardsim
