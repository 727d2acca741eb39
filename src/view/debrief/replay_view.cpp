#include "view/debrief/replay_view.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include "view/debrief/replay_overlay.h"
#include "view/render/stage_scene.h"
#include "view/ui/name_tags.h"
#include "view/ui/zone_marks.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostFlorasInKey = 6;

/// Widens and turns a view that was made for `stage`, so that it shows the same there when it fills `window`.
Viewpoint spread_over(Viewpoint view, const Rect& stage, const Rect& window, PixelSize pixels) {
  const float per_unit = 2 * std::tan(view.fov_y_rad / 2) / stage.height;
  const Vec2 shift = (window.centre() - stage.centre()) * per_unit;
  view.direction = glm::normalize(view.direction + view.right() * shift.x - view.up() * shift.y);
  view.fov_y_rad = 2 * std::atan(per_unit * window.height / 2);
  view.aspect = pixels.aspect();
  view.height_px = pixels.height;
  return view;
}

std::string subtitle_of(const Snapshot& shown, Vec3 eye) {
  constexpr float kEarshotM = 4.5f;
  const auto distance = [&](const Speech& speech) { return glm::distance(speech.position, eye); };
  const auto nearest = std::ranges::min_element(shown.speech, {}, distance);
  return nearest == shown.speech.end() || distance(*nearest) > kEarshotM ? ""
                                                                         : fmt::format("“{}”", nearest->text);
}

}  // namespace

ReplayView::ReplayView(const Recording& recording, StageScene& scene)
    : recording_(&recording),
      scene_(&scene),
      playback_(recording, scene.stage()),
      germs_(recording, playback_, scene.stage()) {}

void ReplayView::cue(const ScreenText& text, const ReplayCue& cue) {
  reel_.emplace(*recording_, playback_, scene_->stage(), cue);
  thing_ = cue.thing;
  steps_ = steps_of(text, *recording_, *reel_, cue);
  mark_zones();
  list_floras(reel_->from_s());
}

const FloraTransfer* ReplayView::hands(double time_s) const {
  return reel_->person() ? &germs_.hands(*reel_->person(), time_s) : nullptr;
}

/// Those that the hands meet are dealt their signs first, so that no two of them share a shape.
void ReplayView::list_floras(double from_s) {
  floras_.clear();
  signs_ = {};
  const auto add = [&](const FloraTransfer& transfer) {
    for (const CarriedFlora& carried : transfer.carried)
      if (floras_.size() < kMostFlorasInKey && std::ranges::count(floras_, carried.flora) == 0)
        floras_.push_back(carried.flora);
  };
  for (const std::size_t touch : reel_->touches()) add(germs_.transfer(touch));
  if (const FloraTransfer* at_first = hands(from_s)) add(*at_first);
  for (const std::string& flora : floras_) signs_.of(flora);
  std::ranges::sort(floras_);
}

Ogre::Camera& ReplayView::show(Ui& ui, const Rect& stage, PixelSize pixels, const ReplayControls& controls) {
  const PixelSize framed{static_cast<int>(stage.width), static_cast<int>(stage.height)};
  const double time_s = controls.time_s;
  const Viewpoint viewpoint = spread_over(
      controls.as_trainee ? reel_->trainee_view(time_s, framed) : reel_->best_view(time_s, framed), stage,
      ui.canvas.bounds(), pixels);
  const Snapshot shown = reel_->snapshot(time_s);
  const auto dt_s = static_cast<float>(time_s - std::exchange(shown_s_, time_s));
  Ogre::Camera& camera = scene_->arrange(shown, viewpoint, dt_s, marks_);

  point_out(ui, stage, viewpoint);
  if (controls.germs)
    show_germs(ui, stage, shown, viewpoint);
  else
    lamp_.reset();
  draw_captions(ui, stage, steps_, time_s, ui.settings.subtitles ? subtitle_of(shown, viewpoint.eye) : "");
  return camera;
}

void ReplayView::mark_zones() {
  const Stage& stage = scene_->stage();
  marks_.clear();
  for (const ZoneId zone : stage.ward.zones.ids()) {
    const auto touches_it = [&](std::size_t touch) {
      return recording_->touches[touch].zone == stage.ward.zones[zone].name;
    };
    if (std::ranges::any_of(reel_->touches(), touches_it))
      std::ranges::copy(zone_marks(stage, zone), std::back_inserter(marks_));
  }
}

void ReplayView::point_out(Ui& ui, const Rect& stage, const Viewpoint& viewpoint) const {
  const std::optional<AgentId> person = reel_->person();
  const std::optional<Vec3> point = person ? scene_->head_of(*person) : thing_;
  const std::optional<Vec2> place = point ? on_canvas(viewpoint, ui.canvas.bounds(), *point) : std::nullopt;
  if (!place) return;
  if (person) {
    draw_replay_tag(ui.canvas, stage, *place - Vec2(0, 26), recording_->people[*person].name);
  } else {
    ui.canvas.ring(*place, 110, kInk, 7);
    ui.canvas.ring(*place, 110, kSignal, 4);
  }
}

void ReplayView::show_germs(Ui& ui, const Rect& stage, const Snapshot& shown, const Viewpoint& viewpoint) {
  constexpr double kTaggedS = 5;
  if (!lamp_) lamp_.emplace(scene_->manager());
  const GermScene::HandsOf hands_of = [&](AgentId person) { return scene_->hands_of(person); };
  lamp_->show(germs_.specks(shown, viewpoint.eye, hands_of), signs_, viewpoint);

  // What has just been left is named where it lies.
  float drop = 52;
  for (const std::size_t touch : reel_->touches()) {
    const double age_s = shown.time_s - recording_->touches[touch].time_s;
    const std::optional<Vec3> point =
        age_s >= 0 && age_s <= kTaggedS ? germs_.place_of(touch, hands_of) : std::nullopt;
    const std::optional<Vec2> place = point ? on_canvas(viewpoint, ui.canvas.bounds(), *point) : std::nullopt;
    if (!place) continue;
    for (const std::string& flora : germs_.transfer(touch).left)
      draw_replay_tag(
          ui.canvas, stage, *place + Vec2(0, std::exchange(drop, drop + 32)),
          flora == kWardFlora ? ui.text("germs.left.ward") : ui.text("germs.left.patient", {{"zone", flora}}),
          &signs_.of(flora));
  }
  draw_germ_key(ui, stage, floras_, signs_, hands(shown.time_s));
}

}  // namespace wardsim
