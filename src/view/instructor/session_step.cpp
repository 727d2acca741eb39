#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.h"
#include "training/assignment/assignment.h"
#include "view/instructor/activity_chart.h"
#include "view/instructor/parts.h"
#include "view/instructor/steps.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

constexpr Scale kMinutesScale{1, 60, 1};
constexpr Scale kShareScale{0, 1, 0.05f};
constexpr Scale kLeastOpportunitiesScale{1, 60, 1};
constexpr Scale kBusynessScale{0, 2, 0.25f};
/// A stretch may open this long before the log does, so that the first visit is seen from its start.
constexpr double kLeadInS = 30;

/// A column of fields, which notes the one that the user is at, so that its help can be shown.
class FieldColumn {
 public:
  FieldColumn(Ui& ui, const Rect& area, std::string& helped) : ui_(ui), area_(area), helped_(helped) {}

  Rect row(std::string_view id) {
    const Rect whole = Rect(area_).cut_top(kFieldHeight);
    const bool pointed_at = whole.contains(ui_.canvas.pointer()) && ui_.input.motion_px != Vec2(0);
    if (pointed_at || (ui_.focus.moved() && ui_.focus.is_on(id))) helped_ = id;
    return field_row(ui_, area_, id, 170);
  }

  /// Returns the new value, if the user moved it.
  std::optional<double> slide(std::string_view id, double value, Scale scale, std::string_view reading) {
    auto moved = static_cast<float>(value);
    if (!slider(ui_, row(id), id, moved, scale, reading)) return std::nullopt;
    return std::round(moved * 1e4) / 1e4;
  }

 private:
  Ui& ui_;
  Rect area_;
  std::string& helped_;
};

double mean_share(const Compliance& compliance) {
  double sum = 0;
  for (const auto& by_moment : compliance)
    for (const double share : by_moment) sum += share;
  return sum / (compliance.size() * kWhoMoments);
}

class SessionStep : public InstructorStep {
 public:
  std::string_view name() const override { return "session"; }

  Ogre::Camera* draw(const PageFrame& frame, Rect area, InstructorDesk& desk) override {
    Ui& ui = frame.ui;
    if (edition_ != desk.edition()) {
      edition_ = desk.edition();
      chart_.emplace(desk.draft().log);
      end_s_ = desk.draft().log.end_s();
      seed_ = std::to_string(desk.draft().scenario.seed.value_or(1));
    }
    draw_stretch(ui, step_card(ui.canvas, area.cut_top(170, 12)), desk.draft());
    area = step_card(ui.canvas, area);
    Rect help = area.cut_bottom(42);
    draw_terms(ui, {ui, area.column(0, 2, 40), helped_}, desk);
    draw_ward_life(ui, {ui, area.column(1, 2, 40), helped_}, desk.draft().scenario);
    ui.canvas.fill(help.cut_top(1, 8), kHairline);
    help.height += 10;
    ui.canvas.paragraph(help, ui.text.of(helped_, "help"), {Type::Small, kMuted});
    return nullptr;
  }

 private:
  void draw_stretch(Ui& ui, Rect area, Stage& draft) {
    constexpr std::string_view id = "instructor.stretch";
    Scenario& scenario = draft.scenario;
    Rect side = area.cut_right(290, 24);
    const Pointing pointing = focusable(ui, id, ActivityChart::plot_in(area), 4, false);
    ui.focus.keep(Keeps::LeftAndRight);
    const bool nudged =
        ui.focus.is_on(id) && (ui.input.pressed == Key::Left || ui.input.pressed == Key::Right);
    if (pointing.over || nudged) helped_ = id;
    if (pointing.held || nudged) {
      const double wanted_s = pointing.held
                                  ? chart_->time_at(area, ui.canvas.pointer().x) - scenario.duration_s / 2
                                  : period_of(draft).start_s + (ui.input.pressed == Key::Left ? -60 : 60);
      const double first_s = draft.log.start_s() - kLeadInS;
      scenario.start_s =
          std::floor(std::clamp(wanted_s, first_s, std::max(end_s_ - scenario.duration_s, first_s)));
    }
    chart_->draw(ui, area, scenario.start_s ? std::optional(period_of(draft)) : std::nullopt);

    if (button(ui, side.cut_bottom(kFieldHeight, 4), "instructor.stretch.find"))
      scenario.start_s = busy_start_s(draft.log, scenario.duration_s, ++finds_);
    bool fixed = scenario.start_s.has_value();
    if (toggle(ui, side.cut_top(kFieldHeight, 6), "instructor.stretch.fixed", fixed,
               ui.text("instructor.stretch.fixed")))
      scenario.start_s = fixed ? std::optional(period_of(draft).start_s) : std::nullopt;
    if (scenario.start_s)
      draw_stretch_facts(ui, side, draft);
    else
      ui.canvas.paragraph(side, ui.text("instructor.stretch.any"), {Type::Small, kMuted});
  }

  static void draw_stretch_facts(Ui& ui, Rect area, const Stage& draft) {
    const Period period = period_of(draft);
    const std::vector<Visit>& visits = draft.log.visits;
    const auto count =
        static_cast<std::size_t>(std::ranges::lower_bound(visits, period.end_s, {}, &Visit::enter_s) -
                                 std::ranges::lower_bound(visits, period.start_s, {}, &Visit::enter_s));
    ui.canvas.label(area.cut_top(24),
                    ui.text("instructor.stretch.times",
                            {{"from", log_time(period.start_s)}, {"to", log_time(period.end_s)}}),
                    {Type::Strong});
    ui.canvas.label(area.cut_top(22), ui.text.counted("instructor.stretch.visits", count),
                    {Type::Small, count == 0 ? kRed : kMuted});
  }

  static void draw_terms(Ui& ui, FieldColumn fields, InstructorDesk& desk) {
    Scenario& scenario = desk.draft().scenario;
    constexpr auto first = static_cast<int>(Mode::Practice);
    int mode = std::max(static_cast<int>(scenario.teaching.mode) - first, 0);
    if (choice_of(ui, fields.row("instructor.mode"), "instructor.mode", mode, kAssignedModeNames))
      change_mode(scenario, desk.opened(), static_cast<Mode>(first + mode));
    const bool observes = scenario.teaching.mode != Mode::Safety;
    if (observes)
      choice_of(ui, fields.row("instructor.rules"), "instructor.rules", scenario.rules, kRulesNames);
    if (const auto minutes = fields.slide("instructor.length", scenario.duration_s / 60, kMinutesScale,
                                          minutes_and_seconds(scenario.duration_s)))
      scenario.duration_s = 60 * *minutes;
    if (const auto mark =
            fields.slide("instructor.mark", scenario.pass_mark, kShareScale, percent(scenario.pass_mark)))
      scenario.pass_mark = *mark;
    if (!observes) return;
    if (const auto least =
            fields.slide("instructor.least", scenario.least_opportunities, kLeastOpportunitiesScale,
                         std::to_string(scenario.least_opportunities)))
      scenario.least_opportunities = static_cast<int>(*least);
  }

  void draw_ward_life(Ui& ui, FieldColumn fields, Scenario& scenario) {
    draw_compliance(ui, fields, scenario.compliance);
    if (const auto busyness = fields.slide("instructor.busyness", scenario.life.busyness, kBusynessScale,
                                           fmt::format("{:g}", scenario.life.busyness)))
      scenario.life.busyness = *busyness;

    bool fixed = scenario.seed.has_value();
    bool changed = toggle(ui, fields.row("instructor.same"), "instructor.same", fixed,
                          ui.text(fixed ? "instructor.same.on" : "instructor.same.off"));
    if (fixed)
      changed =
          text_field(ui, fields.row("instructor.seed").cut_left(150), "instructor.seed", seed_, {"0", 15}) ||
          changed;
    if (!changed) return;
    std::erase_if(seed_, [](char c) { return !is_digit(c); });
    scenario.seed = fixed ? std::optional<std::uint64_t>(std::stoull("0" + seed_)) : std::nullopt;
  }

  void draw_compliance(Ui& ui, FieldColumn& fields, Compliance& compliance) const {
    const double mean = mean_share(compliance);
    std::vector<std::string> names{ui.text("instructor.compliance.even")};
    std::optional<std::size_t> index;
    if (compliance == even_compliance(compliance[0][0])) index = 0;
    for (const CompliancePreset& preset : presets_) {
      if (preset.compliance == compliance) index = names.size();
      const std::string id = "instructor.preset." + preset.id;
      names.push_back(ui.text.has(id) ? ui.text(id) : preset.id);
    }
    if (!index) {
      index = names.size();
      names.push_back(ui.text("instructor.compliance.own"));
    }
    if (choice(ui, fields.row("instructor.compliance"), "instructor.compliance", *index, names) &&
        *index <= presets_.size())
      compliance = *index == 0 ? even_compliance(0.5) : presets_[*index - 1].compliance;
    if (const auto share = fields.slide("instructor.share", mean, kShareScale, percent(mean)))
      compliance = even_compliance(*share);
  }

  int edition_ = 0;
  std::optional<ActivityChart> chart_;
  double end_s_ = 0;
  std::uint64_t finds_ = 0;
  std::string seed_;
  std::string helped_ = "instructor.stretch";
  std::vector<CompliancePreset> presets_ = compliance_presets().value_or(std::vector<CompliancePreset>());
};

}  // namespace

std::unique_ptr<InstructorStep> make_session_step() { return std::make_unique<SessionStep>(); }

}  // namespace wardsim
