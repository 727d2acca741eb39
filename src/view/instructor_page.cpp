#include "view/instructor_page.h"

#include <utility>
#include <vector>

#include <fmt/core.h>

#include "sim/director/director.h"
#include "view/instructor/steps.h"
#include "view/trace.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

class InstructorPage : public Page {
 public:
  InstructorPage() {
    for (const auto make : {make_log_step, make_ward_step, make_session_step, make_director_step,
                            make_preview_step, make_save_step, make_class_step}) {
      steps_.push_back(make());
      names_.push_back(steps_.back()->name());
    }
  }

  std::string_view name() const override { return "instructor"; }
  PageTraits traits() const override {
    return {.over_ward = false, .wants_pace = previewing_, .takes_drops = true};
  }

  Ogre::Camera* show(const PageFrame& frame) override {
    previewing_ = false;
    if (frame.ui.input.dropped && desk_.has_draft() && !desk_.is_occupied()) take_drop(frame.ui);
    const bool interrupted = desk_.interrupts(frame);
    frame.trace.report("step",
                       std::string(interrupted ? desk_.is_working() ? "working" : "asking" : names_[step_]));
    if (interrupted) return nullptr;
    if (!desk_.has_draft()) {
      frame.go.close();
      return nullptr;
    }
    InstructorStep& step = *steps_[step_];
    if (std::exchange(entered_, step_) != step_) step.enter(frame, desk_);

    previewing_ = step.shows_preview();
    const Rect area = draw_surround(frame);
    Ogre::Camera* camera = step.draw(frame, area, desk_);
    draw_footer(frame);
    report(frame.trace);
    return camera;
  }

  void simulate() override {
    if (previewing_) desk_.preview().simulate();
  }

 private:
  static constexpr float kMargin = 24;
  static constexpr float kFooterHeight = 68;

  void report(Trace& trace) {
    trace.report("fragments", std::to_string(desk_.draft().scenario.direction.fragments.size()));
    World* world = previewing_ ? desk_.preview().world() : nullptr;
    if (!world) return;
    trace.report("preview", fmt::format("{:.0f}", desk_.preview().elapsed_s()));
    if (const Director* director = world->director())
      trace.report("plans", fmt::format("{} {}", director->stories().size(), director->offers().size()));
  }

  void take_drop(const Ui& ui) {
    for (std::size_t i = 0; i < steps_.size(); ++i)
      if (steps_[i]->take_file(ui, *ui.input.dropped, desk_)) {
        step_ = i;
        return;
      }
  }

  /// Returns the step's place, which is left bare if the scene is to show there.
  Rect draw_surround(const PageFrame& frame) {
    Ui& ui = frame.ui;
    Rect area = ui.canvas.bounds();
    Rect header = area.cut_top(62);
    const Rect about = area.cut_top(44);
    for (const Rect& edge :
         {about, area.cut_bottom(kFooterHeight), area.cut_left(kMargin), area.cut_right(kMargin)})
      ui.canvas.cover(edge, kMist);
    if (!previewing_) ui.canvas.fill(area, kMist);
    ui.canvas.cover(header, kPaper);
    ui.canvas.fill(Rect(header).cut_bottom(1), kHairline);
    ui.canvas.label(about.inset(kMargin, 0), ui.text.of("instructor.about", names_[step_]), {Type::Body});
    header = header.inset(kMargin, 0);
    const std::string title = ui.text("instructor.title");
    ui.canvas.label(header.cut_left(ui.canvas.width_of(title, Type::Title), 36), title, {Type::Title});
    header.cut_top(10);
    tabs(ui, header, "instructor.step", step_, names_);
    return area;
  }

  void draw_footer(const PageFrame& frame) {
    Ui& ui = frame.ui;
    Rect footer = ui.canvas.bounds().cut_bottom(kFooterHeight).inset(kMargin, 12);
    if (button(ui, footer.cut_left(200), "instructor.leave") || ui.pressed(Key::Escape)) leave(frame);
    // The last step comes when the class has played, so nothing leads on to it.
    if (step_ + 2 < steps_.size() && button(ui, footer.cut_right(200), "instructor.next")) ++step_;
  }

  void leave(const PageFrame& frame) {
    if (desk_.is_saved())
      frame.go.close();
    else
      desk_.ask({frame.ui.text("instructor.unsaved.title"),
                 frame.ui.text("instructor.unsaved.words"),
                 {{"instructor.unsaved.leave", [&go = frame.go] { go.close(); }}}});
  }

  std::vector<std::unique_ptr<InstructorStep>> steps_;
  std::vector<std::string_view> names_;
  std::size_t step_ = 0;
  std::optional<std::size_t> entered_;
  bool previewing_ = false;
  InstructorDesk desk_;  ///< Last, since its work may refer to a step.
};

}  // namespace

std::unique_ptr<Page> make_instructor_page() { return std::make_unique<InstructorPage>(); }

}  // namespace wardsim
