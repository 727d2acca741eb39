#include "sim/crowd/trails.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "base/markup.h"

namespace wardsim {
namespace {

constexpr float kLongSidePixels = 1200;
constexpr float kMarginPixels = 24;
constexpr float kCaptionPixels = 40;
constexpr float kLeastWidthPixels = 760;
constexpr std::size_t kLongestTrail = 20'000;

/// From the plan to pixels, which run downwards.
struct Page {
  explicit Page(const Floor& floor) {
    Polygon corners;
    for (const FloorPart& part : floor.parts) std::ranges::copy(part.outline, std::back_inserter(corners));
    bounds = bounds_of(corners);
    const Vec2 size_m = bounds.high - bounds.low;
    pixels_per_m = kLongSidePixels / std::max(size_m.x, size_m.y);
    size = {std::max(size_m.x * pixels_per_m + 2 * kMarginPixels, kLeastWidthPixels),
            size_m.y * pixels_per_m + 2 * kMarginPixels + kCaptionPixels};
  }

  Vec2 at(Vec2 point) const {
    return Vec2(point.x - bounds.low.x, bounds.high.y - point.y) * pixels_per_m + kMarginPixels;
  }

  std::string points(std::span<const Vec2> line) const {
    std::string text;
    for (const Vec2 point : line)
      text += fmt::format("{}{:.1f},{:.1f}", text.empty() ? "" : " ", at(point).x, at(point).y);
    return text;
  }

  std::string dot(Vec2 centre, float radius_m, std::string_view style) const {
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}/>)", at(centre).x, at(centre).y,
                       std::max(radius_m * pixels_per_m, 1.5f), style);
  }

  Bounds bounds;
  float pixels_per_m = 1;
  Vec2 size{0};
};

std::string floor_path(const Floor& floor, const Page& page) {
  std::string rings;
  for (const FloorPart& part : floor.parts) {
    rings += fmt::format("M{}Z", page.points(part.outline));
    for (const Polygon& hole : part.holes) rings += fmt::format("M{}Z", page.points(hole));
  }
  return fmt::format(R"(<path d="{}" fill="#fff" fill-rule="evenodd" stroke="#39424e" stroke-width="1.5"/>)",
                     rings) +
         "\n";
}

std::string person_group(const CrowdRun& run, std::size_t person, std::span<const Vec2> trail,
                         const Page& page) {
  constexpr std::array<std::string_view, 6> kColours{"#0072b2", "#e69f00", "#009e73",
                                                     "#cc79a7", "#56b4e9", "#7a5195"};
  const CrowdMember& who = run.people()[person];
  const std::string_view colour = kColours[person % kColours.size()];
  const std::optional<double> arrived_s = run.arrived_s(person);
  std::string group = fmt::format(
      R"(<g stroke="{}"><title>{}: {}</title><polyline points="{}"/>)", colour, markup_text(who.name),
      arrived_s ? fmt::format("arrived at {:.1f} s", *arrived_s) : "did not arrive", page.points(trail));
  group += page.dot(who.start, who.radius_m, fmt::format(R"(fill="{}" fill-opacity=".3")", colour));
  group += arrived_s ? page.dot(trail.back(), 0, fmt::format(R"(fill="{}")", colour))
                     : page.dot(trail.back(), who.radius_m, R"(stroke="#d01c1c" stroke-width="3")");
  return group + "</g>\n";
}

std::string caption(const MappedFloor& map, const CrowdRun& run, const Page& page) {
  const float bar_m = std::pow(10.f, std::floor(std::log10(130 / page.pixels_per_m)));
  const float y = page.size.y - kCaptionPixels / 2 - 4;
  const glm::dvec2 corner = map.to_file(page.bounds.low);
  return fmt::format(R"(<path d="M{0},{1:.1f}h{2:.1f}" stroke="#39424e" stroke-width="3"/>
<g font-family="Inter, sans-serif" font-size="13" fill="#39424e">
<text x="{3:.1f}" y="{4:.1f}">{5:g} m</text>
<text x="{6:.1f}" y="{7:.1f}" text-anchor="end">{8} people, {9:.1f} s. Lower left corner at ({10:.2f} {11:.2f}).</text>
<text x="{6:.1f}" y="{12:.1f}" text-anchor="end">Disc: start. Dot: arrival. Red ring: did not arrive.</text>
</g>
)",
                     kMarginPixels, y, bar_m * page.pixels_per_m,
                     kMarginPixels + bar_m * page.pixels_per_m + 8, y + 4, bar_m, page.size.x - kMarginPixels,
                     y - 5, run.people().size(), to_seconds(run.tick()), corner.x, corner.y, y + 13);
}

}  // namespace

void Trails::follow(const CrowdRun& run) {
  constexpr float kStrayM = 0.004f;
  constexpr float kLongestPieceM = 1;
  trails_.resize(run.people().size());
  for (const std::size_t person : run.present()) {
    std::vector<Vec2>& trail = trails_[person];
    const Vec2 position = run.crowd().position(run.walker(person));
    if (trail.size() >= 2) {
      const Segment piece{trail[trail.size() - 2], position};
      const bool is_straight = piece.length() < kLongestPieceM && distance_to(piece, trail.back()) < kStrayM;
      if (is_straight || piece.length() < 0.1f || trail.size() == kLongestTrail) trail.pop_back();
    }
    trail.push_back(position);
  }
}

std::string Trails::svg(const MappedFloor& map, const CrowdRun& run) const {
  const Page page(map.floor);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}">
<rect width="100%" height="100%" fill="#e4e7eb"/>
)",
      page.size.x, page.size.y);
  svg += floor_path(map.floor, page);
  svg += R"(<g fill="none" stroke-opacity=".75" stroke-linejoin="round">)";
  for (std::size_t person = 0; person < trails_.size(); ++person)
    svg += person_group(run, person, trails_[person], page);
  return svg + "</g>\n" + caption(map, run, page) + "</svg>\n";
}

}  // namespace wardsim
