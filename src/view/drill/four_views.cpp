#include "view/drill/four_views.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "view/drill/drill_colours.h"
#include "view/drill/panels.h"
#include "view/settings/steering.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 3> kPaneNames{"overview", "plan", "eyes"};
constexpr float kPaneGap = 8;
constexpr float kUpperRowShare = 0.54f;
constexpr float kLingerS = 1.5f;
constexpr float kOverheadMarkM = 2.1f;
/// From this many units to a metre, people can be made out, and dots would only hide them.
constexpr float kUndottedScale = 20;
/// Faster than this, a frame has too many footsteps to hear.
constexpr float kLongestHeardStrideS = 0.15f;

Rect corner_place(const Rect& pane, int from_right) {
  return {pane.right() - 34 - 32.f * from_right, pane.y + 6, 28, 28};
}

void draw_corner_button(Canvas& canvas, const Rect& rect, Icon icon) {
  canvas.fill(rect, kSmoke, 8);
  draw_icon(canvas, icon, rect.centre(), 6, kPaper);
}

void draw_enlarge_button(Canvas& canvas, const Rect& rect, bool enlarged) {
  canvas.fill(rect, kSmoke, 8);
  const Rect frame = rect.inset(7, 8);
  canvas.outline(frame, kPaper, 1, 1.4f);
  if (!enlarged) return;
  canvas.fill(Rect::around(frame.centre(), {1.4f, frame.height}), kPaper);
  canvas.fill(Rect::around(frame.centre(), {frame.width, 1.4f}), kPaper);
}

PixelSize pixels_of(const Ui& ui, const Rect& area, PixelSize whole) {
  const Vec2 share = area.size() / ui.canvas.bounds().size();
  return {static_cast<int>(share.x * whole.width), static_cast<int>(share.y * whole.height)};
}

MarkSpace aerial_space(const Rect& area, const Viewpoint& view) {
  const float focal_length = area.height / (2 * std::tan(view.fov_y_rad / 2));
  const auto project = [=, right = view.right(), up = view.up()](Vec2 place, float height_m) {
    const Vec3 offset = to_world(place, height_m) - view.eye;
    const float depth_m = std::max(glm::dot(offset, view.direction), 0.1f);
    return area.centre() + Vec2(glm::dot(offset, right), -glm::dot(offset, up)) * (focal_length / depth_m);
  };
  return {area, project, focal_length / view.focus_m};
}

/// A leader if there is one, since the others go where they do.
AgentId first_to_follow(const Drill& drill) {
  const auto leader = std::ranges::find_if(
      drill.people, [](const Participant& person) { return person.leads || person.fetches; });
  return AgentId(leader == drill.people.end() ? 0 : leader - drill.people.begin());
}

}  // namespace

FourViews::FourViews(StageScene& scene, const DrillStage& stage)
    : stage_scene_(scene),
      scene_(scene, stage),
      plan_(stage.ward()),
      overview_(stage.ward()),
      audio_(stage.ward(), stage.drill.stage->cast),
      selected_(first_to_follow(stage.drill)) {}

void FourViews::set_sound(float volume, bool paused) {
  audio_.set_volume(volume);
  audio_.set_paused(paused);
}

void FourViews::select(std::optional<AgentId> person) {
  if (!person) return;
  selected_ = *person;
  gone_s_.reset();
}

void FourViews::move_on(const DrillSnapshot& snapshot, float dt_s) {
  const auto is_inside = [&](AgentId person) { return snapshot.people[person].intent != Intent::Out; };
  if (is_inside(selected_)) gone_s_ = 0;
  if (is_inside(selected_) || !gone_s_) return;
  *gone_s_ += dt_s;
  if (*gone_s_ < kLingerS) return;
  std::vector<AgentId> others = snapshot.people.ids();
  std::erase_if(others, std::not_fn(is_inside));
  if (!others.empty())
    select(std::ranges::max(others, {}, [&](AgentId person) {
      return snapshot.people[person].route.size() + snapshot.people[person].speed_mps;
    }));
}

void FourViews::draw_in_3d(PaneFrame& frame, const Rect& area, const Viewpoint& viewpoint) {
  const Vec2 whole = frame.ui.canvas.bounds().size();
  const float dt_s = std::exchange(frame.world_dt_s, 0);
  scene_.draw(frame.moment, viewpoint, dt_s, frame.pixels,
              {area.corner() / whole, (area.corner() + area.size()) / whole});
  if (dt_s > 0 && dt_s < kLongestHeardStrideS)
    footfalls_.assign(stage_scene_.footfalls().begin(), stage_scene_.footfalls().end());
}

void FourViews::draw_overview(PaneFrame& frame, const Rect& area) {
  Ui& ui = frame.ui;
  const DrillMoment& moment = frame.moment;
  if (focusable(ui, "drill.zoom-out", corner_place(area, 2), 8, false).clicked || ui.pressed(Key::Minus))
    overview_.zoom(-2);
  if (focusable(ui, "drill.zoom-in", corner_place(area, 1), 8, false).clicked || ui.pressed(Key::Equals))
    overview_.zoom(2);
  const Pointing pointing = ui.canvas.pointing("drill.overview", area);
  if (pointing.over) overview_.zoom(ui.input.wheel);
  if (pointing.held) {
    const Vec2 moved = ui.input.motion_px / ui.canvas.pixels_per_unit();
    overview_.turn(moved * Vec2(-0.006f, 0.004f));
    dragged_ += glm::length(moved);
  }
  overview_.follow(moment.screening.snapshot().people[selected_].placement.position, ui.dt_s);

  const Viewpoint view = overview_.viewpoint(pixels_of(ui, area, frame.pixels));
  draw_in_3d(frame, area, view);
  const MarkSpace space = aerial_space(area, view);
  mark_sensors(ui, space, moment);
  mark_exits(ui, space, moment);
  mark_people(ui, space, moment, kOverheadMarkM, space.units_per_m > kUndottedScale);
  draw_corner_button(ui.canvas, corner_place(area, 2), Icon::Dash);
  draw_corner_button(ui.canvas, corner_place(area, 1), Icon::Plus);
  if (pointing.clicked && dragged_ < 6) select(person_under_pointer(ui, space, moment, 1.3f));
  if (!pointing.held) dragged_ = 0;
}

void FourViews::draw_eyes(PaneFrame& frame, const Rect& area) {
  Ui& ui = frame.ui;
  const Screening& screening = frame.moment.screening;
  const Drill& drill = screening.drill();
  const Figure* figure = frame.moment.scene.find(selected_);
  if (!figure) {
    ui.canvas.fill(area, kPaleTeal);
    draw_badge(ui.canvas, Icon::Check, area.centre() - Vec2(0, 24), 24, kGreen);
    ui.canvas.label(Rect::around(area.centre() + Vec2(0, 26), {area.width - 20, 30}),
                    status_words(ui, drill, screening.snapshot().people[selected_]), {Type::Strong},
                    Align::Centre);
    return;
  }
  Viewpoint view = eyes_.look(*figure, drill.stage->cast.looks[figure->look].physique, frame.world_dt_s,
                              pixels_of(ui, area, frame.pixels));
  view.fov_y_rad = widened(view.fov_y_rad, ui.settings);
  listener_ = {view.eye, view.direction};
  draw_in_3d(frame, area, view);
  const Vec2 place = to_plan(view.eye);
  const float level = screening.hazard_levels()[screening.trial().stage->grid.at(place)];
  if (const DangerKind kind = danger_near(drill, place); level > 0.03f && kind != DangerKind::Flood)
    ui.canvas.fill(area, haze_of(kind).faded(0.45f * level));
}

void FourViews::draw_pane(PaneFrame& frame, Pane pane, const Rect& area) {
  Ui& ui = frame.ui;
  const std::string_view name = kPaneNames[static_cast<std::size_t>(pane)];
  const bool enlarged = enlarged_ == pane;
  const auto digit = static_cast<Key>(static_cast<int>(Key::Digit1) + static_cast<int>(pane));
  const bool toggled =
      focusable(ui, fmt::format("drill.enlarge.{}", name), corner_place(area, 0), 8, false).clicked ||
      ui.pressed(digit);
  ui.canvas.clipped(area, [&] {
    if (pane == Pane::Overview) draw_overview(frame, area);
    if (pane == Pane::Plan) select(plan_.draw(ui, area, frame.moment));
    if (pane == Pane::Eyes) draw_eyes(frame, area);
    const std::string& person = frame.moment.screening.drill().people[selected_.index()].name;
    draw_chip(ui.canvas, area.inset(4), area.corner(), ui.text.of("drill.view", name, {{"name", person}}),
              kDeepTeal);
  });
  ui.canvas.outline(area, kHairline, 0);
  draw_enlarge_button(ui.canvas, corner_place(area, 0), enlarged);
  if (toggled) enlarged_ = enlarged ? std::nullopt : std::optional(pane);
}

void FourViews::draw_panels(const PaneFrame& frame, Rect area) {
  frame.ui.canvas.fill(area, kPaper);
  frame.ui.canvas.outline(area, kHairline, 0);
  area = area.inset(16, 14);
  const std::size_t people = frame.moment.screening.drill().people.size();
  if (const int step = draw_person_panel(frame.ui, area.cut_left(area.width * 0.52f, 12), frame.moment);
      step != 0)
    select(AgentId((selected_.index() + people + step) % people));
  frame.ui.canvas.fill(area.cut_left(1, 8), kHairline);
  draw_ward_panel(frame.ui, area, frame.moment.screening);
}

void FourViews::draw(Ui& ui, const Rect& area, const Screening& screening, PixelSize pixels) {
  const Snapshot scene = screening.scene();
  move_on(screening.snapshot(), ui.dt_s);
  const auto dt_s = static_cast<float>(std::abs(scene.time_s - std::exchange(drawn_s_, scene.time_s)));
  PaneFrame frame{ui, {screening, scene, selected_}, pixels, dt_s};
  listener_.position = to_world(screening.snapshot().people[selected_].placement.position, 1.6f);
  if (enlarged_) {
    draw_pane(frame, *enlarged_, area);
  } else {
    Rect lower = area;
    const Rect upper = lower.cut_top(std::round(area.height * kUpperRowShare), kPaneGap);
    // First, so that it is the one to hear footsteps.
    draw_pane(frame, Pane::Eyes, lower.column(0, 2, kPaneGap));
    draw_pane(frame, Pane::Overview, upper.column(0, 2, kPaneGap));
    draw_pane(frame, Pane::Plan, upper.column(1, 2, kPaneGap));
    draw_panels(frame, lower.column(1, 2, kPaneGap));
  }
  audio_.update(listener_, scene, std::exchange(footfalls_, {}));
}

std::optional<Vec2> FourViews::draw_for_placing(Ui& ui, const Rect& area, const Screening& screening) {
  return plan_.draw_for_placing(ui, area, {screening, screening.snapshot().scene, selected_});
}

}  // namespace wardsim
