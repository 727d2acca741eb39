#include "view/menu_page.h"

#include "view/offers.h"
#include "view/play_page.h"
#include "view/ui/menu_screen.h"

namespace wardsim {
namespace {

class ChoosePage : public Page {
 public:
  explicit ChoosePage(const Stage& stage) : screen_(make_choose_screen(stage)) {}

  std::string_view name() const override { return "choose"; }

  Ogre::Camera* show(const PageFrame& frame) override {
    if (!screen_.draw(frame.ui)) return nullptr;
    const Selection& selection = screen_.selection();
    if (selection == selection_of(*frame.setup.stage))
      frame.go.close();
    else
      frame.go.choose({.scenario = selection.scenario, .log = selection.log, .seed = frame.chosen.seed});
    return nullptr;
  }

 private:
  ChooseScreen screen_;
};

class MenuPage : public Page {
 public:
  std::string_view name() const override { return "menu"; }
  PageTraits traits() const override { return {.wants_pace = true}; }

  Ogre::Camera* show(const PageFrame& frame) override {
    const Stage& stage = *frame.setup.stage;
    const Period& period = frame.setup.period;
    const std::optional<MenuChoice> choice = draw_menu_screen(
        frame.ui, {stage.scenario.title, log_title(stage.log_file), period.end_s - period.start_s});
    if (choice == MenuChoice::Start) frame.go.start(frame.chosen);
    if (choice == MenuChoice::Choose) frame.go.open(std::make_unique<ChoosePage>(stage));
    if (choice == MenuChoice::HowToPlay) frame.go.open(make_introduction_page(stage.scenario, false));
    if (choice == MenuChoice::Quit) frame.go.quit();
    return nullptr;
  }
};

}  // namespace

std::unique_ptr<Page> make_menu_page() { return std::make_unique<MenuPage>(); }

}  // namespace wardsim
