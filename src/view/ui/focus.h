// Which control the keyboard would press.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "view/ui/rect.h"
#include "view/window/input.h"

namespace wardsim {

struct Control {
  std::string id;
  Rect rect;
};

class Focus {
 public:
  /// Tab goes through the last frame's controls in order, and an arrow to the nearest one that way.
  void begin_frame(const Input& input);
  /// Adds a control to this frame, and says whether it has the focus. With none chosen, the first that is
  /// `preferred` takes it.
  bool add(std::string_view id, const Rect& rect, bool preferred);
  bool is_on(std::string_view id) const { return id_ == id; }
  void move_to(std::string_view id) { id_ = id; }
  void clear() { id_.clear(); }

  /// Those added since begin_frame().
  const std::vector<Control>& controls() const { return controls_; }

 private:
  void move_towards(const Rect& from, Vec2 direction);

  std::vector<Control> controls_;
  std::string id_;
};

}  // namespace wardsim
