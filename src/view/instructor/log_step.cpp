#include <algorithm>
#include <array>

#include "base/text.h"
#include "model/scenario/package.h"
#include "view/instructor/activity_chart.h"
#include "view/instructor/parts.h"
#include "view/instructor/steps.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

enum class LogList { Staff, Rooms, Repairs };

/// The reader's messages name the flag that would help; here a button takes its place.
bool names_flag(std::string_view message, std::string_view flag) {
  return message.find(flag) != std::string_view::npos;
}

/// Up to the clause or sentence that names a flag.
std::string without_remedy(std::string_view message) {
  const std::size_t flag = message.find(" --");
  return std::string(flag == std::string_view::npos ? message
                                                    : message.substr(0, message.find_last_of(";.", flag)));
}

void read_log_into(InstructorDesk& desk, const ScreenText& text, const std::filesystem::path& file,
                   const LogOptions& options) {
  const auto retry = [&desk, &text, file](LogOptions changed) {
    return [&desk, &text, file, changed] { read_log_into(desk, text, file, changed); };
  };
  desk.revise(
      [=](const Stage& draft) { return with_log(draft, file, options); },
      [&desk, &text, options, retry](Diagnostic trouble) {
        const std::string line = std::to_string(trouble.line);
        if (names_flag(trouble.message, "--date-order") && !options.date_order)
          desk.ask({text("instructor.dates.title"),
                    text("instructor.dates.question", {{"line", line}}),
                    {{"instructor.dates.day", retry({DateOrder::DayFirst, options.skip_bad_rows})},
                     {"instructor.dates.month", retry({DateOrder::MonthFirst, options.skip_bad_rows})}}});
        else if (names_flag(trouble.message, "--skip-bad-rows"))
          desk.ask({text("instructor.bad-row.title"),
                    text("instructor.bad-row.question",
                         {{"line", line}, {"cause", without_remedy(trouble.message)}}),
                    {{"instructor.bad-row.skip", retry({options.date_order, true})}}});
        else
          desk.complain(std::move(trouble));
      });
}

/// Asks first if that would lose work.
void open_in_place_of_draft(InstructorDesk& desk, const ScreenText& text, const std::filesystem::path& file) {
  if (desk.is_saved())
    desk.open(file);
  else
    desk.ask({text("instructor.unsaved.title"),
              text("instructor.unsaved.words"),
              {{"instructor.unsaved.open", [&desk, file] { desk.open(file); }}}});
}

class LogStep : public InstructorStep {
 public:
  std::string_view name() const override { return "log"; }

  Ogre::Camera* draw(const PageFrame& frame, Rect area, InstructorDesk& desk) override {
    if (edition_ != desk.edition()) survey(desk);
    Rect left = area.cut_left(600, 16);
    draw_file(frame.ui, step_card(frame.ui.canvas, left.cut_top(270, 16)), desk);
    chart_->draw(frame.ui, step_card(frame.ui.canvas, left), std::nullopt);
    draw_lists(frame.ui, step_card(frame.ui.canvas, area), desk.draft().log);
    return nullptr;
  }

  bool take_file(const Ui& ui, const std::filesystem::path& file, InstructorDesk& desk) override {
    const std::string extension = folded(file.extension().string());
    if (std::error_code error;
        is_listed(extension, ".xml .zip .wardsim") || std::filesystem::is_directory(file, error))
      return false;
    if (extension == kAssignmentExtension)
      open_in_place_of_draft(desk, ui.text, file);
    else
      read_log_into(desk, ui.text, file, {});
    return true;
  }

 private:
  void survey(InstructorDesk& desk) {
    const SensorLog& log = desk.draft().log;
    edition_ = desk.edition();
    chart_.emplace(log);
    end_s_ = log.end_s();
    is_example_ = std::ranges::count(shipped_logs(), desk.draft().log_file) > 0;
    by_worker_.assign(log.workers.size(), 0);
    by_room_.assign(log.rooms.size(), 0);
    for (const Visit& visit : log.visits) {
      ++by_worker_[visit.worker.index()];
      ++by_room_[visit.room.index()];
    }
    dates_assumed_ = std::ranges::any_of(
        log.repairs, [](const Repair& repair) { return names_flag(repair.message, "--date-order"); });
    list_ = static_cast<std::size_t>(log.repairs.empty() ? LogList::Staff : LogList::Repairs);
    scroller_ = {};
  }

  void draw_file(Ui& ui, Rect area, InstructorDesk& desk) const {
    const Stage& draft = desk.draft();
    const ScreenText& text = ui.text;
    ui.canvas.label(area.cut_top(30), draft.log_file.filename().string(), {Type::Heading});
    ui.canvas.label(area.cut_top(24, 8), text(is_example_ ? "instructor.log.example" : "instructor.log.own"),
                    {Type::Small, kMuted});
    const Rect buttons = area.cut_bottom(44, 8);
    draw_fact(ui, area, "instructor.log.visits", std::to_string(draft.log.visits.size()));
    draw_fact(ui, area, "instructor.log.span",
              text(draft.is_night ? "instructor.log.night" : "instructor.log.day",
                   {{"from", log_time(draft.log.start_s())}, {"to", log_time(end_s_)}}));
    if (dates_assumed_ || draft.scenario.log_options.date_order)
      draw_date_order(ui, area.cut_bottom(kFieldHeight), desk);

    if (button(ui, buttons.column(0, 2, 12), "instructor.log.choose", Emphasis::Primary))
      desk.pick({text("instructor.log.pick"), PickFor::Opening, {".csv", ".tsv", ".txt", ".log", ".xlsx"}},
                [&desk, &text](const std::filesystem::path& file) { read_log_into(desk, text, file, {}); });
    if (button(ui, buttons.column(1, 2, 12), "instructor.log.open"))
      desk.pick(
          {text("instructor.log.pick-assignment"),
           PickFor::Opening,
           {std::string(kAssignmentExtension), ".xml"}},
          [&desk, &text](const std::filesystem::path& file) { open_in_place_of_draft(desk, text, file); });
  }

  static void draw_date_order(Ui& ui, Rect row, InstructorDesk& desk) {
    const LogOptions& options = desk.draft().scenario.log_options;
    ui.canvas.label(row.cut_left(140, 8), ui.text("instructor.dates"), {Type::Small, kMuted});
    const std::array words{ui.text("instructor.dates.assumed"), ui.text("instructor.dates.dmy"),
                           ui.text("instructor.dates.mdy")};
    std::size_t index = options.date_order ? static_cast<std::size_t>(*options.date_order) + 1 : 0;
    if (choice(ui, row, "instructor.dates", index, words))
      read_log_into(desk, ui.text, desk.draft().log_file,
                    {index == 0 ? std::nullopt : std::optional(static_cast<DateOrder>(index - 1)),
                     options.skip_bad_rows});
  }

  void draw_lists(Ui& ui, Rect area, const SensorLog& log) {
    const std::array counts{log.workers.size(), log.rooms.size(), log.repairs.size()};
    const std::array words{ui.text.counted("instructor.log.staff", counts[0]),
                           ui.text.counted("instructor.log.rooms", counts[1]),
                           ui.text.counted("instructor.log.repairs", counts[2])};
    if (choice(ui, area.cut_top(kFieldHeight, 10), "instructor.log.list", list_, words)) scroller_ = {};
    const auto list = static_cast<LogList>(list_);
    if (counts[list_] == 0)
      ui.canvas.label(area, ui.text("instructor.log.clean"), {Type::Body, kMuted}, Align::Centre);
    draw_rows(ui, scroller_, "instructor.log.rows", area, counts[list_], list == LogList::Repairs ? 52 : 34,
              [&](std::size_t i, Rect row) {
                if (list == LogList::Staff) {
                  const Worker& worker = log.workers[WorkerId(i)];
                  const std::string job = ui.text.of("role", name_of(worker.role));
                  const bool differs = !worker.role_text.empty() && folded(worker.role_text) != folded(job);
                  draw_counted(ui, row, worker.name, differs ? worker.role_text + " → " + job : job,
                               by_worker_[i]);
                } else if (list == LogList::Rooms) {
                  draw_counted(ui, row, log.rooms[LoggedRoomId(i)].name,
                               log.rooms[LoggedRoomId(i)].description, by_room_[i]);
                } else {
                  draw_repair(ui, row, log.repairs[i]);
                }
              });
  }

  static void draw_counted(Ui& ui, Rect row, std::string_view name, std::string_view detail,
                           std::size_t visits) {
    ui.canvas.label(row.cut_right(100, 8), ui.text.counted("instructor.visits", visits),
                    {Type::Small, kMuted}, Align::Right);
    ui.canvas.label(row.cut_left(170, 8), name, {Type::SmallStrong});
    ui.canvas.label(row, detail, {Type::Small});
  }

  static void draw_repair(Ui& ui, Rect row, const Repair& repair) {
    ui.canvas.label(row.cut_left(92, 6),
                    repair.line > 0 ? ui.text("instructor.log.line", {{"line", std::to_string(repair.line)}})
                                    : ui.text("instructor.log.whole-file"),
                    {Type::SmallStrong, kAmber});
    const std::string words = without_remedy(repair.message);
    const float height = std::min(ui.canvas.height_of(words, Type::Small, row.width), row.height - 4);
    Rect place = Rect::around(row.centre(), {row.width, height});
    ui.canvas.clipped(row, [&] { ui.canvas.paragraph(place, words, {Type::Small}); });
  }

  int edition_ = 0;
  std::optional<ActivityChart> chart_;
  double end_s_ = 0;
  bool is_example_ = false;
  bool dates_assumed_ = false;
  std::vector<std::size_t> by_worker_;
  std::vector<std::size_t> by_room_;
  std::size_t list_ = 0;
  Scroller scroller_;
};

}  // namespace

std::unique_ptr<InstructorStep> make_log_step() { return std::make_unique<LogStep>(); }

}  // namespace wardsim
