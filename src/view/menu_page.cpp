#include "view/menu_page.h"

#include <array>

#include <fmt/core.h>

#include "base/paths.h"
#include "model/cleaning/pack.h"
#include "model/scenario/package.h"
#include "training/records/store.h"
#include "view/cleaning_page.h"
#include "view/drills_page.h"
#include "view/history_page.h"
#include "view/instructor_page.h"
#include "view/mocap_page.h"
#include "view/offers.h"
#include "view/settings_page.h"
#include "view/sheets.h"
#include "view/trace.h"
#include "view/ui/file_picker.h"
#include "view/ui/lessons_screen.h"
#include "view/ui/menu_screen.h"
#include "view/ui/name_screen.h"

namespace wardsim {
namespace {

void choose_files(const PageFrame& frame) {
  frame.go.open(
      make_sheet("choose", [screen = make_choose_screen(*frame.setup.stage)](const PageFrame& now) mutable {
        if (!screen.draw(now.ui)) return;
        const Selection& selection = screen.selection();
        if (selection == selection_of(*now.setup.stage))
          now.go.close();
        else
          now.go.choose({.scenario = selection.scenario, .log = selection.log, .seed = now.chosen.seed});
      }));
}

void open_assignment(const PageFrame& frame) {
  const PickRequest request{
      .title = frame.ui.text("menu.assignment.title"),
      .extensions = {std::string(kAssignmentExtension), std::string(cleaning::kPackExtension), ".xml"}};
  frame.go.open(make_sheet("assignment",
                           [picker = FilePicker(request)](const PageFrame& now) mutable {
                             if (!picker.draw(now.ui)) return;
                             if (picker.picked())
                               now.go.start({.scenario = picker.picked(), .seed = now.chosen.seed});
                             else
                               now.go.close();
                           },
                           {.takes_drops = true}));
}

void ask_name(const PageFrame& frame) {
  frame.go.open(make_sheet("name", [](const PageFrame& now) {
    if (draw_name_screen(now.ui)) now.go.close();
  }));
}

void list_lessons(const PageFrame& frame, const PathProgress& progress) {
  frame.go.open(make_sheet("lessons", [progress](const PageFrame& now) {
    const std::optional<LessonsChoice> choice = draw_lessons_screen(now.ui, progress);
    if (choice && choice->lesson) now.go.start(lesson_options(*choice->lesson));
    if (choice && !choice->lesson) now.go.close();
  }));
}

void open_exhibition(const PageFrame& frame) {
  frame.go.start({.scenario = shipped_path("scenarios/exhibition.xml"), .seed = frame.chosen.seed});
}

/// The buttons under the path, row by row.
constexpr std::array<std::string_view, 10> kMenuButtons{
    "menu.cleaning", "menu.drills",     "menu.exhibition", "menu.assignment", "menu.history",
    "menu.how",      "menu.instructor", "menu.mocap",      "menu.settings",   "menu.quit"};

/// Records that cannot be read only leave the path unticked: "My results" says what is wrong.
PathProgress stored_progress(std::string_view trainee) {
  const auto records = RecordStore::open().and_then([](const RecordStore& store) { return store.list(); });
  return records ? progress_of(*records, trainee) : PathProgress();
}

class MenuPage : public Page {
 public:
  explicit MenuPage(const Launch& launch) : launch_(launch) {}

  std::string_view name() const override { return "menu"; }
  PageTraits traits() const override { return {.wants_pace = true}; }
  void leave_scene() override { summary_.reset(); }

  Ogre::Camera* show(const PageFrame& frame) override {
    if (!summary_) summary_ = summarise(frame);
    const std::optional<Mode> next = summary_->progress.next();
    frame.trace.report("path", std::string(next ? name_of(*next) : "-"));
    const std::optional<std::string> pressed = draw_menu_screen(frame.ui, *summary_, kMenuButtons);
    if (pressed) act(frame, *pressed);
    // Whatever it leads to may change the name or the records.
    if (pressed) summary_.reset();
    return nullptr;
  }

 private:
  MenuSummary summarise(const PageFrame& frame) const {
    const Stage& stage = *frame.setup.stage;
    const std::string trainee = student_of(launch_, frame.ui.settings).name;
    return {trainee, stage.scenario.title, log_title(stage.log_file),
            frame.setup.period.end_s - frame.setup.period.start_s, stored_progress(trainee)};
  }

  void act(const PageFrame& frame, std::string_view id) const {
    if (id == "menu.name") ask_name(frame);
    if (id == "menu.choose") choose_files(frame);
    if (id == "menu.tutorial") frame.go.start(tutorial_options());
    if (id == "menu.lesson") list_lessons(frame, summary_->progress);
    for (const Mode mode : {Mode::Practice, Mode::Exam, Mode::Safety})
      if (id == fmt::format("menu.{}", name_of(mode))) frame.go.start(in_mode(frame.chosen, mode));
    if (id == "menu.cleaning") frame.go.open(make_cleaning_page(launch_));
    if (id == "menu.drills") frame.go.open(make_drills_page(launch_));
    if (id == "menu.exhibition") open_exhibition(frame);
    if (id == "menu.assignment") open_assignment(frame);
    if (id == "menu.history") frame.go.open(make_history_page());
    if (id == "menu.how") frame.go.open(make_introduction(frame.setup.stage->scenario, false));
    if (id == "menu.instructor") frame.go.open(make_instructor_page());
    if (id == "menu.mocap") frame.go.open(make_mocap_page(launch_));
    if (id == "menu.settings") frame.go.open(make_settings_page());
    if (id == "menu.quit") frame.go.quit();
  }

  const Launch& launch_;
  std::optional<MenuSummary> summary_;
};

}  // namespace

std::unique_ptr<Page> make_menu_page(const Launch& launch) { return std::make_unique<MenuPage>(launch); }

}  // namespace wardsim
