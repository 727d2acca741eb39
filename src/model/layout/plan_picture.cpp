#include "model/layout/plan_picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "base/csv.h"
#include "base/page/svg.h"
#include "model/floor/region.h"

namespace wardsim {
namespace {

constexpr float kPlanMarginM = 2;
constexpr float kLeastNamedCorridorM2 = 20;
constexpr double kPlanKeyPx = 56;
constexpr float kLeastPlanWidthPx = 1100;
/// By RoomUse.
constexpr std::array kUseColours{"#dcebf7", "#e6e3dc", "#e9e0f0", "#e1f0dc", "#ffffff", "#fbf0d3"};
/// By WaypointKind.
constexpr std::array kWaypointColours{"#0072b2", "#009e73", "#0072b2", "#e69f00", "#9aa7ab"};
constexpr const char* kOutOfReachColour = "#c62f26";

class PlanPainter {
 public:
  explicit PlanPainter(const WardSurvey& survey) : survey_(&survey), ward_(&survey.ward) {
    Polygon corners;
    for (const Room& room : ward_->rooms)
      corners.insert(corners.end(), room.outline.begin(), room.outline.end());
    const auto [low, high] = bounds_of(corners);
    top_left_ = Vec2(low.x - kPlanMarginM, high.y + kPlanMarginM);
    size_m_ = high - low + 2 * kPlanMarginM;
    px_per_m_ = std::max(24.f, std::min(kLeastPlanWidthPx / size_m_.x, 60.f));
  }

  std::string paint() const {
    return svg::picture(ward_->name, std::max(size_m_.x * px_per_m_, kLeastPlanWidthPx),
                        size_m_.y * px_per_m_ + kPlanKeyPx,
                        grid() + rooms() + fixtures() + graph() + names() + problems() + key())
               .markup() +
           '\n';
  }

 private:
  ChartPoint on_page(Vec2 point) const {
    return {(point.x - top_left_.x) * px_per_m_, (top_left_.y - point.y) * px_per_m_};
  }

  std::string path_through(std::span<const Vec2> points) const {
    std::string path;
    for (const Vec2 point : points)
      path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', on_page(point).x, on_page(point).y);
    return path;
  }

  Html shape(const Polygon& outline, const char* fill, const char* stroke, float stroke_px,
             const Html& title = {}) const {
    return tag("path",
               {{"d", path_through(outline) + 'Z'},
                {"fill", fill},
                {"stroke", stroke},
                {"stroke-width", csv_number(stroke_px, 1)}},
               title.empty() ? title : tag("title", title));
  }

  static Html dot(ChartPoint at, double radius_px, const char* colour, const Html& content = {}) {
    return tag("circle",
               {{"cx", csv_number(at.x, 1)},
                {"cy", csv_number(at.y, 1)},
                {"r", csv_number(radius_px, 1)},
                {"fill", colour}},
               content);
  }

  /// Lines every 5 m, numbered as the ward's file counts.
  Html grid() const {
    constexpr int kStepM = 5;
    const Vec2 low(top_left_.x, top_left_.y - size_m_.y);
    const glm::ivec2 first = glm::ivec2(glm::ceil((low + 1.f) / static_cast<float>(kStepM))) * kStepM;
    Html all;
    for (int x = first.x; x < static_cast<int>(low.x + size_m_.x); x += kStepM)
      all += svg::segment({on_page({x, 0}).x, 20}, on_page({x, low.y}), svg::kGridColour) +
             svg::label({on_page({x, 0}).x, 10}, std::to_string(x));
    for (int y = first.y; y < static_cast<int>(top_left_.y); y += kStepM)
      all += svg::segment({30, on_page({0, y}).y}, on_page({low.x + size_m_.x, y}), svg::kGridColour) +
             svg::label({26, on_page({0, y}).y}, std::to_string(y), "end");
    return all;
  }

  Html rooms() const {
    Html all;
    for (const Room& room : ward_->rooms)
      all += shape(room.outline, "none", "#39474f", 2 * kWallThicknessM * px_per_m_);
    for (const Room& room : ward_->rooms) {
      const char* colour = kUseColours[static_cast<std::size_t>(room.use)];
      all += shape(room.outline, colour, colour, 0.6f, room.name);
      for (const Opening& gap : ward_->types[room.type].openings) {
        if (gap.kind == OpeningKind::Join) continue;
        const Segment edge = edge_of(room.outline, gap.edge);
        const Segment span{edge.a + edge.direction() * gap.from_m, edge.a + edge.direction() * gap.to_m};
        const char* fill = gap.kind == OpeningKind::Door   ? "#ffffff"
                           : gap.kind == OpeningKind::Exit ? "#57c48a"
                                                           : "#8fd0f2";
        all += shape(band_along(span, -kWallThicknessM - 0.01f, 0), fill, "none", 0);
      }
    }
    return all;
  }

  Html fixtures() const {
    constexpr Solid kOnTheWall{{-0.12, 0, 0}, {0.12, 0, 0.1}};
    Html all;
    for (const Fixture& fixture : ward_->fixtures) {
      const FixtureKind& kind = ward_->kinds[fixture.kind];
      for (const Solid& solid : kind.solids)
        all += shape(footprint_of(solid, fixture.placement), "#b9c4c9", "#6c7b82", 0.8f, kind.name);
      if (kind.solids.empty() && !kind.stances.empty())
        all += shape(footprint_of(kOnTheWall, fixture.placement), "#7b4fa3", "none", 0, kind.name);
    }
    return all;
  }

  Html graph() const {
    const WaypointGraph& graph = ward_->graph;
    // Long links run side by side in their hundreds, and would hide a corridor.
    constexpr float kLongM = 6;
    std::string short_links;
    std::string long_links;
    for (const auto [a, b] : graph.links) {
      const std::array ends{graph.waypoints[a].position, graph.waypoints[b].position};
      (glm::distance(ends[0], ends[1]) < kLongM ? short_links : long_links) += path_through(ends);
    }
    const auto lines = [](const std::string& path, const char* opacity) {
      return tag("path", {{"d", path},
                          {"fill", "none"},
                          {"stroke", "#0072b2"},
                          {"stroke-width", "0.3"},
                          {"opacity", opacity}});
    };
    Html all = lines(long_links, "0.12") + lines(short_links, "0.3");
    for (const Waypoint& waypoint : graph.waypoints)
      all += dot(on_page(waypoint.position), waypoint.kind == WaypointKind::Corner ? 1 : 3,
                 kWaypointColours[static_cast<std::size_t>(waypoint.kind)]);
    return all;
  }

  /// Each in the middle of the room, or of its widest part.
  Html names() const {
    Html all;
    for (const Room& room : ward_->rooms) {
      if (room.use == RoomUse::Corridor && signed_area(room.outline) < kLeastNamedCorridorM2) continue;
      const ChartPoint at = on_page(roomiest_point({room.outline}));
      const double half_px = svg::label_width(room.label) / 2 + 2;
      all += tag("g", {{"opacity", "0.8"}},
                 svg::box({at.x - half_px, at.y - 9}, {at.x + half_px, at.y + 9}, "#ffffff")) +
             svg::label(at, room.label, "middle", svg::kInkColour);
    }
    return all;
  }

  static Html cross_at(ChartPoint at, const Html& title = {}) {
    return dot(at, 9, kOutOfReachColour, title.empty() ? title : tag("title", title)) +
           svg::segment({at.x - 4, at.y - 4}, {at.x + 4, at.y + 4}, "#ffffff", 2) +
           svg::segment({at.x - 4, at.y + 4}, {at.x + 4, at.y - 4}, "#ffffff", 2);
  }

  Html problems() const {
    Polygon arrow{{0.5, 0}, {-0.35, 0.35}, {-0.15, 0}, {-0.35, -0.35}};
    for (Vec2& corner : arrow) corner = ward_->entrance.apply(corner);
    Html all = shape(arrow, "#14303a", "none", 0, "Entrance");
    for (const OutOfReach& place : survey_->out_of_reach)
      all += cross_at(on_page(place.position), place.diagnostic.text());
    return all;
  }

  Html key() const {
    ChartPoint at{30, size_m_.y * px_per_m_ + kPlanKeyPx / 2};
    Html all;
    const auto entry = [&](const Html& symbol, std::string_view words) {
      all += symbol + svg::label({at.x + 14, at.y}, words, "start");
      at.x += svg::label_width(words) + 34;
    };
    const auto swatch = [&](const char* colour) {
      return svg::box({at.x - 8, at.y - 3}, {at.x + 8, at.y + 3}, colour);
    };
    entry(dot(at, 4, kWaypointColours[0]), "Waypoint");
    entry(dot(at, 4, kWaypointColours[1]), "Doorway");
    entry(dot(at, 4, kWaypointColours[3]), "Place to stand");
    entry(swatch("#7b4fa3"), "Dispenser or chart");
    entry(swatch("#57c48a"), "Exit");
    entry(swatch("#8fd0f2"), "Window");
    entry(cross_at(at), "Out of reach");
    return all + svg::label(at, "The arrow is the entrance. Metres.", "start");
  }

  const WardSurvey* survey_;
  const Ward* ward_;
  Vec2 top_left_{0};
  Vec2 size_m_{0};
  float px_per_m_ = 1;
};

}  // namespace

std::string plan_svg(const WardSurvey& survey) { return PlanPainter(survey).paint(); }

}  // namespace wardsim
