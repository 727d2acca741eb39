#include "view/instructor/preview.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "sim/director/director.h"
#include "training/assignment/drafting.h"
#include "view/instructor/parts.h"
#include "view/render/framing.h"
#include "view/render/interpolation.h"
#include "view/render/stage_scene.h"
#include "view/ui/fields.h"
#include "view/ui/map_marks.h"

namespace wardsim {
namespace {

constexpr std::array kPreviewSpeeds{1, 2, 5, 15, 30, 60};
constexpr Scale kZoomScale{1, 8, 0.5f};
constexpr auto kSimulatedPerFrame = std::chrono::milliseconds(40);
/// Above this many units to a metre, people can be made out, and marks would only hide them.
constexpr float kMarkedScale = 45;

bool shows_ward_of(const StageScene& scene, const Stage& stage) {
  return scene.stage().scenario.ward == stage.scenario.ward && scene.stage().is_night == stage.is_night;
}

/// For the whole window, so that the plan falls where `plan` puts it.
Viewpoint view_through(const PlanFrame& plan, const PageFrame& frame, const Ward& ward) {
  const Rect window = frame.ui.canvas.bounds();
  Viewpoint view = top_view(ward, frame.pixels);
  view.eye = to_world(plan.on_plan(window.centre()), view.eye.y);
  view.span_y_m = window.height / plan.scale;
  return view;
}

void mark_people(Ui& ui, const PlanFrame& plan, const Snapshot& shown, const World& world) {
  const std::vector<VisitUnderWay> visits = world.visits();
  const float radius = plan.scale < 8 ? 4 : 8;
  for (const Figure& figure : shown.figures) {
    if (figure.motion.posture == Posture::Lying) continue;
    const Vec2 centre = plan(figure.motion.placement.position);
    if (std::ranges::count(visits, figure.id, &VisitUnderWay::agent) > 0)
      draw_visit_mark(ui.canvas, centre, radius);
    draw_person_mark(ui, figure.role, centre, radius);
  }
}

}  // namespace

void Preview::play(const PageFrame& frame, const Stage& draft, const std::string& signature) {
  if (std::exchange(signature_, signature) != signature) {
    setup_ = setup_of(draft);
    plan_.emplace(setup_.stage->ward);
    rewind();
    wanted_s_ = setup_.period.start_s;
    playing_ = true;
    zoom_ = 1;
  }
  if (!shows_ward_of(frame.scene, draft)) frame.go.load({}, setup_);
}

void Preview::rewind() {
  world_.emplace(setup_.stage, setup_.seed, setup_.period);
  before_ = after_ = world_->snapshot();
  counted_s_ = after_.time_s;
  count_ = {};
}

void Preview::simulate() {
  if (!world_) return;
  if (wanted_s_ < after_.time_s - 0.5) rewind();
  const auto deadline = std::chrono::steady_clock::now() + kSimulatedPerFrame;
  const Tick due = to_ticks(wanted_s_ + kTickSeconds / 2);
  const auto awaits_choice = [&] { return world_->director() && !world_->director()->offers().empty(); };
  if (world_->now() < due && !awaits_choice()) {
    while (world_->now() < due - 1 && std::chrono::steady_clock::now() < deadline && !awaits_choice())
      world_->step();
    before_ = world_->snapshot();
    world_->step();
    after_ = world_->snapshot();
  }
  seeking_ = seeking_ && world_->now() < due;
  // A machine that cannot keep up plays slower, rather than falling ever further behind.
  if (!seeking_) wanted_s_ = std::min(wanted_s_, after_.time_s + kTickSeconds);
  if (after_.time_s != counted_s_ && (!playing_ || after_.time_s - counted_s_ > 0.3 * kPreviewSpeeds[speed_]))
    count_opportunities();
}

void Preview::count_opportunities() {
  counted_s_ = after_.time_s;
  count_ = {};
  for (const Opportunity& opportunity : world_->opportunities()) {
    if (opportunity.time_s < setup_.period.start_s) continue;
    ++count_.opportunities;
    if (opportunity.action != HygieneAction::Missed) ++count_.met;
  }
}

void Preview::draw_count(Ui& ui, const Rect& row) const {
  const Scenario& scenario = setup_.stage->scenario;
  const bool too_few = after_.time_s >= setup_.period.end_s - 0.1 && scenario.teaching.mode != Mode::Safety &&
                       count_.opportunities < static_cast<std::size_t>(scenario.least_opportunities);
  const std::string met = count_.opportunities == 0 ? "–" : percent(1.0 * count_.met / count_.opportunities);
  const std::string words = ui.text(too_few ? "instructor.preview.too-few" : "instructor.preview.count",
                                    {{"count", std::to_string(count_.opportunities)},
                                     {"met", met},
                                     {"least", std::to_string(scenario.least_opportunities)}});
  ui.canvas.label(row, words, {Type::SmallStrong, too_few ? kRed : kInk}, Align::Right);
}

void Preview::draw_controls(Ui& ui, Rect bar) {
  const Period& period = setup_.period;
  ui.canvas.cover(bar, kMist);
  bar.cut_top(8);
  Rect upper = bar.cut_top(kFieldHeight, 6);
  const bool ended = wanted_s_ >= period.end_s;
  const char* verb = ended      ? "instructor.preview.again"
                     : playing_ ? "instructor.preview.pause"
                                : "instructor.preview.play";
  if (button(ui, upper.cut_left(110, 12), "instructor.preview.play", ui.text(verb), Emphasis::Primary)) {
    playing_ = ended || !playing_;
    if (ended) wanted_s_ = period.start_s;
  }
  std::vector<std::string> speeds;
  speeds.reserve(kPreviewSpeeds.size());
  for (const int speed : kPreviewSpeeds) speeds.push_back(fmt::format("{}×", speed));
  choice(ui, upper.cut_left(std::min(upper.width / 3, 310.f), 12), "instructor.preview.speed", speed_,
         speeds);
  auto elapsed = static_cast<float>(wanted_s_ - period.start_s);
  const auto length = static_cast<float>(period.end_s - period.start_s);
  if (slider(ui, upper, "instructor.preview.time", elapsed, {0, length, 5},
             minutes_and_seconds(elapsed_s()))) {
    wanted_s_ = period.start_s + elapsed;
    seeking_ = true;
  }

  Rect right = bar.cut_right(bar.width * 0.42f);
  draw_map_legend(ui, bar, false);
  draw_count(ui, right.cut_top(right.height / 2));
  slider(ui, right.cut_right(170, 6), "instructor.preview.zoom", zoom_, kZoomScale);
  ui.canvas.label(right, ui.text("instructor.preview.zoom"), {Type::Small, kMuted}, Align::Right);
}

PlanFrame Preview::steer_view(Ui& ui, const Rect& area) {
  const PlanFrame whole = plan_->frame_in(area.inset(8));
  const Pointing pointing = clickable(ui, "instructor.preview.ward", area);
  const Vec2 flip(1, -1);
  if (pointing.over && ui.input.wheel != 0) {
    // The point under the pointer stays there.
    const float before = std::exchange(
        zoom_, std::clamp(zoom_ * std::pow(1.25f, ui.input.wheel), kZoomScale.least, kZoomScale.most));
    pan_m_ += (ui.canvas.pointer() - area.centre()) * flip / whole.scale * (1 / before - 1 / zoom_);
  }
  const float scale = whole.scale * zoom_;
  if (pointing.held) pan_m_ -= ui.input.motion_px / ui.canvas.pixels_per_unit() * flip / scale;
  const Vec2 reach_m = area.size() / whole.scale * (1 - 1 / zoom_) / 2.f;
  pan_m_ = glm::clamp(pan_m_, -reach_m, reach_m);
  return {scale, area.centre() - (whole.on_plan(area.centre()) + pan_m_) * flip * scale};
}

Ogre::Camera* Preview::show(const PageFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  if (!world_ || !shows_ward_of(frame.scene, *setup_.stage)) {
    ui.canvas.fill(area, kMist);
    return nullptr;
  }
  draw_controls(ui, area.cut_bottom(108));
  if (playing_ && !seeking_)
    wanted_s_ = std::min(wanted_s_ + ui.dt_s * kPreviewSpeeds[speed_], setup_.period.end_s);
  playing_ = playing_ && wanted_s_ < setup_.period.end_s;

  const PlanFrame plan = steer_view(ui, area);
  const auto share = static_cast<float>(1 - (after_.time_s - wanted_s_) / kTickSeconds);
  const Snapshot shown = interpolate(before_, after_, std::clamp(share, 0.f, 1.f));
  if (plan.scale < kMarkedScale) ui.canvas.clipped(area, [&] { mark_people(ui, plan, shown, *world_); });
  const auto dt_s = static_cast<float>(std::abs(shown.time_s - std::exchange(drawn_s_, shown.time_s)));
  return &frame.scene.arrange(shown, view_through(plan, frame, setup_.stage->ward), dt_s);
}

}  // namespace wardsim
