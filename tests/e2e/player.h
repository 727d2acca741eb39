// Drives the real window with real key and mouse events, on a display of its own.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "process.h"

namespace wardsim {

class Player {
 public:
  /// Its settings and records go in "config" and "data" beside the program. `environment` is as NAME=VALUE.
  Player(const std::filesystem::path& program, const std::vector<std::string>& arguments,
         const std::vector<std::string>& environment = {});

  /// Runs xdotool on the display.
  void xdotool(std::vector<std::string> arguments);
  /// X's names for the keys, in order.
  void press(std::vector<std::string> keys);
  /// Once a text field has the keyboard.
  void type(const std::string& text);
  /// A control, by the id of its text.
  void click(const std::string& control);
  void drag(const std::string& from, const std::string& to);

  /// The last value that the program's trace gave for the subject; empty if there is none.
  std::string traced(const std::string& subject) const;
  void await(const std::string& subject, const std::string& value);
  void await(const std::string& subject, const std::function<bool(const std::string&)>& accepts);
  /// Waits until the input so far has been taken, simulated and traced.
  void settle();

  Process& program() { return program_; }

 private:
  void point_at(const std::string& control);

  Process server_;
  std::string display_;  ///< "DISPLAY=:5".
  Process program_;
};

}  // namespace wardsim
