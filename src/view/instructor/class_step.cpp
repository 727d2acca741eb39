#include <algorithm>

#include "base/text.h"
#include "training/class_report/report.h"
#include "training/records/hand_in.h"
#include "view/instructor/parts.h"
#include "view/instructor/steps.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

/// What the last import or report came to.
struct ClassNews {
  std::string headline;
  std::vector<Diagnostic> remarks;
};

class ClassStep : public InstructorStep {
 public:
  std::string_view name() const override { return "class"; }

  void enter(const PageFrame& /*frame*/, InstructorDesk& desk) override { list_sessions(desk); }

  Ogre::Camera* draw(const PageFrame& frame, Rect area, InstructorDesk& desk) override {
    Ui& ui = frame.ui;
    const Rect reports = area.cut_right(420, 16);
    area = step_card(ui.canvas, area);
    draw_sources(ui, area, desk);
    const std::vector<const RecordHead*> chosen = chosen_sessions();
    if (!news_.headline.empty()) draw_news(ui, area);
    draw_sessions(ui, area, chosen);
    draw_reports(ui, step_card(ui.canvas, reports), chosen, desk);
    return nullptr;
  }

  bool take_file(const Ui& ui, const std::filesystem::path& file, InstructorDesk& desk) override {
    const std::string extension = folded(file.extension().string());
    std::error_code error;
    if (extension != kHandInExtension && extension != ".zip" && !std::filesystem::is_directory(file, error))
      return false;
    take_hand_ins(ui.text, file, desk);
    return true;
  }

 private:
  void list_sessions(InstructorDesk& desk) {
    Result<std::vector<RecordHead>> heads = RecordStore::open().and_then(&RecordStore::list);
    if (!heads) desk.complain(heads.error());
    heads_ = std::move(heads).value_or(std::vector<RecordHead>());
    std::ranges::stable_sort(heads_, {}, [](const RecordHead& head) { return folded(head.facts.trainee); });
    list_titles();
  }

  bool is_offered(const RecordHead& head) const {
    return head.state != RecordState::Running && (head.imported || with_local_);
  }

  void list_titles() {
    titles_.clear();
    for (const RecordHead& head : heads_)
      if (is_offered(head) && std::ranges::count(titles_, head.facts.scenario) == 0)
        titles_.push_back(head.facts.scenario);
    std::ranges::sort(titles_, {}, natural_key);
    if (title_ && std::ranges::count(titles_, *title_) == 0) title_.reset();
  }

  std::vector<const RecordHead*> chosen_sessions() const {
    std::vector<const RecordHead*> chosen;
    for (const RecordHead& head : heads_)
      if (is_offered(head) && (!title_ || head.facts.scenario == *title_)) chosen.push_back(&head);
    return chosen;
  }

  void take_hand_ins(const ScreenText& text, const std::filesystem::path& path, InstructorDesk& desk) {
    desk.work([this, &text, &desk, path]() -> std::function<void()> {
      const Result<ImportSummary> summary =
          RecordStore::open().and_then([&](RecordStore&& store) { return import_hand_ins(store, {path}); });
      return [this, &text, &desk, summary] {
        if (!summary) {
          desk.complain(summary.error());
          return;
        }
        news_ = {text("instructor.class.imported",
                      {{"files", std::to_string(summary->hand_ins)},
                       {"added", std::to_string(summary->added)},
                       {"known", std::to_string(summary->known + summary->completed)}}),
                 summary->faults};
        news_.remarks.insert(news_.remarks.end(), summary->warnings.begin(), summary->warnings.end());
        list_sessions(desk);
        // An instructor's own trial run is here already, and would otherwise seem to have been lost.
        if (summary->known > 0 && titles_.empty()) {
          with_local_ = true;
          list_titles();
        }
      };
    });
  }

  void write(const ScreenText& text, const ReportChoice& wanted, const std::filesystem::path& file,
             InstructorDesk& desk) {
    desk.work([this, &text, &desk, wanted, file]() -> std::function<void()> {
      const Result<ReportSummary> summary = RecordStore::open().and_then(
          [&](const RecordStore& store) { return write_report(store, wanted, file); });
      return [this, &text, &desk, summary, file] {
        if (summary)
          news_ = {text("instructor.class.written", {{"file", file.string()}}), summary->warnings};
        else
          desk.complain(summary.error());
      };
    });
  }

  void draw_sources(Ui& ui, Rect& area, InstructorDesk& desk) {
    const ScreenText& text = ui.text;
    const auto take = [this, &text, &desk](const std::filesystem::path& path) {
      take_hand_ins(text, path, desk);
    };
    const std::vector<std::string> extensions{std::string(kHandInExtension), ".zip"};
    const Rect buttons = area.cut_top(44, 12);
    if (button(ui, buttons.column(0, 2, 12), "instructor.class.folder", Emphasis::Primary))
      desk.pick({text("instructor.class.pick-folder"), PickFor::Folder, extensions}, take);
    if (button(ui, buttons.column(1, 2, 12), "instructor.class.file"))
      desk.pick({text("instructor.class.pick-file"), PickFor::Opening, extensions}, take);

    const Rect filters = area.cut_top(kFieldHeight, 10);
    std::vector<std::string> titles{text("instructor.class.all")};
    titles.insert(titles.end(), titles_.begin(), titles_.end());
    std::size_t index = title_ ? std::ranges::find(titles_, *title_) - titles_.begin() + 1 : 0;
    if (choice(ui, filters.column(0, 2, 12), "instructor.class.assignment", index, titles))
      title_ = index == 0 ? std::nullopt : std::optional(titles[index]);
    if (toggle(ui, filters.column(1, 2, 12), "instructor.class.local", with_local_,
               text("instructor.class.local")))
      list_titles();
  }

  void draw_news(Ui& ui, Rect& area) {
    constexpr float kRemarkHeight = 40;
    const std::size_t count = news_.remarks.size();
    const float headline = ui.canvas.height_of(news_.headline, Type::SmallStrong, area.width - 24);
    Rect card = area.cut_bottom(headline + 20 + std::min(count * kRemarkHeight, 2.5f * kRemarkHeight), 8);
    ui.canvas.fill(card, count == 0 ? kPaleTeal : kPaleAmber, 10);
    card = card.inset(12, 10);
    ui.canvas.paragraph(card, news_.headline, {Type::SmallStrong});
    if (count == 0) return;
    draw_rows(ui, remarks_, "instructor.class.remarks", card, count, kRemarkHeight,
              [&](std::size_t i, Rect row) {
                Diagnostic remark = news_.remarks[i];
                remark.file = std::filesystem::path(remark.file).filename();
                ui.canvas.clipped(row, [&] { ui.canvas.paragraph(row, remark.text(), {Type::Small}); });
              });
  }

  void draw_sessions(Ui& ui, const Rect& area, const std::vector<const RecordHead*>& chosen) {
    if (chosen.empty())
      ui.canvas.label(area, ui.text("instructor.class.none"), {Type::Body, kMuted}, Align::Centre);
    draw_rows(ui, sessions_, "instructor.class.sessions", area, chosen.size(), 34,
              [&](std::size_t i, Rect row) {
                const RecordHead& head = *chosen[i];
                const auto& [score, passed, played_s] = head.attainment;
                const std::string verdict = head.state != RecordState::Finished
                                                ? ui.text("instructor.class.broken-off")
                                            : !passed ? ""
                                            : *passed ? ui.text("instructor.class.passed")
                                                      : ui.text("instructor.class.failed");
                ui.canvas.label(row.cut_right(110, 14), verdict,
                                {Type::SmallStrong, passed == true ? kGreen : kAmber});
                ui.canvas.label(row.cut_right(56, 8), score ? percent(*score) : "–", {Type::SmallStrong},
                                Align::Right);
                ui.canvas.label(
                    row.cut_left(220, 8),
                    head.facts.trainee.empty() ? ui.text("instructor.class.nameless") : head.facts.trainee,
                    {Type::SmallStrong});
                ui.canvas.label(row.cut_left(110, 8), head.facts.student_id, {Type::Small, kMuted});
                ui.canvas.label(row, head.facts.scenario, {Type::Small});
              });
  }

  void draw_reports(Ui& ui, Rect area, const std::vector<const RecordHead*>& chosen, InstructorDesk& desk) {
    const ScreenText& text = ui.text;
    ui.canvas.label(area.cut_top(30, 6), text("instructor.report.title"), {Type::Heading});
    if (chosen.empty()) {
      ui.canvas.paragraph(area, text("instructor.report.none"), {Type::Body, kMuted});
      return;
    }
    choice_of(ui, field_row(ui, area, "instructor.report.counted", 130), "instructor.report.counted",
              report_.counted, kCountedAttemptNames);
    Rect roster = field_row(ui, area, "instructor.report.roster", 130);
    if (report_.roster && button(ui, roster.cut_right(44, 6), "instructor.report.no-roster", "×"))
      report_.roster.reset();
    if (button(
            ui, roster, "instructor.report.roster",
            report_.roster ? report_.roster->filename().string() : text("instructor.report.choose-roster")))
      desk.pick({text("instructor.report.pick-roster"), PickFor::Opening, {".csv", ".xlsx"}},
                [this](const std::filesystem::path& file) { report_.roster = file; });
    Rect help = area.cut_top(62, 4);
    ui.canvas.paragraph(help, text("instructor.report.roster.help"), {Type::Small, kMuted});

    for (std::size_t i = 0; i < kReportFormatNames.size(); ++i) {
      if (!button(ui, area.cut_top(42, 8), "instructor.report." + std::string(kReportFormatNames[i])))
        continue;
      ReportChoice wanted = report_;
      wanted.format = static_cast<ReportFormat>(i);
      for (const RecordHead* head : chosen) wanted.sessions.ids.push_back(head->id.text);
      const std::filesystem::path name = report_file_name(wanted.format);
      desk.pick({text("instructor.report.pick"), PickFor::Saving, {name.extension()}, {}, name},
                [this, &text, &desk, wanted](const std::filesystem::path& file) {
                  write(text, wanted, file, desk);
                });
    }
  }

  std::vector<RecordHead> heads_;  ///< By name.
  std::vector<std::string> titles_;
  std::optional<std::string> title_;  ///< Otherwise all of them.
  bool with_local_ = false;
  ReportChoice report_;
  ClassNews news_;
  Scroller sessions_;
  Scroller remarks_;
};

}  // namespace

std::unique_ptr<InstructorStep> make_class_step() { return std::make_unique<ClassStep>(); }

}  // namespace wardsim
