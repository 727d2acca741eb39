#include "view/cleaning_marker_page.h"

#include <algorithm>

#include "view/cleaning/chore.h"
#include "view/cleaning/skin_paint.h"
#include "view/cleaning/stroke_guides.h"
#include "view/cleaning/surface_list.h"
#include "view/cleaning_room.h"
#include "view/debrief/germ_lamp.h"
#include "view/render/stage_scene.h"
#include "view/trace.h"
#include "view/ui/hud.h"
#include "view/ui/name_tags.h"

namespace wardsim {
namespace {

class CleaningMarkerPage : public Page {
 public:
  CleaningMarkerPage(const cleaning::Tracker& tracker, CleaningRoom& room)
      : tracker_(tracker), room_(room), cleaner_(tracker.exercise(), tracker.scene()) {
    glowing_ = tracker.exercise().components.ids();
    std::erase_if(glowing_, [&](cleaning::ComponentId id) { return tracker.film(id).gel_removed() >= 1; });
  }
  CleaningMarkerPage(const CleaningMarkerPage&) = delete;
  CleaningMarkerPage& operator=(const CleaningMarkerPage&) = delete;
  ~CleaningMarkerPage() override {
    if (!lamp_) return;
    room_.view().light(Lamplight::Room);
    room_.view().show_skin(room_.art().skin);
  }

  std::string_view name() const override { return lamp_ ? "cleaning-marker" : "loading"; }
  PageTraits traits() const override {
    return {.over_ward = false, .wants_pace = lamp_.has_value(), .takes_drops = true};
  }
  void leave_scene() override { lamp_.reset(); }

  Ogre::Camera* show(const PageFrame& frame) override {
    const RoomReadiness readiness = room_.prepare(frame);
    if (readiness == RoomReadiness::Failed) frame.go.close();
    if (readiness != RoomReadiness::Ready) return nullptr;
    if (!lamp_) switch_on(frame);
    Ui& ui = frame.ui;
    steer_cleaner(ui, cleaning_view(frame, cleaner_.gaze()), gesture_.turns_head(), cleaner_);
    const Viewpoint view = cleaning_view(frame, cleaner_.gaze());
    if (!cleaner_.at())
      for (const cleaning::ComponentId id : glowing_)
        draw_component_pin(ui.canvas, tracker_.exercise(), id, view, kPaper);
    Rect area = ui.canvas.bounds().inset(14);
    const Rect panel = area.cut_right(kCleaningPanelWidth, 14);
    point(ui, view, !panel.contains(ui.canvas.pointer()));
    if (draw_panel(ui, panel) || ui.pressed(Key::Escape)) frame.go.close();
    draw_advice(ui, area,
                {"", glowing_.empty() ? ui.text("cleaning.marker.none")
                                      : ui.text.counted("cleaning.marker.left", glowing_.size())},
                false);
    frame.trace.report("glowing", std::to_string(glowing_.size()));
    lamp_->dim(view);
    return &frame.scene.arrange({}, view, 0);
  }

 private:
  void switch_on(const PageFrame& frame) {
    interior::Image skin = room_.art().skin;
    paint_gel(tracker_, room_.art(), skin);
    room_.view().show_skin(skin);
    room_.view().light(Lamplight::Ultraviolet);
    lamp_.emplace(frame.scene.manager());
  }

  void point(Ui& ui, const Viewpoint& view, bool is_over_room) {
    const Vec2 place = ui.canvas.pointer();
    const auto hit =
        tracker_.scene().cast({view.eye, through_canvas(view, ui.canvas.bounds(), place)}, kAcrossRoomM);
    const std::optional<Target> target =
        is_over_room ? std::optional(Target{hit ? component_meant(tracker_.exercise(), *hit) : std::nullopt})
                     : std::nullopt;
    if (const auto clicked = gesture_.update(ui.input.button_down, place, target))
      cleaner_.step_up_to(*clicked);
  }

  /// Returns whether to leave.
  bool draw_panel(Ui& ui, Rect panel) {
    panel.height = std::min(panel.height, 760.f);
    ui.canvas.cover(panel, kPaper, 16);
    panel = panel.inset(12);
    ui.canvas.label(panel.cut_top(30, 2), ui.text("cleaning.marker.title"), {Type::Heading});
    ui.canvas.paragraph(panel, ui.text("cleaning.marker.lead"), {Type::Small, kMuted}, 8);
    const Rect footer = panel.cut_bottom(44, 8);
    if (button(ui, panel.cut_bottom(40, 8), "cleaning.key.back") || ui.pressed(InputAction::Map))
      cleaner_.step_back();
    const auto signs = [&](cleaning::ComponentId id) -> SurfaceSign {
      const float left = 1 - tracker_.film(id).gel_removed();
      if (left <= 0) return {Icon::Check, kGreen};
      return {std::nullopt, kAmber, left < 1 ? ui.text("cleaning.marker.some") : ""};
    };
    if (const auto clicked = list_.draw(ui, panel, tracker_.exercise(), cleaner_.at(), signs))
      cleaner_.step_up_to(*clicked);
    if (ui.pressed(InputAction::Follow) && !glowing_.empty()) {
      const auto next =
          std::ranges::find_if(glowing_, [&](cleaning::ComponentId id) { return cleaner_.at() < id; });
      cleaner_.step_up_to(next == glowing_.end() ? glowing_.front() : *next);
    }
    return button(ui, footer, "feedback.back", Emphasis::Primary);
  }

  const cleaning::Tracker& tracker_;
  CleaningRoom& room_;
  Cleaner cleaner_;
  Gesture gesture_;
  SurfaceList list_;
  std::vector<cleaning::ComponentId> glowing_;
  std::optional<GermLamp> lamp_;
};

}  // namespace

std::unique_ptr<Page> make_cleaning_marker_page(const cleaning::Tracker& tracker, CleaningRoom& room) {
  return std::make_unique<CleaningMarkerPage>(tracker, room);
}

}  // namespace wardsim
