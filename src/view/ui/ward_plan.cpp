#include "view/ui/ward_plan.h"

#include <algorithm>
#include <cmath>

namespace wardsim {
namespace {

constexpr Colour kOpenFloor{0xffffff};
constexpr Colour kPatientFloor{0xd6e9ea};
constexpr Colour kServiceFloor{0xe6e4df};
constexpr Colour kLitFloor{0xffdf8a};
constexpr Colour kWallInk{0x647c83};
constexpr Colour kBedInk{0x7baab8};

/// Triangles that fill an outline, concave or not: it is cut into slabs at the height of each corner.
std::vector<Vec2> slabs_of(const Polygon& outline) {
  std::vector<float> levels;
  for (const Vec2 corner : outline) levels.push_back(corner.y);
  std::ranges::sort(levels);
  std::vector<Vec2> points;
  for (std::size_t level = 0; level + 1 < levels.size(); ++level) {
    const float low = levels[level];
    const float high = levels[level + 1];
    std::vector<Segment> sides;
    for (std::size_t i = 0; i < outline.size() && low < high; ++i) {
      const Segment edge = edge_of(outline, i);
      if (std::min(edge.a.y, edge.b.y) > low || std::max(edge.a.y, edge.b.y) < high) continue;
      const auto at = [&](float y) {
        return Vec2(std::lerp(edge.a.x, edge.b.x, (y - edge.a.y) / (edge.b.y - edge.a.y)), y);
      };
      sides.push_back({at(low), at(high)});
    }
    std::ranges::sort(sides, {}, [](const Segment& side) { return side.middle().x; });
    for (std::size_t i = 0; i + 1 < sides.size(); i += 2)
      points.insert(points.end(),
                    {sides[i].a, sides[i + 1].a, sides[i + 1].b, sides[i].a, sides[i + 1].b, sides[i].b});
  }
  return points;
}

}  // namespace

WardPlan::WardPlan(const Ward& ward) : ward_(ward) {
  Polygon corners;
  for (const Room& room : ward.rooms) {
    corners.insert(corners.end(), room.outline.begin(), room.outline.end());
    triangles_.add(slabs_of(room.outline));
  }
  bounds_ = bounds_of(corners);
}

Vec2 WardPlan::size_within(Vec2 limit) const {
  const Vec2 extent = bounds_.high - bounds_.low;
  return extent * std::min(limit.x / extent.x, limit.y / extent.y);
}

PlanFrame WardPlan::frame_in(const Rect& area) const {
  const Rect rect = Rect::around(area.centre(), size_within(area.size()));
  const float scale = rect.width / (bounds_.high.x - bounds_.low.x);
  return {scale, {rect.x - bounds_.low.x * scale, rect.y + bounds_.high.y * scale}};
}

void WardPlan::draw(Canvas& canvas, const PlanFrame& frame, std::span<const RoomId> lit) const {
  draw_rooms(canvas, frame, lit);
  draw_beds(canvas, frame);
}

void WardPlan::draw_rooms(Canvas& canvas, const PlanFrame& frame, std::span<const RoomId> lit) const {
  std::vector<Vec2> points;
  for (const RoomId id : ward_.rooms.ids()) {
    const RoomUse use = ward_.rooms[id].use;
    points = triangles_[id];
    std::ranges::transform(points, points.begin(), frame);
    canvas.fill_triangles(points, std::ranges::count(lit, id) > 0 ? kLitFloor
                                  : is_open_area(use)             ? kOpenFloor
                                  : use == RoomUse::Patient       ? kPatientFloor
                                                                  : kServiceFloor);
  }
  const float thickness = std::max(1.f, kWallThicknessM * frame.scale);
  for (const Segment& wall : ward_.walls) {
    if (wall.length() * frame.scale < 1.5f) continue;
    const Vec2 inwards = -left_of(wall.direction()) * (kWallThicknessM / 2);
    canvas.line(frame(wall.a + inwards), frame(wall.b + inwards), kWallInk, thickness);
  }
  for (const RoomId id : lit) {
    points = ward_.rooms[id].outline;
    points.push_back(points.front());
    std::ranges::transform(points, points.begin(), frame);
    canvas.stroke(points, kInk, thickness + 0.6f);
  }
}

void WardPlan::draw_beds(Canvas& canvas, const PlanFrame& frame) const {
  for (const Zone& zone : ward_.zones) draw_map_bed(canvas, frame, ward_.fixtures[zone.bed].placement, false);
}

void WardPlan::draw_names(Canvas& canvas, const PlanFrame& frame) const {
  std::vector<Rect> taken;
  for (const Room& room : ward_.rooms) {
    if (room.use == RoomUse::Corridor) continue;
    const Bounds box = bounds_of(room.outline);
    Vec2 place = (box.low + box.high) * 0.5f;
    // By the door, which no bed is.
    if (room.use == RoomUse::Patient) {
      const Doorway& door = ward_.doorways[*room.door];
      const Vec2 along = door.span.direction();
      place = door.span.middle() + door.inward() * (1 + 0.6f * std::abs(door.inward().x)) +
              along * (0.7f * glm::dot(place - door.span.middle(), along));
    }
    const float room_width = (box.high.x - box.low.x) * frame.scale + 10;
    if (room_width <= 30) continue;
    // Better over the wall than broken inside a word.
    const float width =
        std::max(room_width, canvas.width_of(room.label.substr(0, room.label.find(' ')), Type::Tiny) + 2);
    Rect rect = Rect::around(frame(place), {width, canvas.height_of(room.label, Type::Tiny, width)});
    // Where names would run together, every other one is more use.
    const Vec2 inked{std::min(canvas.width_of(room.label, Type::Tiny), width) + 3, rect.height - 4};
    const auto touches = [&](const Rect& other) {
      return other.inset(-inked.x / 2, -inked.y / 2).contains(rect.centre());
    };
    if (std::ranges::any_of(taken, touches)) continue;
    taken.push_back(Rect::around(rect.centre(), inked));
    canvas.paragraph(rect, room.label, {Type::Tiny}, 0, Align::Centre);
  }
  // Where there are beds, the points of interest are too many, and no use to an observer.
  if (!ward_.zones.empty()) return;
  for (const PointOfInterest& point : ward_.points)
    if (point.fixture)
      canvas.label(Rect::around(frame(ward_.fixtures[*point.fixture].placement.position), {110, 16}),
                   point.name, {Type::Tiny, kMuted}, Align::Centre);
}

void draw_map_bed(Canvas& canvas, Vec2 head, Vec2 foot, bool occupied) {
  const float length = glm::distance(head, foot);
  canvas.line(head, foot, kBedInk, length * 0.46f);
  if (occupied && length > 14) canvas.disc(glm::mix(head, foot, 0.22f), length * 0.14f, kPaper);
}

void draw_map_bed(Canvas& canvas, const PlanFrame& frame, const Placement& bed, bool occupied) {
  draw_map_bed(canvas, frame(bed.apply(Vec2(0.1f, 0))), frame(bed.apply(Vec2(2.2f, 0))), occupied);
}

}  // namespace wardsim
