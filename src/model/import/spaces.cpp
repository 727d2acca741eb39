#include "model/import/spaces.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/split.h"
#include "base/text.h"
#include "model/layout/room_words.h"

namespace wardsim::importing {
namespace {

constexpr float kLeastSpaceM2 = 1;
constexpr std::size_t kMostSpaces = 600;

std::vector<Space> spaces_between_walls(const Plan& plan, std::vector<Mark>& doors) {
  const Rings floor = free_floor(plan);
  Rings cuts;
  for (const Polygon& gap : doorway_gaps(floor)) {
    const Segment middle{(gap[0] + gap[1]) / 2.f, (gap[2] + gap[3]) / 2.f};
    doors.push_back({{middle.a, middle.b}});
    const Vec2 overrun = middle.direction() * 0.1f;
    cuts.push_back({gap[0] - overrun, gap[1] - overrun, gap[2] + overrun, gap[3] + overrun});
  }
  std::vector<Space> spaces;
  const Rings cut = without(floor, cuts);
  for (FloorPart& part : parts_of(shared(cut, without_slits(cut, 0.3f))))
    if (signed_area(part.outline) >= kLeastSpaceM2) spaces.push_back({std::move(part)});
  // As one reads, so that numbers given to them are easy to follow.
  std::ranges::stable_sort(spaces, {}, [](const Space& space) {
    const Bounds bounds = bounds_of(space.floor.outline);
    return std::pair(-std::lround((bounds.low.y + bounds.high.y) / 6), bounds.low.x);
  });
  return spaces;
}

/// Null if the figure can be a room.
const char* fault_of(const Figure& figure, const std::vector<FloorPart>& parts) {
  if (figure.points.size() < 4 && !figure.closed) return "is not a closed outline";
  if (parts.size() > 1) return "crosses itself";
  if (parts.empty() || signed_area(parts[0].outline) < kLeastSpaceM2)
    return "encloses less than a square metre";
  return nullptr;
}

void add_outlines(const Plan& plan, LayerRole role, std::vector<Space>& spaces, Notes& notes) {
  bool takes_holes = false;
  for (const Figure& figure : plan[role]) {
    if (figure.points.size() == 1) continue;
    Polygon ring = figure.points;
    if ((signed_area(ring) < 0) != figure.is_hole) std::ranges::reverse(ring);
    if (figure.is_hole) {
      if (takes_holes && figure.closed) spaces.back().floor.holes.push_back(ring);
      continue;
    }
    const std::vector<FloorPart> parts = parts_of({ring});
    const char* fault = fault_of(figure, parts);
    takes_holes = fault == nullptr;
    if (fault) {
      notes.push_back({plan.file, figure.line,
                       fmt::format("left out: the figure from {} {}", plan.where(ring[0]), fault)});
      continue;
    }
    if (!figure.closed)
      notes.push_back({plan.file, figure.line,
                       fmt::format("the outline from {} is open; its ends are joined", plan.where(ring[0]))});
    spaces.push_back({.floor = parts[0], .line = figure.line, .words = figure.text});
    if (role == LayerRole::Corridors) spaces.back().use = RoomUse::Corridor;
  }
}

/// Each is cut out of any larger one that it lies in. One drawn twice, or round all the others, is dropped.
void unnest(const Plan& plan, std::vector<Space>& spaces, Notes& notes) {
  const std::vector<Space> drawn = std::exchange(spaces, {});
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    const Rings own = rings_of(drawn[i].floor);
    Rings inner;
    for (std::size_t j = 0; j < drawn.size(); ++j) {
      const Rings other = rings_of(drawn[j].floor);
      const bool is_lesser = std::pair(area_m2(other), j) < std::pair(area_m2(own), i);
      if (is_lesser && area_m2(shared(own, other)) > area_m2(other) / 2) inner = united(inner, other);
    }
    std::vector<FloorPart> left =
        inner.empty() ? std::vector{drawn[i].floor} : parts_of(without_slits(without(own, inner), 0.7f));
    if (left.empty()) {
      notes.push_back({plan.file, drawn[i].line,
                       fmt::format("left out: the outline from {} has no floor that others do not cover",
                                   plan.where(own[0][0]))});
      continue;
    }
    spaces.push_back(drawn[i]);
    spaces.back().floor =
        std::ranges::max(left, {}, [](const FloorPart& part) { return signed_area(part.outline); });
  }
}

bool is_measurement(const std::string& line) {
  const std::string text = folded(line);
  return is_digit(text[0]) && std::ranges::any_of(std::array{"m2", "m²", "sqm", "sq m", "sf", "sq ft", "ft²"},
                                                  [&](const char* unit) { return text.ends_with(unit); });
}

/// The name is the first line with a number in it, or else the first.
void take_words(Space& space) {
  std::vector<std::string> lines;
  for (const std::string& line : words_of(space.words, "\n"))
    if (!folded(line).empty() && !is_measurement(line)) lines.emplace_back(trimmed(line));
  const auto numbered = std::ranges::find_if(lines, [](const std::string& line) {
    return std::ranges::any_of(line, is_digit) && !beds_from_words(line);
  });
  if (!lines.empty()) space.name = numbered == lines.end() ? lines.front() : *numbered;
  if (numbered != lines.end() && lines.size() > 1) lines.erase(numbered);
  space.words = fmt::format("{}", fmt::join(lines, " "));
  const std::optional<RoomUse> said = use_from_words(space.words);
  if (!space.use || said == RoomUse::Station) space.use = said;
}

}  // namespace

std::vector<Segment> edges_of(const Rings& region) {
  std::vector<Segment> edges;
  for (const Polygon& ring : region)
    for (std::size_t i = 0; i < ring.size(); ++i) edges.push_back(edge_of(ring, i));
  return edges;
}

Polygon simplified(Polygon ring, float tolerance_m) {
  while (ring.size() > 3) {
    std::vector<float> strays_m(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i)
      strays_m[i] =
          distance_to({ring[(i + ring.size() - 1) % ring.size()], ring[(i + 1) % ring.size()]}, ring[i]);
    const auto least = std::ranges::min_element(strays_m);
    if (*least >= tolerance_m) break;
    ring.erase(ring.begin() + (least - strays_m.begin()));
  }
  return ring;
}

std::optional<std::pair<std::size_t, float>> Building::behind(const Segment& span, float reach_m) const {
  const Vec2 out = -left_of(span.direction());
  const Segment ray{span.middle() - out * 0.02f, span.middle() + out * reach_m};
  std::optional<std::pair<std::size_t, float>> nearest;
  for (std::size_t i = 0; i < spaces.size(); ++i)
    for (const Segment& edge : edges_of(rings_of(spaces[i].floor))) {
      const std::optional<float> share =
          cross(edge.b - edge.a, out) > 0 ? intersection(ray, edge) : std::nullopt;
      if (!share) continue;
      const float gap_m = std::max(0.f, *share * ray.length() - 0.02f);
      if (!nearest || gap_m < nearest->second) nearest = {i, gap_m};
    }
  return nearest;
}

std::vector<Space> find_spaces(const Plan& plan, std::vector<Mark>& doors, Notes& notes) {
  std::vector<Space> spaces;
  const bool outlined = !plan[LayerRole::Rooms].empty() || !plan[LayerRole::Corridors].empty();
  if (outlined) {
    add_outlines(plan, LayerRole::Rooms, spaces, notes);
    add_outlines(plan, LayerRole::Corridors, spaces, notes);
  } else {
    spaces = spaces_between_walls(plan, doors);
  }
  if (spaces.empty())
    plan.refuse(
        outlined ? "the layer of rooms has no closed outlines; if its lines are walls, name it with --walls"
                 : "the walls enclose no floor");
  if (spaces.size() > kMostSpaces)
    throw Refusal({plan.file, 0,
                   fmt::format("it has {} rooms, and the limit is {}; save one ward alone", spaces.size(),
                               kMostSpaces)});
  if (outlined) unnest(plan, spaces, notes);
  return spaces;
}

void label_spaces(const Plan& plan, std::vector<Space>& spaces, Notes& notes) {
  std::vector<Figure> labels;
  for (const LayerRole role : {LayerRole::Labels, LayerRole::Rooms, LayerRole::Corridors})
    std::ranges::copy_if(plan[role], std::back_inserter(labels), [](const Figure& figure) {
      return figure.points.size() == 1 && !figure.text.empty();
    });
  std::ranges::stable_sort(labels, std::greater{}, [](const Figure& label) { return label.points[0].y; });
  for (const Figure& label : labels) {
    const auto holder = std::ranges::find_if(
        spaces, [&](const Space& space) { return is_within(rings_of(space.floor), label.points[0]); });
    if (holder == spaces.end())
      notes.push_back(
          {plan.file, label.line,
           fmt::format("the label {} at {} is in no room", cited(label.text), plan.where(label.points[0]))});
    else
      holder->words += '\n' + label.text;
  }
  for (Space& space : spaces) {
    take_words(space);
    space.title = fmt::format("{} at {}", space.name.empty() ? "the room" : cited(space.name),
                              plan.where(roomiest_point(rings_of(space.floor))));
  }
}

}  // namespace wardsim::importing
