#include "view/flow.h"

#include <array>
#include <utility>

#include "base/text.h"
#include "view/offers.h"
#include "view/ui/error_screen.h"
#include "view/ui/loading_screen.h"
#include "view/ui/menu_screen.h"
#include "view/ui/pause_screen.h"
#include "view/ui/staff.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 8> kScreenNames{"loading",      "error",   "menu",   "choose",
                                                       "introduction", "playing", "paused", "feedback"};
constexpr std::array<Screen, 3> kFirstScreens{Screen::Menu, Screen::Introduction, Screen::Playing};
constexpr float kMouseRadPerPixel = 0.002f;

}  // namespace

Flow::Flow(Window& window, const ScreenText& text, const Launch& launch)
    : window_(window), text_(text), launch_(launch) {
  load(launch.session, kFirstScreens[static_cast<std::size_t>(launch.first_screen)], launch.setup);
}

Status Flow::outcome() const { return scene_ ? Status() : failure(error_); }

void Flow::report(Trace& trace, Screen shown) {
  if (lesson_) {
    trace.report(lesson_->play.session());
    trace.report("phone", lesson_->overlay.phone().is_up() ? "up" : "down");
  }
  if (scene_) trace.report("log", setup_.stage->log_file.filename());
  trace.report("pointer", window_.desktop().mouse_captured() ? "hidden" : "shown");
  trace.report("screen", std::string(kScreenNames[static_cast<std::size_t>(shown)]));
}

void Flow::load(const SessionOptions& options, Screen then, std::optional<SessionSetup> setup) {
  loader_.emplace(options, std::move(setup));
  after_loading_ = then;
  screen_ = Screen::Loading;
}

void Flow::load_dropped(const std::filesystem::path& file) {
  SessionOptions options = options_;
  options.start_s.reset();
  (folded(file.extension().string()) == ".xml" ? options.scenario : options.log) = file;
  load(options, Screen::Menu);
}

void Flow::go_to(Screen screen) {
  screen_ = screen;
  const Scenario& scenario = setup_.stage->scenario;
  if (screen == Screen::Choose) choose_ = make_choose_screen(*setup_.stage);
  if (screen == Screen::Introduction)
    introduction_.emplace(scenario.rules, PassMark{scenario.pass_mark, scenario.least_opportunities});
  if (screen == Screen::Playing && !lesson_) lesson_.emplace(text_, setup_);
  if (screen == Screen::Playing) introduced_ = true;
  if (lesson_) lesson_->audio.set_paused(screen != Screen::Playing);
}

void Flow::finish_session() {
  const Results results = lesson_->play.session().finish();
  lesson_.reset();
  feedback_.emplace(text_, results, setup_.period.start_s, launch_.trainee);
  go_to(Screen::Feedback);
  launch_.on_results(results);
}

void Flow::show_loading(Ui& ui) {
  const LoadProgress progress = loader_->progress();
  draw_loading_screen(ui, progress.stage.empty() ? text_("loading.reading") : progress.stage, progress.done);
  std::optional<Result<Loaded>> outcome = loader_->take();
  if (!outcome) return;
  loader_.reset();
  if (!*outcome) {
    error_ = outcome->error();
    screen_ = Screen::Error;
    return;
  }
  Loaded& loaded = **outcome;
  // The same rules need no second introduction.
  introduced_ = introduced_ && loaded.setup.stage->scenario.rules == setup_.stage->scenario.rules;
  options_ = loaded.options;
  setup_ = loaded.setup;
  log_title_ = log_title(setup_.stage->log_file);
  scene_.emplace(window_, std::move(loaded.scenery));
  backdrop_.emplace(setup_);
  go_to(after_loading_);
}

void Flow::show_error(Ui& ui) {
  if (!scene_) ui.canvas.fill(ui.canvas.bounds(), kMist);
  if (!draw_error_screen(ui, error_, scene_ ? "error.menu" : "error.quit")) return;
  if (scene_)
    go_to(Screen::Menu);
  else
    finished_ = true;
}

void Flow::show_menu(Ui& ui) {
  const std::optional<MenuChoice> choice = draw_menu_screen(
      ui, {setup_.stage->scenario.title, log_title_, setup_.period.end_s - setup_.period.start_s});
  if (choice == MenuChoice::Start) go_to(introduced_ ? Screen::Playing : Screen::Introduction);
  if (choice == MenuChoice::Choose) go_to(Screen::Choose);
  if (choice == MenuChoice::HowToPlay) go_to(Screen::Introduction);
  if (choice == MenuChoice::Quit) finished_ = true;
}

void Flow::show_choose(Ui& ui) {
  if (!choose_->draw(ui)) return;
  const Selection& chosen = choose_->selection();
  if (chosen == selection_of(*setup_.stage))
    go_to(Screen::Menu);
  else
    load({.scenario = chosen.scenario, .log = chosen.log, .seed = options_.seed}, Screen::Menu);
}

void Flow::show_introduction(Ui& ui) {
  const std::optional<IntroductionChoice> choice = introduction_->draw(ui);
  if (choice == IntroductionChoice::Begin) go_to(Screen::Playing);
  if (choice == IntroductionChoice::Back) go_to(lesson_ ? Screen::Paused : Screen::Menu);
}

Ogre::Camera* Flow::show_playing(Ui& ui, PixelSize pixels) {
  auto& [play, overlay, audio] = *lesson_;
  // A drag takes hold of the scene and pulls it along; a hidden pointer turns the head.
  const float rad_per_pixel = !overlay.shows_pointer() ? -kMouseRadPerPixel
                              : overlay.dragging() ? play.viewpoint(pixels).fov_y_rad / window_.size().height
                                                   : 0;
  play.look(ui.input.motion_px.x * rad_per_pixel, ui.input.motion_px.y * rad_per_pixel);
  play.advance(ui.input, ui.dt_s);

  const Snapshot shown = play.snapshot();
  const Viewpoint viewpoint = play.viewpoint(pixels);
  if (overlay.draw(ui, play.session(), shown, viewpoint) || ui.input.focus_lost) go_to(Screen::Paused);
  Ogre::Camera& camera = scene_->arrange(shown, viewpoint, ui.dt_s, overlay.floor_marks());
  audio.update({viewpoint.eye, viewpoint.direction}, shown, scene_->footfalls());
  if (play.session().time_is_up()) finish_session();
  return &camera;
}

void Flow::show_paused(Ui& ui) {
  const std::optional<PauseChoice> choice =
      draw_pause_screen(ui, setup_.stage->scenario.rules, lesson_->play.session().remaining_s());
  if (choice == PauseChoice::Resume) go_to(Screen::Playing);
  if (choice == PauseChoice::Introduction) go_to(Screen::Introduction);
  if (choice == PauseChoice::Finish) finish_session();
}

void Flow::show_feedback(Ui& ui) {
  // Either way the next session is a new one: the answers to this one have been shown.
  if (const std::optional<FeedbackChoice> choice = feedback_->draw(ui))
    load(next_session(options_, setup_), choice == FeedbackChoice::Again ? Screen::Playing : Screen::Menu);
}

Ogre::Camera* Flow::arrange_background(const Ui& ui, PixelSize pixels) {
  if (!scene_ || screen_ == Screen::Loading || screen_ == Screen::Feedback) return nullptr;
  if (lesson_) return &scene_->arrange(lesson_->play.snapshot(), lesson_->play.viewpoint(pixels), 0);
  backdrop_->advance(ui.dt_s);
  return &scene_->arrange(backdrop_->snapshot(), backdrop_->viewpoint(pixels), ui.dt_s);
}

Ogre::Camera* Flow::show(Ui& ui, PixelSize pixels, bool smooth_edges) {
  if (scene_) scene_->smooth_edges(smooth_edges);
  if (ui.input.dropped && scene_ && !lesson_ && !loader_) load_dropped(*ui.input.dropped);
  Ogre::Camera* camera = screen_ == Screen::Playing ? nullptr : arrange_background(ui, pixels);
  switch (screen_) {
    case Screen::Loading:
      show_loading(ui);
      break;
    case Screen::Error:
      show_error(ui);
      break;
    case Screen::Menu:
      show_menu(ui);
      break;
    case Screen::Choose:
      show_choose(ui);
      break;
    case Screen::Introduction:
      show_introduction(ui);
      break;
    case Screen::Playing:
      camera = show_playing(ui, pixels);
      break;
    case Screen::Paused:
      show_paused(ui);
      break;
    case Screen::Feedback:
      show_feedback(ui);
      break;
  }
  window_.desktop().capture_mouse(screen_ == Screen::Playing && !lesson_->overlay.shows_pointer());
  return camera;
}

}  // namespace wardsim
