#include "view/cleaning_play_page.h"

#include <algorithm>
#include <utility>

#include "view/cleaning/chore_effects.h"
#include "view/cleaning/chore_screen.h"
#include "view/cleaning/cleaning_sheets.h"
#include "view/cleaning_results_page.h"
#include "view/cleaning_room.h"
#include "view/render/stage_scene.h"
#include "view/settings_page.h"
#include "view/sheets.h"
#include "view/trace.h"
#include "view/ui/name_tags.h"

namespace wardsim {
namespace {

void report_chore(Trace& trace, const Chore& chore) {
  const cleaning::Tracker& tracker = chore.tracker();
  const auto count = [&](cleaning::EventKind kind) {
    return std::to_string(std::ranges::count(tracker.events(), kind, &cleaning::Event::kind));
  };
  const auto number = [](std::optional<cleaning::ComponentId> id) {
    return id ? std::to_string(id->index()) : "-";
  };
  trace.report("tool", std::string(cleaning::kToolNames.at(static_cast<std::size_t>(chore.tool()))));
  trace.report("at", chore.cleaner().is_stepping() ? "stepping" : number(chore.cleaner().at()));
  trace.report("due", number(tracker.due()));
  trace.report("areas-done", count(cleaning::EventKind::AreaDone));
  trace.report("surfaces-done", count(cleaning::EventKind::ComponentDone));
  // Last, so that a script which waits for it finds what the stroke did.
  trace.report("stroke", chore.gesture().uses_tool() ? "down" : "up");
}

class CleaningPlayPage : public Page {
 public:
  CleaningPlayPage(const Launch& launch, const PageFrame& frame, std::shared_ptr<CleaningRoom> room,
                   bool is_exam)
      : launch_(launch),
        room_(std::move(room)),
        session_(std::make_shared<CleaningSession>(room_->exercise(), student_of(launch, frame.ui.settings),
                                                   is_exam)),
        chore_(*session_),
        effects_(chore_, room_->art(), *frame.setup.stage) {}

  std::string_view name() const override {
    return shown_ == State::Playing  ? "cleaning-play"
           : shown_ == State::Paused ? "paused"
                                     : "cleaning-question";
  }

  PageTraits traits() const override {
    const bool plays = state_ == State::Playing;
    return {.over_ward = false, .wants_pace = plays, .is_played = plays, .takes_drops = true};
  }

  Ogre::Camera* show(const PageFrame& frame) override {
    shown_ = state_;
    // Of the last frame, whose controls have been traced by now.
    report_chore(frame.trace, chore_);
    if (state_ == State::Playing)
      show_playing(frame);
    else if (state_ == State::Paused)
      show_paused(frame);
    else if (const std::optional<bool> sure = draw_finish_question(frame.ui, chore_))
      *sure ? finish(frame) : become(frame, State::Playing);
    effects_.audio().set_volume(frame.ui.settings.volume);
    effects_.audio().set_paused(state_ != State::Playing);
    return show_beneath(frame);
  }

  Ogre::Camera* show_beneath(const PageFrame& frame) override {
    return &frame.scene.arrange({.time_s = chore_.time_s()}, cleaning_view(frame, chore_.cleaner().gaze()),
                                0);
  }

 private:
  enum class State { Playing, Paused, Asking };

  void become(const PageFrame& frame, State state) {
    state_ = state;
    chore_.let_go();
    room_->view().hold(std::nullopt);
    frame.ui.focus.clear();
  }

  void show_playing(const PageFrame& frame) {
    Ui& ui = frame.ui;
    Cleaner& cleaner = chore_.cleaner();
    steer_cleaner(ui, cleaning_view(frame, cleaner.gaze()), chore_.gesture().turns_head(), cleaner);
    const Viewpoint view = cleaning_view(frame, cleaner.gaze());
    const Vec2 place = ui.canvas.pointer();
    // A key does for the button, which is hard to keep down on some touchpads.
    chore_.advance({.place = place,
                    .sight = {view.eye, through_canvas(view, ui.canvas.bounds(), place)},
                    .is_pressed = ui.input.button_down || ui.input.holds(InputAction::Flag),
                    .is_over_room = ui.canvas.bounds().contains(place) && !screen_.covers(place)},
                   ui.dt_s);
    effects_.show(ui.canvas, view, room_->view(), ui.dt_s);
    const std::optional<Diagnostic>& trouble = session_->trouble();
    const std::optional<ChoreRequest> request =
        screen_.draw(ui, chore_, view, trouble ? ui.text("hud.unsaved", {{"cause", trouble->message}}) : "");
    if (session_->is_out_of_time())
      finish(frame);
    else if (request == ChoreRequest::Finish)
      ask_to_finish(frame);
    else if (request == ChoreRequest::Pause || ui.input.focus_lost)
      become(frame, State::Paused);
  }

  void show_paused(const PageFrame& frame) {
    const std::optional<CleaningPauseChoice> choice = draw_cleaning_pause(frame.ui, chore_);
    if (choice == CleaningPauseChoice::Resume) become(frame, State::Playing);
    if (choice == CleaningPauseChoice::Settings) frame.go.open(make_settings_page());
    if (choice == CleaningPauseChoice::Finish) ask_to_finish(frame);
  }

  /// An exam always asks, so that the question gives nothing away.
  void ask_to_finish(const PageFrame& frame) {
    if (session_->is_exam() || chore_.tracker().due())
      become(frame, State::Asking);
    else
      finish(frame);
  }

  void finish(const PageFrame& frame) {
    chore_.let_go();
    room_->view().hold(std::nullopt);
    room_->view().show_skin(room_->art().skin);
    Record record = session_->finish();
    launch_.on_finish(record);
    frame.go.close();
    frame.go.open(make_cleaning_results_page(std::move(record), room_));
    if (session_->trouble())
      frame.go.open(make_unsaved_notice(*session_->trouble(), [session = session_] {
        session->finish();
        return session->trouble();
      }));
  }

  const Launch& launch_;
  std::shared_ptr<CleaningRoom> room_;
  std::shared_ptr<CleaningSession> session_;
  Chore chore_;
  ChoreEffects effects_;
  ChoreScreen screen_;
  State state_ = State::Playing;
  State shown_ = State::Playing;
};

}  // namespace

std::unique_ptr<Page> make_cleaning_play_page(const Launch& launch, const PageFrame& frame,
                                              std::shared_ptr<CleaningRoom> room, bool is_exam) {
  return std::make_unique<CleaningPlayPage>(launch, frame, std::move(room), is_exam);
}

}  // namespace wardsim
