// What the window is showing, as lines on stderr, for tests and scripts that drive it. Set WARDSIM_TRACE to
// get them; docs/scripting.md lists the lines.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "training/session.h"
#include "view/ui/focus.h"

namespace wardsim {

class Trace {
 public:
  Trace();

  /// Writes "trace SUBJECT VALUE" if the value is not the one last written.
  void report(std::string_view subject, const std::string& value);
  void report(const Session& session);
  /// The middle of each, in pixels.
  void report(const std::vector<Control>& controls, float pixels_per_unit);

  /// Which of them are there now.
  void list(const std::vector<Control>& controls);

 private:
  bool on_;
  std::map<std::string, std::string, std::less<>> written_;
};

}  // namespace wardsim
