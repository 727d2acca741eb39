// The user's settings at work: read at the start, put into effect, and saved as they change.
#pragma once

#include <optional>
#include <string>

#include "view/settings/settings_file.h"
#include "view/ui/widgets.h"
#include "view/window/window.h"

namespace wardsim {

class Preferences {
 public:
  /// Throws a Refusal if there is no screen text.
  Preferences();
  Preferences(const Preferences&) = delete;
  Preferences& operator=(const Preferences&) = delete;
  ~Preferences();

  Settings& settings() { return settings_; }
  /// In the user's language, and naming their keys.
  const ScreenText& text() const { return text_; }
  /// With the user's quality, unless they ask for another.
  WindowOptions fill_in(WindowOptions options) const;

  /// Before a frame is drawn: gives the input its actions, and puts any change into effect.
  void begin_frame(Window& window, Input& input);
  /// After the screen has drawn: shows any trouble with the settings over it.
  void end_frame(Ui& ui, Window& window);

 private:
  void read_text();
  void save();
  /// On screen and on stderr, once.
  void complain(const Diagnostic& trouble);

  SettingsFile file_;
  Settings settings_;
  Settings applied_;
  Settings saved_;
  ScreenText text_;
  std::optional<InputDevice> named_device_;
  float unchanged_s_ = 0;
  std::string complaint_;
  float complaint_left_s_ = 0;
};

}  // namespace wardsim
