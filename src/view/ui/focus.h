// Which control the keyboard would press.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "view/ui/rect.h"
#include "view/window/input.h"

namespace wardsim {

/// The keys that a control uses itself while it has the focus.
enum class Keeps { Nothing, LeftAndRight, Typing };

struct Control {
  std::string id;
  Rect rect;
  Keeps keeps = Keeps::Nothing;
};

class Focus {
 public:
  /// Tab goes through the last frame's controls in order, and an arrow to the nearest one that way.
  void begin_frame(const Input& input);
  /// Adds a control to this frame, and says whether it has the focus. With none chosen, the first that is
  /// `preferred` takes it.
  bool add(std::string_view id, const Rect& rect, bool preferred);
  /// A part of a control, which the focus never rests on but a script may want to click.
  void mention(std::string id, const Rect& rect) { parts_.push_back({std::move(id), rect}); }
  /// For the control added last.
  void keep(Keeps keys) { controls_.back().keeps = keys; }
  /// Empty if there is none.
  const std::string& current() const { return id_; }
  bool is_on(std::string_view id) const { return id_ == id; }
  void move_to(std::string_view id) { id_ = id; }
  void clear() { id_.clear(); }

  /// Whether a key has moved it in this frame.
  bool moved() const { return moved_; }
  /// Whether it is on a text field of this frame.
  bool is_typing() const;

  /// Where in its text the field `id` is being edited, in bytes. It starts at the end.
  std::size_t& caret(std::string_view id);

  /// Those added since begin_frame().
  const std::vector<Control>& controls() const { return controls_; }
  const std::vector<Control>& parts() const { return parts_; }

 private:
  void move_towards(const Rect& from, Vec2 direction);

  std::vector<Control> controls_;
  std::vector<Control> parts_;
  std::string id_;
  bool moved_ = false;
  std::string caret_owner_;
  std::size_t caret_ = 0;
};

}  // namespace wardsim
