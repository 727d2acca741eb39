#include "view/flow.h"

#include <algorithm>
#include <utility>

#include "model/cleaning/exercise.h"
#include "model/cleaning/pack.h"
#include "model/scenario/package.h"
#include "training/curriculum.h"
#include "view/cleaning_page.h"
#include "view/menu_page.h"
#include "view/play_page.h"
#include "view/sheets.h"
#include "view/ui/error_screen.h"
#include "view/ui/loading_screen.h"

namespace wardsim {
namespace {

bool is_assignment(const SessionOptions& options) {
  return options.scenario && options.scenario->extension() == kAssignmentExtension;
}

bool is_cleaning_pack(const std::filesystem::path& file) {
  return file.extension() == cleaning::kPackExtension;
}

/// One that is played as it is, and not turned into practice, an exam or a safety round from the menu.
bool is_set_piece(const SessionOptions& options, const Scenario& scenario) {
  return is_assignment(options) || scenario.visiting.alone ||
         (!options.mode && scenario.teaching.mode != Mode::Practice);
}

}  // namespace

std::unique_ptr<Loader> load_first(const Launch& launch, const Settings& settings) {
  SessionOptions options = launch.session;
  options.trainee = student_of(launch, settings).name;
  // The director's "weakest" depends on who is training, which only the settings may know.
  const bool is_ready = launch.setup && (options.trainee == launch.session.trainee ||
                                         launch.setup->stage->scenario.direction.objectives.empty());
  return std::make_unique<Loader>(options, is_ready ? launch.setup : std::nullopt);
}

Flow::Flow(Window& window, const ScreenText& text, const Settings& settings, const Launch& launch,
           Trace& trace, std::unique_ptr<Loader> first)
    : window_(window),
      text_(text),
      settings_(settings),
      launch_(launch),
      trace_(trace),
      chosen_{.seed = launch.session.seed} {
  pages_.push_back(make_menu_page(launch));
  loader_ = std::move(first);
  after_loading_ = [this] {
    if (!is_set_piece(options_, setup_.stage->scenario)) {
      chosen_ = in_mode(options_, Mode::Practice);
      chosen_.mode.reset();
    }
    shows_chosen_ = !launch_.first_page && launch_.first_screen == FirstScreen::Menu;
    if (launch_.first_page)
      pages_.push_back(launch_.first_page(launch_));
    else if (!shows_chosen_)
      begin_session(launch_.first_screen == FirstScreen::Introduction);
  };
}

Status Flow::outcome() const { return scene_ || !error_ ? Status() : failure(*error_); }

PageTraits Flow::traits() const { return loader_ || error_ ? PageTraits() : pages_.back()->traits(); }

void Flow::open(std::unique_ptr<Page> page) {
  opening_.push_back(std::move(page));
  requests_.emplace_back([this] {
    pages_.push_back(std::move(opening_.front()));
    opening_.erase(opening_.begin());
  });
}

void Flow::close() {
  requests_.emplace_back([this] {
    if (pages_.size() > 1) pages_.pop_back();
  });
}

void Flow::start(const SessionOptions& options) {
  requests_.emplace_back([this, options] {
    return_to_menu();
    if (options.scenario && is_cleaning_pack(*options.scenario))
      begin_cleaning(*options.scenario);
    else
      begin_loading(options, std::nullopt, [this] { begin_session(true); });
  });
}

void Flow::again() { start(next_); }

void Flow::choose(const SessionOptions& options) {
  requests_.emplace_back([this, options] {
    return_to_menu();
    begin_loading(options, std::nullopt, [this] {
      shows_chosen_ = !is_set_piece(options_, setup_.stage->scenario);
      if (shows_chosen_)
        chosen_ = options_;
      else
        begin_session(true);
    });
  });
}

void Flow::load(const SessionOptions& options, std::optional<SessionSetup> setup) {
  requests_.emplace_back([this, options, ready = std::move(setup)] { begin_loading(options, ready, [] {}); });
}

void Flow::complain(const Diagnostic& error) {
  requests_.emplace_back([this, error] { error_ = error; });
}

void Flow::quit() { finished_ = true; }

void Flow::return_to_menu() {
  // From the top, since a page may refer to the one beneath it.
  while (pages_.size() > 1) pages_.pop_back();
}

void Flow::begin_loading(SessionOptions options, std::optional<SessionSetup> setup,
                         std::function<void()> then) {
  options.trainee = student_of(launch_, settings_).name;
  loader_.reset();
  loader_ = std::make_unique<Loader>(options, std::move(setup));
  after_loading_ = std::move(then);
}

void Flow::end_loading(Result<Loaded> loaded) {
  loader_.reset();
  if (!loaded) {
    error_ = loaded.error();
    return;
  }
  for (const std::unique_ptr<Page>& page : pages_) page->leave_scene();
  options_ = loaded->options;
  setup_ = loaded->setup;
  shows_chosen_ = false;
  backdrop_.emplace(setup_);
  scene_.emplace(window_, std::move(loaded->scenery));
  after_loading_();
}

void Flow::begin_session(bool introduce) {
  next_ = next_session(options_, setup_);
  const Scenario& scenario = setup_.stage->scenario;
  // The answers to this one are about to be shown.
  if (options_.scenario == chosen_.scenario) {
    chosen_.seed = next_.seed;
    chosen_.log = next_.log;
    chosen_.start_s.reset();
  }
  pages_.push_back(make_play_page(text_, setup_, launch_));
  if (scenario.visiting.alone) return;
  const Mode mode = scenario.teaching.mode;
  if (mode == Mode::Practice && !is_assignment(options_)) {
    const bool known = std::exchange(introduced_, scenario.rules) == scenario.rules;
    if (introduce && !known) pages_.push_back(make_introduction(scenario, true));
  } else if (introduce) {
    pages_.push_back(
        make_briefing(launch_.trainee.empty() && (mode == Mode::Exam || is_assignment(options_))));
  }
}

void Flow::begin_cleaning(const std::filesystem::path& pack) {
  if (const auto exercise = cleaning::read_exercise(pack))
    pages_.push_back(make_cleaning_page(launch_, {*exercise}));
  else
    error_ = exercise.error();
}

void Flow::show_loading(Ui& ui) {
  const LoadProgress progress = loader_->progress();
  draw_loading_screen(ui, progress.stage.empty() ? text_("loading.reading") : progress.stage, progress.done);
  if (loader_->has_ended()) requests_.emplace_back([this] { end_loading(loader_->take()); });
}

void Flow::show_error(Ui& ui) {
  if (!scene_) ui.canvas.fill(ui.canvas.bounds(), kMist);
  if (!draw_error_screen(ui, *error_, scene_ ? "error.back" : "error.quit")) return;
  if (scene_)
    requests_.emplace_back([this] { error_.reset(); });
  else
    finished_ = true;
}

Ogre::Camera* Flow::arrange_behind(const PageFrame& frame) {
  for (auto page = pages_.rbegin() + (error_ ? 0 : 1); page != pages_.rend(); ++page)
    if (Ogre::Camera* camera = (*page)->show_beneath(frame)) return camera;
  backdrop_->advance(frame.ui.dt_s);
  return &scene_->arrange(backdrop_->snapshot(), backdrop_->viewpoint(frame.pixels), frame.ui.dt_s);
}

Ogre::Camera* Flow::show(Ui& ui, PixelSize pixels) {
  if (loader_) {
    show_loading(ui);
    return nullptr;
  }
  if (!scene_) {
    show_error(ui);
    return nullptr;
  }
  const PageFrame frame{ui, pixels, *scene_, setup_, chosen_, trace_, *this};
  Ogre::Camera* behind = traits().over_ward ? arrange_behind(frame) : nullptr;
  if (error_) {
    show_error(ui);
    return behind;
  }
  const auto takes_drops = [](const std::unique_ptr<Page>& page) { return page->traits().takes_drops; };
  if (ui.input.dropped && std::ranges::none_of(pages_, takes_drops)) {
    if (is_cleaning_pack(*ui.input.dropped))
      start({.scenario = ui.input.dropped});
    else
      choose(with_file(chosen_, *ui.input.dropped));
  }
  Ogre::Camera* own = pages_.back()->show(frame);
  return own != nullptr ? own : behind;
}

void Flow::simulate() {
  if (!loader_ && !error_) pages_.back()->simulate();
}

void Flow::end_frame(Focus& focus) {
  window_.desktop().capture_mouse(traits().captures_mouse && requests_.empty());
  if (scene_) trace_.report("log", setup_.stage->log_file.filename());
  trace_.report("pointer", window_.desktop().mouse_captured() ? "hidden" : "shown");
  trace_.report("screen", loader_ ? "loading" : error_ ? "error" : std::string(pages_.back()->name()));
  if (requests_.empty()) return;
  focus.clear();
  for (const std::function<void()>& request : std::exchange(requests_, {})) request();
  if (pages_.size() == 1 && !shows_chosen_ && !loader_ && !error_) {
    // If its files have gone, the menu makes do with what is loaded.
    shows_chosen_ = true;
    begin_loading(chosen_, std::nullopt, [this] { shows_chosen_ = true; });
  }
}

}  // namespace wardsim
