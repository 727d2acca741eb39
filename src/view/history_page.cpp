#include "view/history_page.h"

#include <utility>

#include <fmt/core.h>

#include "view/debrief/hand_in_dialog.h"
#include "view/debrief/history_screen.h"
#include "view/debrief_page.h"
#include "view/trace.h"

namespace wardsim {
namespace {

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
        frame.go.open(make_debrief_page(require(require(RecordStore::open()).load(choice->record))));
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
    const HandInSummary summary =
        require(export_hand_in(require(RecordStore::open()), over->choice(), *path));
    std::string notice =
        fmt::format("{}\n{}", frame.ui.text.counted("hand_in.saved", summary.sessions), path->string());
    for (const Diagnostic& warning : summary.warnings) notice += '\n' + warning.text();
    screen_->announce(std::move(notice));
    frame.trace.report("handed-in", *path);
  }

  std::optional<HistoryScreen> screen_;
  std::optional<HandInDialog> dialog_;
  std::string returning_to_;  ///< The control that opened a debrief.
};

}  // namespace

std::unique_ptr<Page> make_history_page() { return std::make_unique<HistoryPage>(); }

}  // namespace wardsim
