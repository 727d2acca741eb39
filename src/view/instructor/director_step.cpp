#include <algorithm>

#include <fmt/core.h>

#include "sim/director/director.h"
#include "view/instructor/fragment_editor.h"
#include "view/instructor/parts.h"
#include "view/instructor/steps.h"
#include "view/instructor/story_graph.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

class DirectorStep : public InstructorStep {
 public:
  std::string_view name() const override { return "director"; }
  bool shows_preview() const override { return !editor_; }

  void enter(const PageFrame& frame, InstructorDesk& desk) override {
    editor_.reset();
    desk.preview().play(frame, desk.draft(), desk.signature());
  }

  Ogre::Camera* draw(const PageFrame& frame, Rect area, InstructorDesk& desk) override {
    Ui& ui = frame.ui;
    Direction& direction = desk.draft().scenario.direction;
    if (editor_) {
      if (!editor_->draw(ui, area, direction)) enter(frame, desk);
      return nullptr;
    }
    Rect side = area.cut_left(312);
    Rect strip = area.cut_top(212);
    for (const Rect& panel : {side, strip}) ui.canvas.cover(panel, kMist);
    if (draw_choices(ui, step_card(ui.canvas, side.cut_left(side.width - 12)), desk)) enter(frame, desk);

    Director* director = desk.preview().world() ? desk.preview().world()->director() : nullptr;
    const Rect card = step_card(ui.canvas, strip.cut_top(strip.height - 10));
    if (director && !direction.objectives.empty()) {
      director->set_objectives(direction.objectives, direction.difficulty);
      director->ask_before_choosing(asks_);
      draw_plans(ui, card, *director);
    } else {
      Rect words = card;
      ui.canvas.paragraph(words,
                          ui.text(heeds_observer(desk.draft().scenario) ? "director.none" : "director.exam"),
                          {Type::Body, kMuted});
    }
    return desk.preview().show(frame, area);
  }

 private:
  /// Returns whether the preview must start again, as it must to gain a director or to lose it.
  bool draw_choices(Ui& ui, Rect area, InstructorDesk& desk) {
    Direction& direction = desk.draft().scenario.direction;
    const bool had_none = direction.objectives.empty();
    if (button(ui, area.cut_bottom(kFieldHeight, 6), "director.edit.open")) open_editor(desk);
    toggle(ui, area.cut_bottom(32, 6), "director.ask", asks_, ui.text("director.ask"));
    auto level = static_cast<std::size_t>(direction.difficulty - 1);
    const std::vector<std::string> levels{ui.text("director.difficulty.1"), ui.text("director.difficulty.2"),
                                          ui.text("director.difficulty.3")};
    choice(ui, area.cut_bottom(kFieldHeight, 6), "director.difficulty", level, levels);
    direction.difficulty = static_cast<int>(level) + 1;

    ui.canvas.label(area.cut_top(26, 2), ui.text("director.objectives"), {Type::Strong});
    const float row_height = std::min(area.height / kObjectiveNames.size(), 38.f);
    for (std::size_t i = 0; i < kObjectiveNames.size(); ++i) {
      const auto objective = static_cast<Objective>(i);
      const std::string id = fmt::format("director.objective.{}", name_of(objective));
      bool on = std::ranges::count(direction.objectives, objective) > 0;
      if (toggle(ui, area.cut_top(row_height), id, on, ui.text(id)) &&
          std::erase(direction.objectives, objective) == 0)
        direction.objectives.push_back(objective);
    }
    return had_none != direction.objectives.empty();
  }

  void open_editor(InstructorDesk& desk) {
    const Status opened = attempt([&] {
      editor_.emplace(require(load_playbook(desk.draft().scenario.direction)),
                      require(load_playbook({})).fragments);
    });
    if (!opened) desk.complain(opened.error());
  }

  void draw_plans(Ui& ui, Rect area, Director& director) {
    const bool is_asking = !director.offers().empty();
    const std::span<const Story> plans = is_asking ? director.offers() : director.stories();
    Rect heading = area.cut_top(34, 4);
    if (plans.empty()) {
      ui.canvas.label(heading, ui.text("director.resting"), {Type::Body, kMuted});
      draw_latest(ui, area, director);
      return;
    }
    shown_ = std::min(shown_, plans.size() - 1);
    const bool takes = is_asking && button(ui, heading.cut_right(150, 8), "director.take", Emphasis::Primary);
    std::vector<std::string> numbers;
    for (std::size_t i = 1; i <= plans.size(); ++i) numbers.push_back(std::to_string(i));
    if (plans.size() > 1)
      choice(ui, heading.cut_right(std::min<float>(48 * plans.size(), 240), 8), "director.plan", shown_,
             numbers);
    const Story& story = plans[shown_];
    ui.canvas.label(heading,
                    ui.text(story.aim.is_contrast ? "director.contrast" : "director.story",
                            {{"objective", ui.text.of("director.objective", name_of(story.aim.lesson))},
                             {"title", story.title}}),
                    {Type::Strong});
    draw_story_graph(ui, area, story);
    if (takes) director.choose(std::exchange(shown_, 0));
  }

  static void draw_latest(Ui& ui, Rect area, const Director& director) {
    constexpr float kRowHeight = 24;
    const std::span<const Adjustment> all = director.adjustments();
    for (const Adjustment& each :
         all.last(std::min(all.size(), static_cast<std::size_t>(area.height / kRowHeight)))) {
      Rect row = area.cut_top(kRowHeight);
      ui.canvas.label(row.cut_left(80), log_time(each.time_s), {Type::Small, kMuted});
      ui.canvas.label(row, each.reason, {Type::Small});
    }
  }

  std::optional<FragmentEditor> editor_;
  bool asks_ = false;
  std::size_t shown_ = 0;
};

}  // namespace

std::unique_ptr<InstructorStep> make_director_step() { return std::make_unique<DirectorStep>(); }

}  // namespace wardsim
