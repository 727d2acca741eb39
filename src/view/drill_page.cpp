#include "view/drill_page.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "base/paths.h"
#include "training/drill_report/drill_files.h"
#include "view/drill/four_views.h"
#include "view/drill/results_screen.h"
#include "view/trace.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

constexpr std::array kDrillSpeeds{1, 2, 4, 8, 16};
constexpr float kDrillBarHeight = 38;
constexpr float kNoticeS = 12;
constexpr float kTallestUnreducedPx = 800;
/// The last person is seen to have gone before the results take the screen.
constexpr float kCurtainS = 1.2f;

void warn_of_drill(const Diagnostic& trouble) { fmt::print(stderr, "warning: {}\n", trouble.text()); }

class DrillPage : public Page {
 public:
  explicit DrillPage(DrillOrder order) : order_(std::move(order)) {
    const Drill& drill = order_.trial.stage->drill;
    if (has_piped_feed(drill)) feed_.emplace(require(LiveFeed::open(drill)));
    if (!order_.trial.stage->notices.empty()) notice_ = order_.trial.stage->notices.front().text();
    screen(order_.trial);
  }

  DrillPage(const DrillPage&) = delete;
  DrillPage& operator=(const DrillPage&) = delete;
  /// Any other run can be played again, but live readings would be lost.
  ~DrillPage() override {
    if (!screening_->is_live() || screening_->snapshot().scene.time_s == 0) return;
    if (const Status saved = write_drill_files(report_place().folder, screening_->runs()); !saved)
      warn_of_drill(saved.error());
  }

  std::string_view name() const override {
    return results_ ? "drill-results" : placing_ ? "drill-fire" : "drill";
  }
  PageTraits traits() const override {
    return {.over_ward = false,
            .wants_pace = !results_ && !placing_,
            .speed = static_cast<float>(kDrillSpeeds[speed_])};
  }
  void simulate() override { screening_->simulate(); }
  void leave_scene() override { views_.reset(); }

  Ogre::Camera* show(const PageFrame& frame) override {
    pixels_ = scene_pixels(frame);
    frame.scene.clear_window(pixels_);
    if (!has_scene(frame)) return nullptr;
    views_->set_sound(frame.ui.settings.volume, !playing_ || results_ || placing_ || screening_->has_ended());
    if (results_)
      show_results(frame);
    else if (placing_)
      show_placing(frame);
    else
      show_film(frame);
    report(frame.trace);
    return nullptr;
  }

 private:
  /// Two small views cost less at full size than stretching a reduced window would.
  PixelSize scene_pixels(const PageFrame& frame) const {
    const Vec2 window = glm::round(frame.ui.canvas.bounds().size() * frame.ui.canvas.pixels_per_unit());
    if (window.y > kTallestUnreducedPx || (views_ && views_->is_enlarged())) return frame.pixels;
    return {static_cast<int>(window.x), static_cast<int>(window.y)};
  }

  bool has_scene(const PageFrame& frame) {
    const DrillStage& stage = *order_.trial.stage;
    if (&frame.scene.stage() == stage.drill.stage.get()) {
      if (!views_) views_.emplace(frame.scene, stage);
    } else if (std::exchange(asked_for_scene_, true)) {
      frame.go.close();
    } else {
      frame.go.load({}, setup_for(stage));
    }
    return views_.has_value();
  }

  void screen(DrillTrial trial) {
    screening_.emplace(std::move(trial), order_.tracks_hz, feed_ ? &*feed_ : nullptr);
    playing_ = true;
    wants_results_ = false;
  }

  /// Each trial has a folder of its own, so that none replaces another's report.
  ReportPlace report_place() const {
    const DrillTrial& first = order_.trial;
    const auto& [stage, seed, costs] = screening_->trial();
    const bool is_first = stage == first.stage && seed == first.seed &&
                          costs.crowding == first.costs.crowding && costs.hazards == first.costs.hazards;
    if (is_first && order_.folder) return {*order_.folder, order_.is_written, order_.tracks_hz};
    std::string name = fmt::format("seed-{}{}{}", seed, costs.crowding ? "" : "-no-crowding",
                                   costs.hazards ? "" : "-no-hazards");
    for (const Danger& danger : stage->drill.dangers)
      if (stage->is_fire_placed)
        name += fmt::format("-fire-{:.1f},{:.1f}", danger.position.x, danger.position.y);
    return {order_.folder.value_or(data_folder() / "drills" / stage->drill.file.stem()) / name, false,
            order_.tracks_hz};
  }

  void show_results(const PageFrame& frame) {
    const std::optional<DrillSequel> sequel = results_->draw(frame.ui);
    if (sequel == DrillSequel::Leave) frame.go.close();
    if (sequel != DrillSequel::Watch) return;
    results_.reset();
    playing_ = false;
    frame.ui.focus.clear();
  }

  void show_placing(const PageFrame& frame) {
    Ui& ui = frame.ui;
    Rect area = ui.canvas.bounds().inset(10, 8);
    Rect bar = area.cut_top(kDrillBarHeight, 8);
    placing_ = !button(ui, bar.cut_left(110, 14), "drill.fire.cancel") && !ui.pressed(Key::Escape);
    ui.canvas.label(bar, ui.text("drill.fire.where"), {Type::Heading});
    const std::optional<Vec2> place = views_->draw_for_placing(ui, area, *screening_);
    if (!place) return;
    // A click on the edge of a wall is only a miss.
    if (const auto stage = with_fire_at(*order_.trial.stage, *place)) {
      screen({*stage, screening_->trial().seed, screening_->trial().costs});
      placing_ = false;
    }
  }

  /// Returns the trial that the user asks for instead.
  std::optional<DrillTrial> draw_what_ifs(Ui& ui, Rect& bar) {
    DrillTrial trial = screening_->trial();
    placing_ = button(ui, bar.cut_right(176, 8), "drill.fire");
    bool changed = button(ui, bar.cut_right(150, 8), "drill.reseed");
    if (changed) ++trial.seed;
    changed |=
        toggle(ui, bar.cut_right(190, 4), "drill.hazards", trial.costs.hazards, ui.text("drill.hazards"));
    changed |=
        toggle(ui, bar.cut_right(184, 8), "drill.crowding", trial.costs.crowding, ui.text("drill.crowding"));
    return changed ? std::optional(trial) : std::nullopt;
  }

  void draw_header(const PageFrame& frame, Rect bar) {
    Ui& ui = frame.ui;
    if (button(ui, bar.cut_left(86, 14), "drill.back") || ui.pressed(Key::Escape)) frame.go.close();
    if (!screening_->is_live())
      if (const std::optional<DrillTrial> trial = draw_what_ifs(ui, bar)) screen(*trial);
    ui.canvas.label(bar, screening_->drill().title, {Type::Heading});
  }

  void draw_timeline(Ui& ui, Rect bar) {
    std::vector<std::string> speeds;
    speeds.reserve(kDrillSpeeds.size());
    for (const int speed : kDrillSpeeds) speeds.push_back(fmt::format("{}×", speed));
    choice(ui, bar.cut_left(280, 14), "drill.speed", speed_, speeds);
    auto time_s = static_cast<float>(screening_->wanted_s());
    const auto length_s = static_cast<float>(screening_->length_s().value_or(screening_->drill().limit_s));
    time_s = std::min(time_s, length_s);
    if (slider(ui, bar, "drill.time", time_s, {0, std::max(length_s, 1.f), 1}, minutes_and_seconds(time_s))) {
      screening_->seek(time_s);
      wants_results_ = false;
    }
  }

  void draw_transport(Ui& ui, Rect bar) {
    const bool replays = screening_->has_ended() && !playing_ && !screening_->is_live();
    const std::string verb = ui.text.of("drill.play", replays ? "again" : playing_ ? "pause" : "play");
    if (button(ui, bar.cut_left(120, 10), "drill.play", verb, Emphasis::Primary) ||
        ui.pressed(InputAction::Pause)) {
      playing_ = !playing_;
      if (replays) screening_->rewind();
    }
    if (button(ui, bar.cut_right(130, 10), "drill.results")) {
      if (!screening_->is_live()) screening_->seek(screening_->drill().limit_s + 1);
      wants_results_ = true;
    }
    if (screening_->is_live())
      ui.canvas.label(bar, ui.text("drill.live", {{"time", minutes_and_seconds(screening_->wanted_s())}}),
                      {Type::Strong}, Align::Centre);
    else
      draw_timeline(ui, bar);
  }

  /// The latest, for a while. The report has those of the drill's files, and stderr those of a pipe.
  void draw_notices(Ui& ui, const Rect& area) {
    for (const Diagnostic& notice : screening_->take_notices()) {
      warn_of_drill(notice);
      notice_ = notice.text();
      notice_age_s_ = 0;
    }
    notice_age_s_ += ui.dt_s;
    if (!notice_.empty() && notice_age_s_ < kNoticeS)
      draw_chip(ui.canvas, area, {area.centre().x, area.y + 52}, notice_, kAmber);
  }

  void show_film(const PageFrame& frame) {
    Ui& ui = frame.ui;
    Rect area = ui.canvas.bounds().inset(10, 8);
    draw_header(frame, area.cut_top(kDrillBarHeight, 8));
    draw_transport(ui, area.cut_bottom(kDrillBarHeight, 8));
    views_->draw(ui, area, *screening_, pixels_);
    draw_notices(ui, area);
    if (playing_) screening_->advance(ui.dt_s * kDrillSpeeds[speed_]);

    ended_s_ = playing_ && screening_->has_ended() ? ended_s_ + ui.dt_s : 0;
    if (ended_s_ < kCurtainS && (!wants_results_ || screening_->is_seeking())) return;
    wants_results_ = false;
    playing_ = false;
    results_.emplace(screening_->runs(), report_place(), !screening_->is_live());
    ui.focus.clear();
  }

  void report(Trace& trace) const {
    const DrillSnapshot& snapshot = screening_->snapshot();
    trace.report("drill-time", fmt::format("{:.0f}", snapshot.scene.time_s));
    trace.report("drill-alarms",
                 std::to_string(std::ranges::count(snapshot.sensors, true, &SensorState::alarm)));
    trace.report("drill-playing", playing_ ? "yes" : "no");
    trace.report("drill-person", screening_->drill().people[views_->selected().index()].name);
    trace.report("drill-report", results_ ? results_->report().string() : "-");
  }

  DrillOrder order_;
  std::optional<LiveFeed> feed_;
  std::optional<Screening> screening_;
  std::optional<FourViews> views_;
  std::optional<DrillResultsScreen> results_;
  PixelSize pixels_;  ///< Of this frame's scene.
  bool asked_for_scene_ = false;
  bool playing_ = true;
  bool placing_ = false;
  bool wants_results_ = false;
  std::size_t speed_ = 0;
  float ended_s_ = 0;
  std::string notice_;
  float notice_age_s_ = 0;
};

}  // namespace

SessionSetup setup_for(const DrillStage& stage) { return {stage.drill.stage, 1, {0, stage.drill.limit_s}}; }

std::unique_ptr<Page> make_drill_page(DrillOrder order) {
  return std::make_unique<DrillPage>(std::move(order));
}

}  // namespace wardsim
