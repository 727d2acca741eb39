#include "view/sheets.h"

#include <utility>

#include "view/ui/briefing_screen.h"
#include "view/ui/error_screen.h"

namespace wardsim {
namespace {

class SheetPage : public Page {
 public:
  SheetPage(std::string_view name, std::function<void(const PageFrame&)> draw, PageTraits traits)
      : name_(name), draw_(std::move(draw)), traits_(traits) {}

  std::string_view name() const override { return name_; }
  PageTraits traits() const override { return traits_; }

  Ogre::Camera* show(const PageFrame& frame) override {
    draw_(frame);
    return nullptr;
  }

 private:
  std::string_view name_;
  std::function<void(const PageFrame&)> draw_;
  PageTraits traits_;
};

void leave_sheet(Navigator& go, std::optional<IntroductionChoice> choice, bool before_session) {
  if (choice) go.close();
  if (choice == IntroductionChoice::Back && before_session) go.close();
}

}  // namespace

std::unique_ptr<Page> make_sheet(std::string_view name, std::function<void(const PageFrame&)> draw,
                                 PageTraits traits) {
  return std::make_unique<SheetPage>(name, std::move(draw), traits);
}

std::unique_ptr<Page> make_introduction(const Scenario& scenario, bool before_session) {
  IntroductionScreen screen(scenario.rules, {scenario.pass_mark, scenario.least_opportunities});
  return make_sheet("introduction", [screen, before_session](const PageFrame& frame) mutable {
    leave_sheet(frame.go, screen.draw(frame.ui), before_session);
  });
}

std::unique_ptr<Page> make_briefing(bool asks_name) {
  return make_sheet("briefing", [asks_name](const PageFrame& frame) {
    leave_sheet(frame.go, draw_briefing_screen(frame.ui, frame.setup, asks_name), true);
  });
}

std::unique_ptr<Page> make_unsaved_notice(Diagnostic trouble,
                                          std::function<std::optional<Diagnostic>()> save_again) {
  return make_sheet("error", [last = std::optional(std::move(trouble)),
                              retry = std::move(save_again)](const PageFrame& frame) mutable {
    Diagnostic shown = *last;
    shown.message = frame.ui.text("error.unsaved", {{"cause", last->message}});
    const std::optional<ErrorChoice> choice =
        draw_error_screen(frame.ui, shown, "error.go_on", "error.retry");
    if (choice == ErrorChoice::Retry) last = retry();
    if (!last || choice == ErrorChoice::Dismiss) frame.go.close();
  });
}

}  // namespace wardsim
