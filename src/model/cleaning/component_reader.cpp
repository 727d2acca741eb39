#include "model/cleaning/component_reader.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "base/names.h"
#include "base/text.h"
#include "model/cleaning/shape_reader.h"

namespace wardsim::cleaning {
namespace {

constexpr std::size_t kMostAreas = 20;
constexpr float kDefaultToleranceM = 0.04f;
constexpr float kLeastToleranceM = 0.005f;
constexpr int kChecksAcross = 12;
constexpr int kChecksAlong = 24;

std::string place_text(Vec3 point) { return fmt::format("{:.3f} {:.3f} {:.3f}", point.x, point.y, point.z); }

Quad read_quad(const XmlElement& element) {
  element.allow({"size", "corners", "at", "yaw", "pitch", "roll"});
  if (element.has("size") == element.has("corners"))
    element.refuse("<quad> needs either 'size' or 'corners'");
  Quad quad;
  if (element.has("size")) {
    const Vec2 half = read_pairs(element, "size", 1, 1).front() / 2.f;
    if (half.x <= 0 || half.y <= 0) element.refuse("each number of 'size' must be above 0");
    quad.corners = {-half, {half.x, -half.y}, half, {-half.x, half.y}};
  } else {
    std::ranges::copy(read_pairs(element, "corners", 4, 4), quad.corners.begin());
  }
  for (std::size_t i = 0; i < quad.corners.size(); ++i) {
    const Segment edge = edge_of(quad.corners, i);
    if (cross(edge.b - edge.a, edge_of(quad.corners, (i + 1) % 4).b - edge.b) < 1e-6f)
      element.refuse("its corners must go anticlockwise round a convex quadrilateral");
  }
  return quad;
}

Surface read_surface(const XmlElement& element, const Frame& outer) {
  const Frame frame = read_frame(element, outer);
  if (element.name() == "quad") return {read_quad(element), frame};
  const float radius_m = read_size_m(element, "radius");
  if (element.name() == "circle") {
    element.allow({"radius", "at", "yaw", "pitch", "roll"});
    return {Circle{radius_m}, frame};
  }
  element.allow({"radius", "width", "at", "yaw", "pitch", "roll"});
  return {Band{radius_m, std::asin(element.number_in("width", 0.001f, 2 * radius_m) / (2 * radius_m))},
          frame};
}

void read_sweep(const XmlElement& element, Area& area, float radius_m) {
  const float from_deg = element.number_in("from", -720, 720);
  const float sweep_deg = element.number_in("to", -720, 720) - from_deg;
  if (std::abs(sweep_deg) > 360) element.refuse("'from' and 'to' are more than a full turn apart");
  area.sweep_rad = glm::radians(sweep_deg);
  area.start = area.centre + Vec3(radius_m * direction_of(glm::radians(from_deg)), 0);
  area.end = area.point_along(1);
}

Vec3 read_flat_point(const XmlElement& element, const char* attribute) {
  return {read_pairs(element, attribute, 1, 1).front(), 0};
}

/// On a band, its two numbers are degrees round and across.
Vec3 read_spot(const XmlElement& element, const Band* band) {
  if (band == nullptr) return element.has("at") ? read_flat_point(element, "at") : Vec3(0);
  const Vec2 at_rad = glm::radians(element.vec2("at", Vec2(0)));
  return on_sphere(band->radius_m, at_rad.x, at_rad.y);
}

void read_curve(const XmlElement& element, const Band& band, Area& area) {
  element.allow({"name", "tolerance", "angle-tolerance", "from", "to", "across"});
  const Vec3 first = on_sphere(band.radius_m, 0, glm::radians(element.number_in("across", -85, 85, 0)));
  area.centre = {0, 0, first.z};
  read_sweep(element, area, first.x);
  area.tolerance_rad = element.has("angle-tolerance")
                           ? glm::radians(element.number_in("angle-tolerance", 0.1f, 90))
                           : area.tolerance_m / band.radius_m;
}

Area read_area(const XmlElement& element, AreaKind kind, const Surface& surface) {
  const auto* band = std::get_if<Band>(&surface.form);
  if (kind != AreaKind::Point && (kind == AreaKind::Curve) != (band != nullptr))
    element.refuse(
        "a <band> takes <curve> and <point>; a <quad> or <circle> takes <segment>, <arc> and <point>");
  Area area{.kind = kind,
            .name = element.text("name", element.name()),
            .tolerance_m = element.number_in("tolerance", kLeastToleranceM, 1, kDefaultToleranceM)};
  switch (kind) {
    case AreaKind::Point:
      element.allow({"name", "tolerance", "at"});
      area.start = area.end = read_spot(element, band);
      return area;
    case AreaKind::Segment:
      element.allow({"name", "tolerance", "from", "to"});
      area.start = read_flat_point(element, "from");
      area.end = read_flat_point(element, "to");
      break;
    case AreaKind::Arc:
      element.allow({"name", "tolerance", "centre", "radius", "from", "to"});
      if (element.has("centre")) area.centre = read_flat_point(element, "centre");
      read_sweep(element, area, read_size_m(element, "radius"));
      if (element.number("radius") <= area.tolerance_m)
        element.refuse("its radius must be more than its tolerance");
      break;
    case AreaKind::Curve:
      read_curve(element, *band, area);
  }
  if (area.length_m() <= area.tolerance_m)
    element.refuse("it is no longer than its tolerance; lengthen it, or make it a <point>");
  return area;
}

void check_on_shapes(const XmlElement& element, const Surface& surface, std::span<const Shape> shapes) {
  for (int u = 0; u <= kChecksAcross; ++u) {
    for (int v = 0; v <= kChecksAcross; ++v) {
      const Vec3 point = surface.point_at(Vec2(u, v) / static_cast<float>(kChecksAcross));
      if (!surface.holds(point, 1e-4f)) continue;
      float gap_m = std::numeric_limits<float>::max();
      for (const Shape& shape : shapes) gap_m = std::min(gap_m, std::abs(signed_distance_m(shape, point)));
      if (gap_m > kSkinM)
        element.refuse(
            fmt::format("this must lie on a shape, within {:.0f} mm, but its point {} is {:.0f} mm from any",
                        1000 * kSkinM, place_text(point), 1000 * gap_m));
    }
  }
}

void check_exposed(const XmlElement& element, const Area& area, const Surface& surface,
                   std::span<const Shape> shapes) {
  for (int i = 0; i <= kChecksAlong; ++i) {
    const Vec3 point = surface.frame.point(area.point_along(static_cast<float>(i) / kChecksAlong));
    if (!surface.holds(point, 1e-4f)) element.refuse("this area goes off the edge of its component");
    const Vec3 above = point + surface.normal_at(point) * (kReliefM + 1e-3f);
    if (std::ranges::any_of(shapes, [&](const Shape& shape) { return signed_distance_m(shape, above) < 0; }))
      element.refuse(fmt::format("a shape covers this area at {}; does its component face the right way?",
                                 place_text(point)));
  }
}

}  // namespace

Component read_component(const XmlElement& element, const Frame& outer, std::span<const Shape> shapes) {
  element.allow({"id", "name", "hint", "electronic"},
                {"quad", "circle", "band", "point", "segment", "arc", "curve"});
  const std::vector<XmlElement> children = element.children();
  const auto is_form = [](const XmlElement& child) { return is_listed(child.name(), "quad circle band"); };
  if (std::ranges::count_if(children, is_form) != 1)
    element.refuse("a component needs exactly one <quad>, <circle> or <band>");
  if (children.size() == 1 || children.size() > kMostAreas + 1)
    element.refuse(fmt::format("a component needs 1 to {} sensitive areas", kMostAreas));

  const XmlElement& form = *std::ranges::find_if(children, is_form);
  Component component{.id = element.text("id"),
                      .name = element.text("name", element.text("id")),
                      .hint = element.text("hint", ""),
                      .surface = read_surface(form, outer)};
  check_on_shapes(form, component.surface, shapes);
  for (const XmlElement& child : children) {
    if (is_form(child)) continue;
    const auto kind = *value_named<AreaKind>(kAreaKindNames, child.name());
    component.areas.push_back(read_area(child, kind, component.surface));
    check_exposed(child, component.areas.back(), component.surface, shapes);
  }
  return component;
}

}  // namespace wardsim::cleaning
