#include "view/cleaning_results_page.h"

#include <utility>

#include "training/cleaning/cleaning_session.h"
#include "view/cleaning/cleaning_report.h"
#include "view/cleaning_marker_page.h"
#include "view/cleaning_room.h"
#include "view/debrief/hand_in_dialog.h"
#include "view/trace.h"

namespace wardsim {
namespace {

/// A key that was meant for the room as time ran out must not press a button here.
constexpr float kReportSettlesS = 1;

class CleaningResultsPage : public Page {
 public:
  CleaningResultsPage(Record record, std::shared_ptr<CleaningRoom> room)
      : record_(std::move(record)),
        replay_(replay_cleaning(record_)),
        report_(record_, replay_),
        just_finished_(room != nullptr),
        room_(std::move(room)) {}

  std::string_view name() const override { return dialog_ ? "hand-in" : "cleaning-results"; }
  PageTraits traits() const override { return {.over_ward = false, .takes_drops = true}; }
  void leave_scene() override {
    if (room_) room_->leave_scene();
  }

  Ogre::Camera* show(const PageFrame& frame) override {
    if (just_finished_ && shown_s_ == 0 && record_.head.attainment.played_s >= record_.head.facts.duration_s)
      report_.announce(frame.ui.text("cleaning.time_up"));
    shown_s_ += frame.ui.dt_s;
    const std::optional<double> score = record_.head.attainment.score;
    frame.trace.report("score", score ? percent(*score) : "-");
    const bool is_stray_key = frame.ui.input.pressed && just_finished_ && shown_s_ < kReportSettlesS;
    if (dialog_)
      show_dialog(frame);
    else if (const auto choice = report_.draw(frame.ui, just_finished_); choice && !is_stray_key)
      act(frame, *choice);
    return nullptr;
  }

 private:
  void act(const PageFrame& frame, CleaningReportChoice choice) {
    switch (choice) {
      case CleaningReportChoice::Marker:
        if (!room_ || !room_->is_ready())
          room_ =
              std::make_shared<CleaningRoom>(std::make_shared<const cleaning::Exercise>(replay_->exercise()));
        frame.go.open(make_cleaning_marker_page(*replay_, *room_));
        break;
      case CleaningReportChoice::HandIn:
        dialog_.emplace(std::span(&record_.head, 1), frame.ui.settings);
        break;
      case CleaningReportChoice::Leave:
        if (just_finished_) frame.go.close();
        [[fallthrough]];
      case CleaningReportChoice::Again:
        frame.go.close();
        break;
    }
  }

  void show_dialog(const PageFrame& frame) {
    if (!dialog_->draw(frame.ui)) return;
    const std::optional<HandInDialog> over = std::exchange(dialog_, std::nullopt);
    if (!over->path()) return;
    const Status done = attempt([&] { report_.announce(over->write(frame.ui.text)); });
    if (done)
      frame.trace.report("handed-in", *over->path());
    else
      frame.go.complain(done.error());
  }

  Record record_;
  Result<cleaning::Tracker> replay_;
  CleaningReport report_;
  bool just_finished_;
  std::shared_ptr<CleaningRoom> room_;
  std::optional<HandInDialog> dialog_;
  float shown_s_ = 0;
};

}  // namespace

std::unique_ptr<Page> make_cleaning_results_page(Record record, std::shared_ptr<CleaningRoom> room) {
  return std::make_unique<CleaningResultsPage>(std::move(record), std::move(room));
}

}  // namespace wardsim
