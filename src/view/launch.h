// What the window is opened for.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "training/scribe.h"
#include "view/settings/settings.h"
#include "view/window/window.h"

namespace wardsim {

class Page;

enum class FirstScreen { Menu, Introduction, Ward };

struct Launch {
  FirstScreen first_screen = FirstScreen::Menu;
  /// In place of `first_screen`: opens over the menu, once the first stage is loaded.
  std::function<std::unique_ptr<Page>(const Launch&)> first_page;
  SessionOptions session;
  std::optional<SessionSetup> setup;  ///< From `session`, if the files have been read already.
  std::string trainee;                ///< In place of the name in the settings.
  WindowOptions window;
  /// Told of each session as it ends.
  std::function<void(const Record&)> on_finish = [](const Record& /*record*/) {};
};

/// The id in the settings goes only with the name in the settings.
inline Learner student_of(const Launch& launch, const Settings& settings) {
  if (launch.trainee.empty() || launch.trainee == settings.trainee)
    return {settings.trainee, settings.student_id};
  return {launch.trainee};
}

}  // namespace wardsim
