#include "view/instructor/desk.h"

#include <chrono>
#include <memory>

#include <fmt/core.h>

#include "base/random.h"
#include "training/assignment/assignment.h"

namespace wardsim {

InstructorDesk::InstructorDesk() {
  work([this]() -> std::function<void()> {
    const auto draft = std::make_shared<Result<Stage>>(open_draft({}));
    return [this, draft, wards = shipped_wards()] {
      if (!*draft) {
        complain(draft->error());
        return;
      }
      wards_ = wards;
      // A new assignment is the same for the whole class.
      Scenario& scenario = (*draft)->scenario;
      scenario.title.clear();
      scenario.description.clear();
      scenario.seed = fresh_seed() % 10'000;
      scenario.start_s = period_of(**draft).start_s;
      opened_ = scenario;
      take(std::move(**draft));
      note_saved();
    };
  });
}

std::string InstructorDesk::signature() const {
  return fmt::format("{}\n{}", edition_, choices_xml(*draft_));
}

void InstructorDesk::take(Stage draft) {
  draft_ = std::move(draft);
  ++edition_;
}

void InstructorDesk::open(const std::filesystem::path& file) {
  work([this, file]() -> std::function<void()> {
    const auto draft = std::make_shared<Result<Stage>>(open_draft({.scenario = file}));
    return [this, draft] {
      if (!*draft) {
        complain(draft->error());
        return;
      }
      opened_ = (*draft)->scenario;
      take(std::move(**draft));
      note_saved();
    };
  });
}

void InstructorDesk::revise(std::function<Result<Stage>(const Stage&)> change,
                            std::function<void(Diagnostic)> failed) {
  if (!failed) failed = [this](Diagnostic trouble) { complain(std::move(trouble)); };
  work([this, make = std::move(change), fail = std::move(failed)]() -> std::function<void()> {
    const auto draft = std::make_shared<Result<Stage>>(make(*draft_));
    return [this, draft, fail] { *draft ? take(std::move(**draft)) : fail(draft->error()); };
  });
}

void InstructorDesk::pick(PickRequest request, std::function<void(const std::filesystem::path&)> then) {
  request.folder = last_folder_;
  picker_.emplace(std::move(request));
  after_picking_ = std::move(then);
}

void InstructorDesk::draw_question(Ui& ui) {
  constexpr float width = 680;
  const Question question = *question_;
  Rect area = dialog(ui, {width, 190 + ui.canvas.height_of(question.words, Type::Body, width - 72)});
  ui.canvas.label(area.cut_top(42, 10), question.title, {Type::Title});
  Rect footer = area.cut_bottom(48);
  ui.canvas.paragraph(area, question.words, {Type::Body});
  if (button(ui, footer.cut_left(130, 14), "picker.cancel", Emphasis::Primary) || ui.pressed(Key::Escape))
    question_.reset();
  const auto count = static_cast<int>(question.answers.size());
  for (int i = 0; i < count; ++i) {
    if (!button(ui, footer.column(i + 2 - count, 2, 12), question.answers[i].id)) continue;
    question_.reset();
    question.answers[i].then();
  }
}

bool InstructorDesk::interrupts(const PageFrame& frame) {
  Ui& ui = frame.ui;
  if (job_) work_ = std::async(std::launch::async, std::exchange(job_, nullptr));
  // Most jobs end within this, and so never show that they ran.
  if (work_.valid() && work_.wait_for(std::chrono::milliseconds(60)) == std::future_status::ready)
    work_.get()();
  if (!is_occupied()) return false;

  ui.canvas.fill(ui.canvas.bounds(), kMist);
  if (is_working()) {
    ui.canvas.label(ui.canvas.bounds(), ui.text("instructor.working"), {Type::Heading, kMuted},
                    Align::Centre);
  } else if (trouble_) {
    frame.go.complain(*std::exchange(trouble_, std::nullopt));
  } else if (question_) {
    draw_question(ui);
  } else if (picker_->draw(ui)) {
    const std::optional<std::filesystem::path> file = picker_->picked();
    picker_.reset();
    if (!file) return true;
    last_folder_ = file->parent_path();
    std::exchange(after_picking_, nullptr)(*file);
  }
  return true;
}

}  // namespace wardsim
