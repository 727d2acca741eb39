#include "view/history_page.h"

#include <utility>

#include "view/cleaning_results_page.h"
#include "view/debrief/hand_in_dialog.h"
#include "view/debrief/history_screen.h"
#include "view/debrief_page.h"
#include "view/trace.h"

namespace wardsim {
namespace {

std::unique_ptr<Page> debrief_of(Record record) {
  if (is_cleaning(record.head)) return make_cleaning_results_page(std::move(record));
  return make_debrief_page(std::move(record));
}

class HistoryPage : public Page {
 public:
  std::string_view name() const override { return dialog_ ? "hand-in" : "history"; }
  PageTraits traits() const override { return {.over_ward = false, .takes_drops = true}; }

  Ogre::Camera* show(const PageFrame& frame) override {
    const Status done = attempt([&] {
      if (!screen_) screen_.emplace(require(require(RecordStore::open()).list()), frame.ui.settings.trainee);
      if (dialog_)
        show_dialog(frame);
      else
        show_list(frame);
    });
    if (done) return nullptr;
    frame.ui.canvas.fill(frame.ui.canvas.bounds(), kMist);
    if (!screen_) frame.go.close();
    frame.go.complain(done.error());
    return nullptr;
  }

 private:
  void show_list(const PageFrame& frame) {
    if (!returning_to_.empty()) frame.ui.focus.move_to(std::exchange(returning_to_, ""));
    frame.trace.report("sessions", std::to_string(screen_->sessions().size()));
    const std::optional<HistoryChoice> choice = screen_->draw(frame.ui);
    if (!choice) return;
    switch (choice->kind) {
      case HistoryChoice::Kind::Back:
        frame.go.close();
        break;
      case HistoryChoice::Kind::Open:
        returning_to_ = frame.ui.focus.current();
        frame.go.open(debrief_of(require(require(RecordStore::open()).load(choice->record))));
        break;
      case HistoryChoice::Kind::HandIn:
        dialog_.emplace(screen_->sessions(), frame.ui.settings);
        break;
    }
  }

  void show_dialog(const PageFrame& frame) {
    if (!dialog_->draw(frame.ui)) return;
    const std::optional<HandInDialog> over = std::exchange(dialog_, std::nullopt);
    const std::optional<std::filesystem::path> path = over->path();
    if (!path) return;
    screen_->announce(over->write(frame.ui.text));
    frame.trace.report("handed-in", *path);
  }

  std::optional<HistoryScreen> screen_;
  std::optional<HandInDialog> dialog_;
  std::string returning_to_;  ///< The control that opened a debrief.
};

}  // namespace

std::unique_ptr<Page> make_history_page() { return std::make_unique<HistoryPage>(); }

}  // namespace wardsim
