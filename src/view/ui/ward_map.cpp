#include "view/ui/ward_map.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "view/ui/icons.h"
#include "view/ui/staff.h"

namespace wardsim {
namespace {

constexpr Colour kOpenFloor{0xffffff};
constexpr Colour kPatientFloor{0xd6e9ea};
constexpr Colour kServiceFloor{0xe6e4df};
constexpr Colour kVisitFloor{0xffdf8a};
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

void draw_you(Canvas& canvas, Vec2 centre, float heading_rad, float radius) {
  const Vec2 direction = direction_of(-heading_rad);
  canvas.disc(centre, radius + 1.5f, kPaper);
  canvas.disc(centre, radius, kRed);
  draw_needle(canvas, centre + direction * (radius * 0.1f), direction, radius * 0.75f, kPaper);
}

void draw_visit_mark(Canvas& canvas, Vec2 centre, float radius) {
  canvas.disc(centre, radius, kSignal);
  canvas.ring(centre, radius, kInk, 1.5f);
}

/// A bed, with a head on its pillow.
void draw_patient(Canvas& canvas, Vec2 head, Vec2 foot) {
  const float length = glm::distance(head, foot);
  canvas.line(head, foot, kBedInk, length * 0.46f);
  if (length > 14) canvas.disc(glm::mix(head, foot, 0.22f), length * 0.14f, kPaper);
}

void draw_map_legend(Ui& ui, Rect row) {
  const auto entry = [&](const std::string& words) {
    const Vec2 mark = row.cut_left(24, 6).centre();
    ui.canvas.label(row.cut_left(ui.canvas.width_of(words, Type::Small), 18), words, {Type::Small});
    return mark;
  };
  draw_you(ui.canvas, entry(ui.text("map.you")), kPi / 2, 10);
  for (const Role role : kJobRoles) draw_role_badge(ui, role, entry(ui.text.of("role", name_of(role))), 9);
  const Vec2 patient = entry(ui.text("map.patient"));
  draw_patient(ui.canvas, patient - Vec2(12, 0), patient + Vec2(12, 0));
  const Vec2 visit = entry(ui.text("map.visit"));
  draw_visit_mark(ui.canvas, visit, 11);
  ui.canvas.disc(visit, 6, kMuted);
}

}  // namespace

/// From the plan to the canvas, with north up.
struct WardMap::Frame {
  Frame(const Bounds& bounds, const Rect& rect)
      : scale(rect.width / (bounds.high.x - bounds.low.x)),
        origin(rect.x - bounds.low.x * scale, rect.y + bounds.high.y * scale) {}

  Vec2 operator()(Vec2 plan) const { return origin + Vec2(plan.x, -plan.y) * scale; }

  void draw_people(Ui& ui, const Session& session, float radius) const {
    for (const Figure& figure : session.snapshot().figures) {
      const Placement& at = figure.motion.placement;
      if (figure.motion.posture == Posture::Lying)
        draw_patient(ui.canvas, (*this)(at.apply(Vec2(0.1f, 0))), (*this)(at.apply(Vec2(2.2f, 0))));
    }
    for (const Figure& figure : session.snapshot().figures) {
      if (!is_staff(figure.role)) continue;
      const Vec2 centre = (*this)(figure.motion.placement.position);
      if (room_visited_by(session.world(), figure.id)) draw_visit_mark(ui.canvas, centre, radius * 1.3f + 2);
      draw_role_badge(ui, figure.role, centre, radius);
    }
    draw_you(ui.canvas, (*this)(to_plan(session.gaze().eye)), session.gaze().heading_rad, radius + 3);
  }

  float scale;
  Vec2 origin;
};

WardMap::WardMap(const Ward& ward) : ward_(ward) {
  Polygon corners;
  for (const Room& room : ward.rooms) {
    corners.insert(corners.end(), room.outline.begin(), room.outline.end());
    triangles_.add(slabs_of(room.outline));
  }
  bounds_ = bounds_of(corners);
}

Vec2 WardMap::size_within(Vec2 limit) const {
  const Vec2 extent = bounds_.high - bounds_.low;
  return extent * std::min(limit.x / extent.x, limit.y / extent.y);
}

void WardMap::draw_plan(Canvas& canvas, const Frame& frame, const Session& session) const {
  const std::vector<VisitUnderWay> visits = session.world().visits();
  std::vector<Vec2> points;
  for (const RoomId id : ward_.rooms.ids()) {
    const RoomUse use = ward_.rooms[id].use;
    points = triangles_[id];
    std::ranges::transform(points, points.begin(), frame);
    const bool visited = std::ranges::find(visits, id, &VisitUnderWay::room) != visits.end();
    canvas.fill_triangles(points, visited                   ? kVisitFloor
                                  : is_open_area(use)       ? kOpenFloor
                                  : use == RoomUse::Patient ? kPatientFloor
                                                            : kServiceFloor);
  }
  const float thickness = std::max(1.f, kWallThicknessM * frame.scale);
  for (const Segment& wall : ward_.walls) {
    if (wall.length() * frame.scale < 1.5f) continue;
    const Vec2 inwards = -left_of(wall.direction()) * (kWallThicknessM / 2);
    canvas.line(frame(wall.a + inwards), frame(wall.b + inwards), kWallInk, thickness);
  }
}

void WardMap::draw_room_names(Canvas& canvas, const Frame& frame) const {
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
    const float width = (box.high.x - box.low.x) * frame.scale + 10;
    Rect rect = Rect::around(frame(place), {width, canvas.height_of(room.label, Type::Tiny, width)});
    if (width > 30) canvas.paragraph(rect, room.label, {Type::Tiny}, 0, Align::Centre);
  }
}

bool WardMap::draw_small(Ui& ui, const Rect& area, const Session& session) const {
  const Vec2 size = size_within({236, 150}) + 20.f;
  const Rect card{area.x, area.bottom() - size.y, size.x, size.y};
  ui.canvas.cover(card, kMist, 12);
  ui.canvas.outline(card, kHairline, 12);
  const Frame frame(bounds_, card.inset(10));
  draw_plan(ui.canvas, frame, session);
  frame.draw_people(ui, session, 3.5f);
  return clickable(ui, "map.small", card).clicked;
}

std::optional<AgentId> WardMap::draw_large(Ui& ui, const Rect& area, const Session& session,
                                           std::span<const FloorMark> marks) const {
  constexpr Vec2 margins{48, 84};
  const Vec2 size = size_within(area.size() - margins);
  const Rect card = Rect::around(area.centre(), {area.width, size.y + margins.y});
  ui.canvas.cover(card, kMist, 18);
  ui.canvas.outline(card, kHairline, 18);
  Rect inside = card.inset(24, 18);
  draw_map_legend(ui, inside.cut_bottom(28, 12));
  const Frame frame(bounds_, Rect::around(inside.centre(), size));
  draw_plan(ui.canvas, frame, session);
  for (const FloorMark& mark : marks)
    ui.canvas.line(frame(mark.line.a), frame(mark.line.b),
                   {mark.rgb, std::min(0.35f + mark.width_m * 16, 1.f)}, std::max(1.f, mark.width_m * 36));
  draw_room_names(ui.canvas, frame);
  frame.draw_people(ui, session, 8.5f);

  std::optional<AgentId> clicked;
  for (const Figure& figure : session.snapshot().figures) {
    if (!is_staff(figure.role)) continue;
    const Vec2 centre = frame(figure.motion.placement.position);
    const Pointing pointing =
        ui.canvas.pointing(fmt::format("map.{}", figure.id.index()), Rect::around(centre, {40, 40}));
    if (pointing.over) ui.canvas.ring(centre, 18, kInk, 2);
    if (pointing.clicked) clicked = figure.id;
  }
  ui.canvas.pointing("map", card);
  return clicked;
}

}  // namespace wardsim
