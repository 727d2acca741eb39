#include "view/ui/canvas.h"

#include <algorithm>
#include <cmath>
#include <string>

#include <imgui.h>

namespace wardsim {
namespace {

constexpr float kLeading = 1.14f;

ImU32 packed(Colour colour) {
  const auto alpha = static_cast<ImU32>(std::lround(std::clamp(colour.alpha, 0.f, 1.f) * 255));
  return IM_COL32(colour.rgb >> 16, (colour.rgb >> 8) & 0xff, colour.rgb & 0xff, alpha);
}

ImVec2 in_pixels(Vec2 point, float scale) { return {point.x * scale, point.y * scale}; }

/// On whole pixels, so that edges are crisp at any scale.
ImVec2 snapped(Vec2 point, float scale) { return {std::round(point.x * scale), std::round(point.y * scale)}; }

ImDrawList* open_screen_window() {
  ImGui::GetStyle().CircleTessellationMaxError = 0.12f;
  ImGui::GetStyle().WindowPadding = {0, 0};
  ImGui::GetStyle().WindowBorderSize = 0;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("screen", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse);
  return ImGui::GetWindowDrawList();
}

}  // namespace

Canvas::Canvas(Fonts& fonts)
    : fonts_(fonts),
      scale_(fonts.scale()),
      bounds_{0, 0, std::max<float>(ImGui::GetIO().DisplaySize.x / scale_, kCanvasUnits.width),
              std::max<float>(ImGui::GetIO().DisplaySize.y / scale_, kCanvasUnits.height)},
      list_(open_screen_window()) {}

Canvas::~Canvas() { ImGui::End(); }

void Canvas::fill(const Rect& rect, Colour colour, float radius) {
  const ImVec2 low = snapped(rect.corner(), scale_);
  const ImVec2 high = snapped(rect.corner() + rect.size(), scale_);
  // A hairline keeps one pixel in the smallest window.
  list_->AddRectFilled(low, {high.x, std::max(high.y, low.y + 1)}, packed(colour), radius * scale_);
}

void Canvas::cover(const Rect& rect, Colour colour, float radius) {
  fill(rect, colour, radius);
  // Clear of the rounded corners, and of what stretching a reduced scene smears.
  const Rect inside = rect.inset(0.3f * radius + 5);
  const auto share = [&](Vec2 point) { return glm::clamp(point / bounds_.size(), 0.f, 1.f); };
  covered_.push_back({share(inside.corner()), share(inside.corner() + inside.size())});
}

void Canvas::outline(const Rect& rect, Colour colour, float radius, float thickness) {
  const float pixels = std::max(1.f, std::round(thickness * scale_));
  const ImVec2 low = snapped(rect.corner(), scale_);
  const ImVec2 high = snapped(rect.corner() + rect.size(), scale_);
  const float half = pixels / 2;
  list_->PathRect({low.x + half, low.y + half}, {high.x - half, high.y - half}, radius * scale_ - half);
  list_->PathStroke(packed(colour), ImDrawFlags_Closed, pixels);
}

void Canvas::disc(Vec2 centre, float radius, Colour colour) {
  list_->AddCircleFilled(in_pixels(centre, scale_), radius * scale_, packed(colour));
}

void Canvas::ring(Vec2 centre, float radius, Colour colour, float thickness, float share) {
  if (share >= 1) {
    list_->AddCircle(in_pixels(centre, scale_), radius * scale_ + 0.5f, packed(colour), 0,
                     thickness * scale_);
  } else if (share > 0) {
    list_->PathArcTo(in_pixels(centre, scale_), radius * scale_, -kPi / 2, (2 * share - 0.5f) * kPi);
    list_->PathStroke(packed(colour), ImDrawFlags_None, thickness * scale_);
  }
}

void Canvas::line(Vec2 from, Vec2 to, Colour colour, float thickness) {
  stroke(std::array{from, to}, colour, thickness);
}

void Canvas::stroke(std::span<const Vec2> points, Colour colour, float thickness) {
  for (const Vec2 point : points) list_->PathLineTo(in_pixels(point, scale_));
  list_->PathStroke(packed(colour), ImDrawFlags_None, thickness * scale_);
}

void Canvas::fill_convex(std::span<const Vec2> points, Colour colour) {
  // ImGui smooths the edge outwards only if the points run clockwise on screen.
  const bool clockwise = signed_area(points) > 0;
  for (std::size_t i = 0; i < points.size(); ++i)
    list_->PathLineTo(in_pixels(points[clockwise ? i : points.size() - 1 - i], scale_));
  list_->PathFillConvex(packed(colour));
}

void Canvas::fill_triangles(std::span<const Vec2> points, Colour colour) {
  const int count = static_cast<int>(points.size());
  list_->PrimReserve(count, count);
  for (const Vec2 point : points)
    list_->PrimVtx(in_pixels(point, scale_), ImGui::GetFontTexUvWhitePixel(), packed(colour));
}

void Canvas::clipped(const Rect& rect, const std::function<void()>& draw) const {
  ImGui::PushClipRect(snapped(rect.corner(), scale_), snapped(rect.corner() + rect.size(), scale_), true);
  draw();
  ImGui::PopClipRect();
}

float Canvas::line_height(Type type) const { return fonts_[type].FontSize * kLeading / scale_; }

float Canvas::width_of(std::string_view text, Type type) const {
  if (text.empty()) return 0;
  const ImFont& font = fonts_[type];
  return font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x / scale_;
}

std::vector<std::string_view> Canvas::wrapped(std::string_view text, Type type, float width) const {
  const ImFont& font = fonts_[type];
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const char* end = nullptr;
    font.CalcTextSizeA(font.FontSize, std::max(width * scale_, 2 * font.FontSize), 0, text.data(),
                       text.data() + text.size(), &end);
    std::size_t length = end - text.data();
    if (const std::size_t space = text.rfind(' ', length); length < text.size() && space < text.size())
      length = space;
    length = std::min(length, text.find('\n'));
    lines.push_back(text.substr(0, length));
    text.remove_prefix(std::min(text.find_first_not_of(" \n", length), text.size()));
  }
  return lines;
}

float Canvas::height_of(std::string_view text, Type type, float width) const {
  return wrapped(text, type, width).size() * line_height(type);
}

void Canvas::label(const Rect& rect, std::string_view text, TextStyle style, Align align) {
  if (text.empty()) return;
  const float across = (rect.width + 1) / std::max(width_of(text, style.type), 1.f);
  const float down = (rect.height + 3) * scale_ / fonts_[style.type].FontSize;
  draw_line(rect, text, style, align, std::clamp(std::min(across, down), least_share(style.type), 1.f));
}

void Canvas::draw_line(const Rect& rect, std::string_view text, TextStyle style, Align align, float share) {
  if (text.empty()) return;
  fonts_.want(text);
  const ImFont& font = fonts_[style.type];
  const float size = font.FontSize * share;
  std::string shortened;
  if (width_of(text, style.type) * share > rect.width + 1.5f) {
    const char* end = nullptr;
    font.CalcTextSizeA(size, (rect.width - width_of("…", style.type) * share) * scale_, 0, text.data(),
                       text.data() + text.size(), &end);
    shortened = std::string(text.substr(0, end - text.data())) + "…";
    text = shortened;
  }
  const float spare = rect.width - width_of(text, style.type) * share;
  const Vec2 corner{rect.x + spare * static_cast<float>(align) / 2, rect.centre().y - size / scale_ / 2};
  list_->AddText(&font, size, snapped(corner, scale_), packed(style.colour), text.data(),
                 text.data() + text.size());
}

void Canvas::paragraph(Rect& area, std::string_view text, TextStyle style, float gap, Align align) {
  const float least = least_share(style.type);
  float share = 1;
  // An area with no height is a list that grows.
  while (share > least && area.height > 0 &&
         height_of(text, style.type, area.width / share) * share > area.height + 1)
    share = std::max(share - 0.05f, least);
  for (const std::string_view line : wrapped(text, style.type, area.width / share))
    draw_line(area.cut_top(line_height(style.type) * share), line, style, align, share);
  area.cut_top(gap);
}

Pointing Canvas::pointing(std::string_view id, const Rect& rect) const {
  if (rect.width <= 0 || rect.height <= 0) return {};
  ImGui::SetCursorScreenPos(snapped(rect.corner(), scale_));
  const bool clicked = ImGui::InvisibleButton(std::string(id).c_str(), in_pixels(rect.size(), scale_));
  return {ImGui::IsItemHovered(), ImGui::IsItemActive(), clicked};
}

Vec2 Canvas::pointer() const { return Vec2(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y) / scale_; }

}  // namespace wardsim
