#include "view/play_page.h"

#include <utility>

#include "training/curriculum.h"
#include "view/audio/audio.h"
#include "view/debrief_page.h"
#include "view/play.h"
#include "view/render/stage_scene.h"
#include "view/settings/steering.h"
#include "view/settings_page.h"
#include "view/sheets.h"
#include "view/trace.h"
#include "view/ui/pause_screen.h"
#include "view/ui/play_screen.h"

namespace wardsim {
namespace {

class PlayPage : public Page {
 public:
  PlayPage(const ScreenText& text, const SessionSetup& setup, const Launch& launch)
      : launch_(launch),
        play_(setup),
        overlay_(text, play_.session()),
        audio_(setup.stage->ward, setup.stage->cast) {}

  std::string_view name() const override { return shown_paused_ ? "paused" : "playing"; }

  PageTraits traits() const override {
    return {.over_ward = false,
            .wants_pace = !pause_,
            .is_played = !pause_,
            .captures_mouse = !pause_ && !overlay_.shows_pointer(),
            .takes_drops = true,
            .speed = speed_};
  }

  Ogre::Camera* show(const PageFrame& frame) override {
    shown_paused_ = pause_.has_value();
    const DutyState state = overlay_.duty().state(play_.session());
    frame.trace.report(play_.session());
    for (const auto& [subject, value] : state.traced) frame.trace.report(subject, value);
    Ogre::Camera* camera = pause_ ? show_paused(frame, state) : show_playing(frame, state);
    audio_.set_volume(frame.ui.settings.volume);
    audio_.set_paused(pause_ || play_.session().is_held());
    return camera;
  }

  void simulate() override { play_.simulate(); }

  Ogre::Camera* show_beneath(const PageFrame& frame) override {
    return &frame.scene.arrange(play_.snapshot(), viewpoint(frame), 0, overlay_.floor_marks());
  }

 private:
  Viewpoint viewpoint(const PageFrame& frame) const {
    Viewpoint view = play_.viewpoint(frame.pixels);
    view.fov_y_rad = widened(view.fov_y_rad, frame.ui.settings);
    return view;
  }

  void steer(const PageFrame& frame, const DutyState& state) {
    const Ui& ui = frame.ui;
    // A hidden pointer turns the head; a drag takes hold of the scene and pulls it along.
    const float window_px = ui.canvas.bounds().height * ui.canvas.pixels_per_unit();
    if (!overlay_.shows_pointer()) play_.look(mouse_look_rad(ui.input.motion_px, ui.settings));
    if (overlay_.shows_pointer() && overlay_.dragging())
      play_.look(ui.input.motion_px * viewpoint(frame).fov_y_rad / window_px);
    if (!state.has_keys) play_.look(look_of(ui.input, ui.settings, ui.dt_s, overlay_.shows_pointer()));
    if (state.draws_eye_to) play_.look_towards(*state.draws_eye_to, ui.dt_s);
    speed_ = state.speed;
    play_.advance(state.has_keys ? Vec2(0) : walk_of(ui.input), ui.input.holds(InputAction::Hurry),
                  ui.dt_s * state.speed);
  }

  Ogre::Camera* show_playing(const PageFrame& frame, const DutyState& state) {
    Ui& ui = frame.ui;
    Session& session = play_.session();
    steer(frame, state);
    const Snapshot shown = play_.snapshot();
    const Viewpoint view = viewpoint(frame);
    if (overlay_.draw(ui, session, shown, view) || ui.input.focus_lost) pause_.emplace();
    keep_record(frame);
    const float dt_s = session.is_held() ? 0 : ui.dt_s * state.speed;
    Ogre::Camera& camera = frame.scene.arrange(shown, view, dt_s, overlay_.floor_marks());
    audio_.update({view.eye, view.direction}, shown, frame.scene.footfalls());
    if (session.time_is_up() || state.is_over) finish(frame);
    return &camera;
  }

  Ogre::Camera* show_paused(const PageFrame& frame, const DutyState& state) {
    Ogre::Camera* camera = show_beneath(frame);
    const std::optional<PauseChoice> choice = pause_->draw(frame.ui, play_.session(), state.timed);
    if (choice == PauseChoice::Resume) {
      pause_.reset();
      frame.ui.focus.clear();
    }
    if (choice == PauseChoice::Introduction)
      frame.go.open(make_introduction(frame.setup.stage->scenario, false));
    if (choice == PauseChoice::Settings) frame.go.open(make_settings_page());
    if (choice == PauseChoice::Finish) finish(frame);
    if (choice == PauseChoice::Leave) frame.go.close();
    return camera;
  }

  /// The record begins with the first frame on the ward, since the briefing may have asked for the name.
  void keep_record(const PageFrame& frame) {
    const Ui& ui = frame.ui;
    const Session& session = play_.session();
    if (session.setup().stage->scenario.visiting.alone) return;
    if (!scribe_) scribe_ = std::make_shared<Scribe>(session, student_of(launch_, ui.settings));
    scribe_->keep_up(session);
    const std::optional<Diagnostic>& trouble = scribe_->trouble();
    frame.trace.report("saved", trouble ? "no" : "yes");
    overlay_.warn(trouble ? ui.text("hud.unsaved", {{"cause", trouble->message}}) : "");
  }

  void finish(const PageFrame& frame) {
    frame.go.close();
    if (!scribe_) return;
    Record record = scribe_->finish(play_.session());
    launch_.on_finish(record);
    const bool moves_on = record.head.attainment.passed == true;
    frame.go.open(make_debrief_page(
        std::move(record),
        {.just_finished = true,
         .next = moves_on ? step_after(frame.setup.stage->scenario, frame.chosen) : std::nullopt}));
    if (scribe_->trouble())
      frame.go.open(make_unsaved_notice(*scribe_->trouble(), [scribe = scribe_] {
        scribe->save_again();
        return scribe->trouble();
      }));
  }

  const Launch& launch_;
  Play play_;
  PlayScreen overlay_;
  Audio audio_;
  std::shared_ptr<Scribe> scribe_;
  std::optional<PauseScreen> pause_;
  bool shown_paused_ = false;
  float speed_ = 1;
};

}  // namespace

std::unique_ptr<Page> make_play_page(const ScreenText& text, const SessionSetup& setup,
                                     const Launch& launch) {
  return std::make_unique<PlayPage>(text, setup, launch);
}

}  // namespace wardsim
