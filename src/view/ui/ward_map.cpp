#include "view/ui/ward_map.h"

#include <algorithm>

#include <fmt/core.h>

#include "training/safety_round.h"
#include "view/ui/icons.h"
#include "view/ui/map_marks.h"
#include "view/ui/staff.h"

namespace wardsim {
namespace {

/// Staff last, so that no visitor hides one.
void draw_map_people(Ui& ui, const PlanFrame& frame, const Session& session, float radius) {
  for (const Figure& figure : session.snapshot().figures) {
    if (figure.motion.posture == Posture::Lying)
      draw_map_bed(ui.canvas, frame, figure.motion.placement, true);
    else if (!is_staff(figure.role))
      draw_person_mark(ui, figure.role, frame(figure.motion.placement.position), radius);
  }
  for (const Figure& figure : session.snapshot().figures) {
    if (!is_staff(figure.role)) continue;
    const Vec2 centre = frame(figure.motion.placement.position);
    if (room_visited_by(session.world(), figure.id)) draw_visit_mark(ui.canvas, centre, radius);
    draw_person_mark(ui, figure.role, centre, radius);
  }
  if (const std::optional<Vec2> goal = session.destination())
    draw_icon(ui.canvas, Icon::Cross, frame(*goal), radius + 2, kRed);
  draw_you_mark(ui.canvas, frame(to_plan(session.gaze().eye)), session.gaze().heading_rad, radius + 3);
}

}  // namespace

void WardMap::draw_plan(Canvas& canvas, const PlanFrame& frame, const Session& session) const {
  std::vector<RoomId> lit;
  if (session.round())
    lit = session.round()->rooms_left();
  else
    for (const VisitUnderWay& visit : session.world().visits()) lit.push_back(visit.room);
  plan_.draw(canvas, frame, lit);
}

bool WardMap::draw_small(Ui& ui, const Rect& area, const Session& session) const {
  const Vec2 size = plan_.size_within({236, 150}) + 20.f;
  const Rect card{area.x, area.bottom() - size.y, size.x, size.y};
  ui.canvas.cover(card, kMist, 12);
  ui.canvas.outline(card, kHairline, 12);
  const PlanFrame frame = plan_.frame_in(card.inset(10));
  draw_plan(ui.canvas, frame, session);
  draw_map_people(ui, frame, session, 3.5f);
  return clickable(ui, "map.small", card).clicked;
}

MapClick WardMap::draw_open(Ui& ui, const Rect& area, const Session& session,
                            std::span<const FloorMark> marks) const {
  constexpr Vec2 margins{48, 104};
  const Vec2 size = plan_.size_within(area.size() - margins);
  const Rect card = Rect::around(area.centre(), {area.width, size.y + margins.y});
  ui.canvas.cover(card, kMist, 18);
  ui.canvas.outline(card, kHairline, 18);
  Rect inside = card.inset(24, 18);
  draw_map_legend(ui, inside.cut_bottom(56, 12), true);
  const PlanFrame frame = plan_.frame_in(inside);
  draw_plan(ui.canvas, frame, session);
  for (const FloorMark& mark : marks)
    ui.canvas.line(frame(mark.line.a), frame(mark.line.b),
                   {mark.rgb, std::min(0.35f + mark.width_m * 16, 1.f)}, std::max(1.f, mark.width_m * 36));
  plan_.draw_names(ui.canvas, frame);
  draw_map_people(ui, frame, session, 8.5f);

  MapClick click;
  for (const Figure& figure : session.snapshot().figures) {
    if (!is_staff(figure.role)) continue;
    const Vec2 centre = frame(figure.motion.placement.position);
    const Pointing pointing =
        ui.canvas.pointing(fmt::format("map.{}", figure.id.index()), Rect::around(centre, {30, 30}));
    if (pointing.over) ui.canvas.ring(centre, 18, kInk, 2);
    if (pointing.clicked) click.worker = figure.id;
  }
  const Pointing floor = clickable(ui, "map.floor", Rect::around(inside.centre(), size));
  if (floor.over) ui.canvas.ring(ui.canvas.pointer(), 9, kRed, 2);
  if (floor.clicked) click.place = frame.on_plan(ui.canvas.pointer());
  ui.canvas.pointing("map", card);
  return click;
}

}  // namespace wardsim
