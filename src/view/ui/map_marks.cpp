#include "view/ui/map_marks.h"

#include <array>

#include "view/ui/icons.h"
#include "view/ui/staff.h"
#include "view/ui/ward_plan.h"

namespace wardsim {
namespace {

constexpr Colour kGuestInk{0xb0500a};
constexpr float kLeastLetteredRadius = 7;

void draw_diamond(Canvas& canvas, Vec2 centre, float radius, Colour colour) {
  canvas.fill_convex(std::array{centre + Vec2(radius, 0), centre + Vec2(0, radius), centre - Vec2(radius, 0),
                                centre - Vec2(0, radius)},
                     colour);
}

}  // namespace

void draw_person_mark(Ui& ui, Role role, Vec2 centre, float radius) {
  if (role == Role::Visitor) {
    draw_diamond(ui.canvas, centre, radius * 1.05f, kGuestInk);
    draw_diamond(ui.canvas, centre, radius * 0.55f, kPaper);
  } else if (role == Role::Patient) {
    ui.canvas.fill(Rect::around(centre, Vec2(radius * 1.5f)), kDeepTeal);
    ui.canvas.fill(Rect::around(centre, Vec2(radius * 0.8f)), kPaper);
  } else if (radius < kLeastLetteredRadius) {
    ui.canvas.disc(centre, radius, kInk);
  } else {
    draw_role_badge(ui, role, centre, radius);
  }
}

void draw_visit_mark(Canvas& canvas, Vec2 centre, float radius) {
  canvas.disc(centre, radius * 1.3f + 2, kSignal);
  canvas.ring(centre, radius * 1.3f + 2, kInk, 1.5f);
}

void draw_you_mark(Canvas& canvas, Vec2 centre, float heading_rad, float radius) {
  const Vec2 direction = direction_of(-heading_rad);
  canvas.disc(centre, radius + 1.5f, kPaper);
  canvas.disc(centre, radius, kRed);
  draw_needle(canvas, centre + direction * (radius * 0.1f), direction, radius * 0.75f, kPaper);
}

void draw_map_legend(Ui& ui, Rect row, bool with_you) {
  Rect upper = row.cut_top(row.height / 2);
  const auto entry = [&](Rect& line, const std::string& words) {
    const Vec2 mark = line.cut_left(24, 6).centre();
    ui.canvas.label(line.cut_left(ui.canvas.width_of(words, Type::Small), 18), words, {Type::Small});
    return mark;
  };
  for (const Role role : kJobRoles)
    draw_person_mark(ui, role, entry(upper, ui.text.of("role", name_of(role))), 9);
  const Vec2 visit = entry(upper, ui.text("map.visit"));
  draw_visit_mark(ui.canvas, visit, 6.5f);
  ui.canvas.disc(visit, 6, kMuted);

  if (with_you) draw_you_mark(ui.canvas, entry(row, ui.text("map.you")), kPi / 2, 10);
  const Vec2 patient = entry(row, ui.text("map.patient"));
  draw_map_bed(ui.canvas, patient - Vec2(12, 0), patient + Vec2(12, 0), true);
  draw_person_mark(ui, Role::Patient, entry(row, ui.text("map.walking-patient")), 9);
  draw_person_mark(ui, Role::Visitor, entry(row, ui.text("map.visitor")), 9);
}

}  // namespace wardsim
