// Drawing shapes and text for one frame, in units that scale with the window. Text is never a format string.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "view/ui/fonts.h"
#include "view/ui/rect.h"
#include "view/ui/theme.h"

struct ImDrawList;

namespace wardsim {

enum class Align { Left, Centre, Right };

/// What the pointer is doing to an area.
struct Pointing {
  bool over = false;
  bool held = false;
  bool clicked = false;
};

/// An ImGui window that covers the screen. Make one a frame, after Window::begin_interface().
class Canvas {
 public:
  explicit Canvas(Fonts& fonts);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  /// At least kCanvasUnits.
  Rect bounds() const { return bounds_; }
  float pixels_per_unit() const { return scale_; }

  void fill(const Rect& rect, Colour colour, float radius = 0);
  /// fill() for a large, opaque panel, behind which the scene need not be drawn.
  void cover(const Rect& rect, Colour colour, float radius = 0);
  /// The insides of those panels, in shares of the window.
  const std::vector<Bounds>& covered() const { return covered_; }
  /// Inside the rectangle's edge.
  void outline(const Rect& rect, Colour colour, float radius, float thickness = 1);
  void disc(Vec2 centre, float radius, Colour colour);
  /// Clockwise from the top, over `share` of a turn.
  void ring(Vec2 centre, float radius, Colour colour, float thickness, float share = 1);
  void line(Vec2 from, Vec2 to, Colour colour, float thickness);
  void stroke(std::span<const Vec2> points, Colour colour, float thickness);
  void fill_convex(std::span<const Vec2> points, Colour colour);
  /// Three points each, with hard edges, so that neighbours meet without a seam.
  void fill_triangles(std::span<const Vec2> points, Colour colour);
  void clipped(const Rect& rect, const std::function<void()>& draw) const;

  float width_of(std::string_view text, Type type) const;
  float height_of(std::string_view text, Type type, float width) const;
  /// One line, in the middle of the rectangle's height, cut short with an ellipsis if it does not fit.
  /// Text that the user has enlarged first shrinks back as far as it must; so does a paragraph.
  void label(const Rect& rect, std::string_view text, TextStyle style, Align align = Align::Left);
  /// Wraps the text at the top of `area`, and cuts it and `gap` off.
  void paragraph(Rect& area, std::string_view text, TextStyle style, float gap = 0,
                 Align align = Align::Left);

  /// Where areas overlap, the one asked about first wins.
  Pointing pointing(std::string_view id, const Rect& rect) const;
  Vec2 pointer() const;

 private:
  std::vector<std::string_view> wrapped(std::string_view text, Type type, float width) const;
  float line_height(Type type) const;
  /// `share` is of the type's size.
  void draw_line(const Rect& rect, std::string_view text, TextStyle style, Align align, float share);
  float least_share(Type type) const { return type <= Type::Title ? 1 : 1 / fonts_.text_size(); }

  Fonts& fonts_;
  float scale_;
  Rect bounds_;
  ImDrawList* list_;
  std::vector<Bounds> covered_;
};

}  // namespace wardsim
