#include "view/play_page.h"

#include <utility>

#include "view/audio/audio.h"
#include "view/play.h"
#include "view/render/stage_scene.h"
#include "view/trace.h"
#include "view/ui/feedback_screen.h"
#include "view/ui/introduction_screen.h"
#include "view/ui/pause_screen.h"
#include "view/ui/play_screen.h"

namespace wardsim {
namespace {

constexpr float kMouseRadPerPixel = 0.002f;

class IntroductionPage : public Page {
 public:
  IntroductionPage(const Scenario& scenario, bool before_session)
      : screen_(scenario.rules, {scenario.pass_mark, scenario.least_opportunities}),
        before_session_(before_session) {}

  std::string_view name() const override { return "introduction"; }

  Ogre::Camera* show(const PageFrame& frame) override {
    const std::optional<IntroductionChoice> choice = screen_.draw(frame.ui);
    if (choice) frame.go.close();
    if (choice == IntroductionChoice::Back && before_session_) frame.go.close();
    return nullptr;
  }

 private:
  IntroductionScreen screen_;
  bool before_session_;
};

class FeedbackPage : public Page {
 public:
  explicit FeedbackPage(FeedbackScreen screen) : screen_(std::move(screen)) {}

  std::string_view name() const override { return "feedback"; }
  PageTraits traits() const override { return {.over_ward = false}; }

  Ogre::Camera* show(const PageFrame& frame) override {
    const std::optional<FeedbackChoice> choice = screen_.draw(frame.ui);
    if (choice == FeedbackChoice::Again) frame.go.again();
    if (choice == FeedbackChoice::Menu) frame.go.close();
    return nullptr;
  }

 private:
  FeedbackScreen screen_;
};

class PlayPage : public Page {
 public:
  PlayPage(const ScreenText& text, const SessionSetup& setup, const Launch& launch)
      : launch_(launch),
        play_(setup),
        overlay_(text, *setup.stage),
        audio_(setup.stage->ward, setup.stage->cast) {}

  std::string_view name() const override { return shown_paused_ ? "paused" : "playing"; }

  PageTraits traits() const override {
    return {.over_ward = false,
            .wants_pace = !paused_,
            .is_played = !paused_,
            .captures_mouse = !paused_ && !overlay_.shows_pointer(),
            .takes_drops = true};
  }

  Ogre::Camera* show(const PageFrame& frame) override {
    shown_paused_ = paused_;
    Ogre::Camera* camera = paused_ ? show_paused(frame) : show_playing(frame);
    audio_.set_paused(paused_);
    frame.trace.report(play_.session());
    frame.trace.report("phone", overlay_.phone().is_up() ? "up" : "down");
    return camera;
  }

  void simulate() override { play_.simulate(); }

  Ogre::Camera* show_beneath(const PageFrame& frame) override {
    return &frame.scene.arrange(play_.snapshot(), play_.viewpoint(frame.pixels), 0);
  }

 private:
  Ogre::Camera* show_playing(const PageFrame& frame) {
    Ui& ui = frame.ui;
    // A drag takes hold of the scene and pulls it along; a hidden pointer turns the head.
    const float window_px = ui.canvas.bounds().height * ui.canvas.pixels_per_unit();
    const float rad_per_pixel = !overlay_.shows_pointer() ? -kMouseRadPerPixel
                                : overlay_.dragging() ? play_.viewpoint(frame.pixels).fov_y_rad / window_px
                                                      : 0;
    play_.look(ui.input.motion_px.x * rad_per_pixel, ui.input.motion_px.y * rad_per_pixel);
    play_.advance(ui.input, ui.dt_s);

    const Snapshot shown = play_.snapshot();
    const Viewpoint viewpoint = play_.viewpoint(frame.pixels);
    paused_ = overlay_.draw(ui, play_.session(), shown, viewpoint) || ui.input.focus_lost;
    Ogre::Camera& camera = frame.scene.arrange(shown, viewpoint, ui.dt_s, overlay_.floor_marks());
    audio_.update({viewpoint.eye, viewpoint.direction}, shown, frame.scene.footfalls());
    if (play_.session().time_is_up()) finish(frame);
    return &camera;
  }

  Ogre::Camera* show_paused(const PageFrame& frame) {
    Ogre::Camera* camera = show_beneath(frame);
    const Scenario& scenario = frame.setup.stage->scenario;
    const std::optional<PauseChoice> choice =
        draw_pause_screen(frame.ui, scenario.rules, play_.session().remaining_s());
    if (choice == PauseChoice::Resume) paused_ = false;
    if (choice == PauseChoice::Introduction) frame.go.open(make_introduction_page(scenario, false));
    if (choice == PauseChoice::Finish) finish(frame);
    return camera;
  }

  void finish(const PageFrame& frame) {
    const Results results = play_.session().finish();
    launch_.on_results(results);
    frame.go.close();
    frame.go.open(std::make_unique<FeedbackPage>(
        FeedbackScreen(frame.ui.text, results, frame.setup.period.start_s, launch_.trainee)));
  }

  const Launch& launch_;
  Play play_;
  PlayScreen overlay_;
  Audio audio_;
  bool paused_ = false;
  bool shown_paused_ = false;
};

}  // namespace

std::unique_ptr<Page> make_play_page(const ScreenText& text, const SessionSetup& setup,
                                     const Launch& launch) {
  return std::make_unique<PlayPage>(text, setup, launch);
}

std::unique_ptr<Page> make_introduction_page(const Scenario& scenario, bool before_session) {
  return std::make_unique<IntroductionPage>(scenario, before_session);
}

}  // namespace wardsim
