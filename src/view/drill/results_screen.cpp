#include "view/drill/results_screen.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "base/csv.h"
#include "training/drill_report/drill_files.h"
#include "training/drill_report/words.h"
#include "view/drill/drill_colours.h"
#include "view/drill/panels.h"
#include "view/window/browser.h"

namespace wardsim {
namespace {

constexpr int kMoreSeeds = 100;
constexpr std::size_t kMostExitRows = 6;

std::string median_time(const std::optional<RunSpread>& spread) {
  return spread ? minutes_and_seconds(spread->median) : "–";
}

EvacuationCurve median_curve(const DrillRuns& all) {
  const auto median = [&](std::optional<double> Escape::* stage) {
    return [&all, stage](double time_s) { return spread_over(count_by(all, stage, time_s))->median; };
  };
  const double end_s = latest_end_s(all);
  return {median(&Escape::aware_s), median(&Escape::out_s), static_cast<double>(all.drill().people.size()),
          end_s, end_s};
}

}  // namespace

DrillResultsScreen::Figures::Figures(DrillRuns runs, const ReportPlace& place)
    : all(std::move(runs)),
      findings(all),
      bottlenecks(worst_bottlenecks(all)),
      cover(cover_of(*all.trial.stage)),
      folder(place.folder),
      saved(place.is_written ? Status() : write_drill_files(folder, all)) {}

DrillResultsScreen::DrillResultsScreen(DrillRuns watched, ReportPlace place, bool can_repeat)
    : figures_(std::move(watched), place), place_(std::move(place)), can_repeat_(can_repeat) {}

std::filesystem::path DrillResultsScreen::report() const {
  return figures_.saved ? figures_.folder / kDrillReportName : std::filesystem::path();
}

void DrillResultsScreen::run_more_seeds() {
  can_repeat_ = false;
  // A folder of their own, so that no earlier report is replaced by a different one.
  const std::filesystem::path folder = place_.folder / fmt::format("{}-runs", kMoreSeeds);
  std::packaged_task<Result<Figures>(std::stop_token)> job(
      [this, trial = figures_.all.trial, folder](const std::stop_token& stop) {
        return attempt([&] {
          return Figures(run_drill(trial, {kMoreSeeds, place_.tracks_hz},
                                   [&](std::string_view /*stage*/, float done) {
                                     if (stop.stop_requested()) throw Refusal({.message = "abandoned"});
                                     done_ = done;
                                   }),
                         {folder});
        });
      });
  more_ = job.get_future();
  worker_ = std::jthread(std::move(job));
}

void DrillResultsScreen::draw_key_figures(Ui& ui, const Rect& row) const {
  const DrillFindings& findings = figures_.findings;
  const auto tile = [&](int index, std::string_view value, std::string_view name, Colour colour) {
    ui.canvas.fill(row.column(index, 6, 10), kMist, 10);
    draw_drill_figure(ui, row.column(index, 6, 10).inset(6, 8), value, fmt::format("drill.results.{}", name),
                      colour);
  };
  const double out = findings.mean(&RunTally::out);
  const std::size_t people = figures_.all.drill().people.size();
  tile(0, fmt::format("{} / {}", csv_number(out, 2), people), "out", out == people ? kGreen : kRed);
  tile(1, median_time(findings.alarm_s), "alarm", kInk);
  tile(2, median_time(findings.last_out_s), "last-out", kInk);
  tile(3, median_time(findings.evacuation_s), "evacuation", kInk);
  tile(4, csv_number(findings.mean(&RunTally::trapped), 2), "trapped",
       findings.mean(&RunTally::trapped) > 0 ? kRed : kInk);
  tile(5, csv_number(findings.mean(&RunTally::exposed), 1), "exposed", kInk);
}

void DrillResultsScreen::draw_exits(Ui& ui, Rect area) const {
  const Drill& drill = figures_.all.drill();
  const Table<ExitId, ExitUse>& uses = figures_.findings.exits;
  ui.canvas.paragraph(area, ui.text("drill.results.exits"), {Type::Strong}, 4);
  std::vector<ExitId> exits = drill.exits.ids();
  std::ranges::stable_sort(exits, std::greater{}, [&](ExitId exit) { return uses[exit].people; });
  exits.resize(std::min(exits.size(), kMostExitRows));
  const float height = std::min(area.height / exits.size(), 52.f);
  for (const ExitId exit : exits) {
    Rect row = area.cut_top(height);
    const Rect words = row.cut_top(24, 2);
    ui.canvas.label(Rect(words).cut_left(words.width - 44), drill.exits[exit].name, {Type::Small});
    ui.canvas.label(words, csv_number(uses[exit].people, 1), {Type::SmallStrong}, Align::Right);
    Rect bar = row.cut_top(10);
    ui.canvas.fill(bar, kMist, 3);
    if (uses[exit].people > 0)
      ui.canvas.fill(bar.cut_left(bar.width * uses[exit].people / drill.people.size()), kExitBlue, 3);
  }
}

void DrillResultsScreen::draw_lessons(Ui& ui, Rect area) const {
  const Drill& drill = figures_.all.drill();
  const DrillFindings& findings = figures_.findings;
  ui.canvas.paragraph(area, ui.text("drill.results.lessons"), {Type::Strong}, 6);
  const auto lesson = [&](std::string_view name, ScreenText::Values values) {
    const std::string words = ui.text.of("drill.lesson", name, values);
    if (area.height >= ui.canvas.height_of(words, Type::Body, area.width))
      ui.canvas.paragraph(area, words, {Type::Body}, 10);
  };
  if (!findings.alarm_s) lesson("no-alarm", {});
  if (findings.alarm_s && findings.evacuation_s) {
    const double late_s = findings.alarm_s->mean - (findings.last_out_s->mean - findings.evacuation_s->mean);
    if (late_s >= 1) lesson("late-alarm", {{"seconds", csv_number(late_s, 0)}});
  }
  if (!findings.left_behind.empty()) {
    const Straggler& first = findings.left_behind.front().first;
    lesson("left", {{"count", std::to_string(findings.left_behind.size())},
                    {"name", drill.people[first.person.index()].name},
                    {"place", place_text(drill, first.place)}});
  }
  if (figures_.all.runs.size() > 1 && findings.evacuation_s)
    lesson("spread", {{"least", minutes_and_seconds(findings.evacuation_s->least)},
                      {"most", minutes_and_seconds(findings.evacuation_s->most)}});
  if (figures_.bottlenecks.empty())
    lesson("no-bottleneck", {});
  else
    lesson("bottleneck", {{"place", passage_text(drill, figures_.bottlenecks.front().place)},
                          {"seconds", csv_number(figures_.bottlenecks.front().held_s, 0)}});
  lesson("cover", {{"share", percent(figures_.cover.share)}});
  if (!findings.stale.empty())
    lesson("stale", {{"name", drill.sensors[findings.stale.front().sensor].name},
                     {"time", minutes_and_seconds(findings.stale.front().from_s)}});
}

std::optional<DrillSequel> DrillResultsScreen::draw_footer(Ui& ui, Rect row) {
  const bool leaves = button(ui, row.cut_left(150, 12), "drill.results.leave");
  const bool watches = button(ui, row.cut_left(210, 12), "drill.results.watch") || ui.pressed(Key::Escape);
  if (figures_.saved && button(ui, row.cut_right(220, 12), "drill.results.open", Emphasis::Primary))
    browser_failed_ = !open_in_browser(report());
  Rect more = row.cut_right(220);
  if (more_.valid()) {
    ui.canvas.label(more.cut_top(30), ui.text("drill.results.running", {{"share", percent(done_)}}),
                    {Type::Small}, Align::Centre);
    ui.canvas.fill(more.cut_top(8).cut_left(more.width * done_), kTeal, 4);
  } else if (can_repeat_ && button(ui, more, "drill.results.more",
                                   ui.text("drill.results.more", {{"count", std::to_string(kMoreSeeds)}}))) {
    run_more_seeds();
  }
  return leaves    ? std::optional(DrillSequel::Leave)
         : watches ? std::optional(DrillSequel::Watch)
                   : std::nullopt;
}

std::optional<DrillSequel> DrillResultsScreen::draw(Ui& ui) {
  if (more_.valid() && more_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    figures_ = require(more_.get());
  const DrillRuns& all = figures_.all;
  Rect area = dialog(ui, {1160, 670});
  Rect header = area.cut_top(42, 12);
  const std::string runs =
      ui.text(all.runs.size() > 1 ? "drill.results.runs" : "drill.results.seed",
              {{"count", std::to_string(all.runs.size())}, {"seed", std::to_string(all.trial.seed)}});
  ui.canvas.label(header.cut_right(ui.canvas.width_of(runs, Type::Small), 16), runs, {Type::Small, kMuted});
  ui.canvas.label(header, all.drill().title, {Type::Title});
  draw_key_figures(ui, area.cut_top(84, 20));

  const Rect footer = area.cut_bottom(50, 12);
  const std::string saved =
      !figures_.saved ? figures_.saved.error().text()
                      : ui.text(browser_failed_ ? "drill.results.no-browser" : "drill.results.saved",
                                {{"file", report().string()}});
  Rect where = area.cut_bottom(ui.canvas.height_of(saved, Type::Small, area.width) + 2, 4);
  ui.canvas.paragraph(where, saved, {Type::Small, figures_.saved ? kMuted : kRed});
  ui.canvas.label(area.cut_bottom(24, 12), ui.text("drill.caveat"), {Type::SmallStrong, kAmber});

  Rect curve = area.cut_left(430, 32);
  ui.canvas.paragraph(curve, ui.text("drill.results.curve"), {Type::Strong}, 4);
  draw_evacuation_curve(ui, curve, median_curve(all));
  draw_exits(ui, area.cut_left(240, 32));
  draw_lessons(ui, area);
  return draw_footer(ui, footer);
}

}  // namespace wardsim
