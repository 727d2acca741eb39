#include <fmt/format.h>

#include "base/text.h"
#include "training/assignment/assignment.h"
#include "view/instructor/parts.h"
#include "view/instructor/steps.h"
#include "view/ui/fields.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

void draw_draft_summary(Ui& ui, Rect area, const Stage& draft) {
  const Scenario& scenario = draft.scenario;
  const ScreenText& text = ui.text;
  const bool observes = scenario.teaching.mode != Mode::Safety;
  ui.canvas.label(area.cut_top(30, 8), text("instructor.save.contents"), {Type::Heading});
  draw_fact(ui, area, "instructor.mode", text.of("instructor.mode", name_of(scenario.teaching.mode)));
  if (observes)
    draw_fact(ui, area, "instructor.rules",
              text.of("instructor.rules", kRulesNames[static_cast<std::size_t>(scenario.rules)]));
  draw_fact(ui, area, "instructor.save.log", draft.log_file.filename().string());
  draw_fact(ui, area, "instructor.save.ward", draft.ward.name);
  draw_fact(ui, area, "instructor.length",
            text(scenario.start_s ? "instructor.save.fixed" : "instructor.save.any",
                 {{"length", minutes_and_seconds(scenario.duration_s)},
                  {"from", log_time(scenario.start_s.value_or(0))}}));
  draw_fact(ui, area, "instructor.mark",
            observes ? text("instructor.save.mark", {{"mark", percent(scenario.pass_mark)},
                                                     {"least", std::to_string(scenario.least_opportunities)}})
                     : percent(scenario.pass_mark));
  draw_fact(ui, area, "instructor.same", text(scenario.seed ? "instructor.same.on" : "instructor.same.off"));
  std::vector<std::string_view> objectives;
  objectives.reserve(scenario.direction.objectives.size());
  for (const Objective objective : scenario.direction.objectives) objectives.push_back(name_of(objective));
  if (!objectives.empty())
    draw_fact(ui, area, "instructor.save.objectives", fmt::to_string(fmt::join(objectives, ", ")));
  area.cut_top(16);
  ui.canvas.paragraph(area, text("instructor.save.privacy"), {Type::Small, kMuted});
}

class SaveStep : public InstructorStep {
 public:
  std::string_view name() const override { return "save"; }

  Ogre::Camera* draw(const PageFrame& frame, Rect area, InstructorDesk& desk) override {
    Ui& ui = frame.ui;
    Scenario& scenario = desk.draft().scenario;
    draw_draft_summary(ui, step_card(ui.canvas, area.cut_right(520, 16)), desk.draft());
    area = step_card(ui.canvas, area);
    draw_words(ui, area, "instructor.save.title", scenario.title, 100);
    draw_words(ui, area, "instructor.save.description", scenario.description, 400);
    area.cut_top(8);
    if (button(ui, area.cut_top(50, 20).cut_left(280), "instructor.save.save", Emphasis::Primary))
      desk.pick({ui.text("instructor.save.pick"),
                 PickFor::Saving,
                 {std::string(kAssignmentExtension)},
                 {},
                 assignment_file_name(scenario.title)},
                [this, &desk](const std::filesystem::path& file) { save(desk, file); });
    if (!saved_.empty() && desk.signature() == saved_signature_) draw_saved(frame, area);
    return nullptr;
  }

 private:
  static void draw_words(Ui& ui, Rect& area, std::string_view id, std::string& words,
                         std::size_t most_bytes) {
    ui.canvas.label(area.cut_top(28, 4), ui.text(id), {Type::Strong});
    const std::string hint = ui.text.of(id, "hint");
    text_field(ui, area.cut_top(kFieldHeight + 4, 14), id, words, {hint, most_bytes});
  }

  void save(InstructorDesk& desk, const std::filesystem::path& file) {
    std::string& title = desk.draft().scenario.title;
    if (trimmed(title).empty()) title = file.stem().string();
    desk.work([this, &desk, file]() -> std::function<void()> {
      return [this, &desk, file, written = write_assignment(desk.draft(), file)] {
        if (!written) {
          desk.complain(written.error());
          return;
        }
        desk.note_saved();
        saved_ = file;
        saved_signature_ = desk.signature();
      };
    });
  }

  void draw_saved(const PageFrame& frame, Rect area) const {
    Ui& ui = frame.ui;
    Rect heading = area.cut_top(30, 4);
    draw_badge(ui.canvas, Icon::Check, heading.cut_left(24, 8).centre(), 12, kGreen);
    ui.canvas.label(heading, ui.text("instructor.save.saved", {{"file", saved_.filename().string()}}),
                    {Type::Strong});
    const Rect footer = area.cut_bottom(44, 6);
    ui.canvas.paragraph(area, ui.text("instructor.save.next", {{"folder", saved_.parent_path().string()}}),
                        {Type::Small, kMuted});
    if (button(ui, Rect(footer).cut_left(280), "instructor.save.try"))
      frame.go.start(with_file(frame.chosen, saved_));
  }

  std::filesystem::path saved_;
  std::string saved_signature_;
};

}  // namespace

std::unique_ptr<InstructorStep> make_save_step() { return std::make_unique<SaveStep>(); }

}  // namespace wardsim
