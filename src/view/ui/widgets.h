// The controls that every screen is made of.
#pragma once

#include <string_view>

#include "view/settings/settings.h"
#include "view/ui/canvas.h"
#include "view/ui/focus.h"
#include "view/ui/screen_text.h"
#include "view/window/input.h"

namespace wardsim {

/// What a screen draws with, for one frame.
struct Ui {
  Canvas& canvas;
  const ScreenText& text;
  const Input& input;
  Focus& focus;
  Settings& settings;  ///< A change takes effect, and is saved, by itself.
  float dt_s = 0;

  /// Whether the key went down this frame. Holding it does not count again.
  bool pressed(Key key) const { return input.pressed == key && !input.repeated; }
  bool pressed(InputAction action) const { return input.action == action && !input.repeated; }
};

enum class Emphasis { Primary, Secondary, Quiet };

/// A control that the pointer or the keyboard can press. Draws only the ring that shows the focus.
Pointing focusable(Ui& ui, std::string_view id, const Rect& rect, float radius, bool preferred);

/// A control for the pointer alone, on a screen where the keyboard has shortcuts instead of a focus.
Pointing clickable(Ui& ui, std::string_view id, const Rect& rect);

/// Shows the line `id` of the screen text. The primary button has the focus at first.
bool button(Ui& ui, const Rect& rect, std::string_view id, Emphasis emphasis = Emphasis::Secondary);
/// The same, with other words.
bool button(Ui& ui, const Rect& rect, std::string_view id, std::string_view words,
            Emphasis emphasis = Emphasis::Secondary);

/// A white sheet in the middle of the screen. Returns the space inside its margins.
Rect dialog(Ui& ui, Vec2 size);

constexpr float kKeycapHeight = 24;

/// The name of a key, as on a keyboard; "←" and the other arrows are drawn.
void keycap(Canvas& canvas, const Rect& rect, std::string_view name);
/// Of a row of them, as keycaps() cuts it.
float keycaps_width(const Canvas& canvas, std::string_view names);
/// Cuts a keycap for each word of `names` from the left of `row`.
void keycaps(Canvas& canvas, Rect& row, std::string_view names);

}  // namespace wardsim
