#include "view/ui/feedback_screen.h"

#include <algorithm>
#include <array>
#include <utility>

#include "view/ui/verdict_style.h"

namespace wardsim {
namespace {

/// An Enter that was meant for the phone as time ran out must not press Again.
constexpr float kSettleS = 1.5f;
constexpr std::array<std::string_view, 3> kPassLines{"passed", "below_mark", "too_few"};

bool counts(const Explanation& row) { return row.verdict != Verdict::Unseen; }

void draw_explanation(Ui& ui, Rect& rows, const Rect& view, const Explanation& row) {
  Canvas& canvas = ui.canvas;
  const float width = rows.width - 76;
  const float column_width = (width - 20) / 2;
  const float facts_height = 20 + std::max(canvas.height_of(row.happened, Type::SmallStrong, column_width),
                                           canvas.height_of(row.recorded, Type::SmallStrong, column_width));
  Rect card = rows.cut_top(68 + facts_height + canvas.height_of(row.why, Type::Small, width), 10);
  if (card.bottom() < view.y || card.y > view.bottom()) return;

  const VerdictStyle style = style_of(row.verdict);
  canvas.fill(card, kPaper, 12);
  card = card.inset(16, 13);
  draw_badge(canvas, style.icon, card.cut_left(30, 14).corner() + Vec2(15, 14), 15, style.colour);
  Rect title = card.cut_top(28, 6);
  const std::string verdict = ui.text.of("verdict", name_of(row.verdict));
  canvas.label(title.cut_left(canvas.width_of(verdict, Type::Strong), 20), verdict,
               {Type::Strong, style.colour});
  canvas.label(title, row.heading, {Type::Small, kMuted}, Align::Right);
  const Rect facts = card.cut_top(facts_height, 7);
  const auto fact = [&](int column, std::string_view id, std::string_view words) {
    Rect place = facts.column(column, 2, 20);
    canvas.label(place.cut_top(20), ui.text(id), {Type::Tiny, kMuted});
    canvas.paragraph(place, words, {Type::SmallStrong});
  };
  fact(0, "feedback.happened", row.happened);
  fact(1, "feedback.recorded", row.recorded);
  canvas.paragraph(card, row.why, {Type::Small});
}

}  // namespace

FeedbackScreen::FeedbackScreen(const ScreenText& text, const Results& results, double start_s,
                               std::string trainee)
    : score_(results.score), mark_(results.mark), pass_(results.pass), trainee_(std::move(trainee)) {
  for (const Grade& grade : score_.grades) rows_.push_back(explain(text, results, grade, start_s));
  std::ranges::stable_partition(rows_, counts);
}

void FeedbackScreen::draw_score(Ui& ui, Rect& area) const {
  const Colour colour = pass_ == PassResult::Passed ? kGreen : kTeal;
  const Rect dial = area.cut_top(148, 10);
  ui.canvas.ring(dial.centre(), 68, kPaleTeal, 12);
  ui.canvas.ring(dial.centre(), 68, colour, 12, static_cast<float>(score_.score.value_or(0)));
  ui.canvas.label(Rect::around(dial.centre() - Vec2(0, 9), {120, 40}),
                  score_.score ? percent(*score_.score) : ui.text("feedback.undefined"), {Type::Title},
                  Align::Centre);
  ui.canvas.label(Rect::around(dial.centre() + Vec2(0, 20), {120, 20}), ui.text("feedback.score"),
                  {Type::Small, kMuted}, Align::Centre);
  const std::string_view line = kPassLines[static_cast<std::size_t>(pass_)];
  ui.canvas.paragraph(area, ui.text.of("feedback.title", line), {Type::Heading, colour}, 2, Align::Centre);
  ui.canvas.paragraph(area,
                      ui.text.of("feedback.detail", line,
                                 {{"mark", percent(mark_.score)},
                                  {"least", ui.text.counted("opportunities", mark_.least_opportunities)}}),
                      {Type::Small, kMuted}, 12, Align::Centre);
}

void FeedbackScreen::draw_tallies(Ui& ui, Rect& area) const {
  const auto figure = [&](const Rect& row, const std::string& name, const std::string& value) {
    ui.canvas.label(row, name, {Type::Small});
    ui.canvas.label(row, value, {Type::SmallStrong}, Align::Right);
  };
  for (const Verdict verdict : kVerdicts) {
    Rect row = area.cut_top(27);
    const VerdictStyle style = style_of(verdict);
    draw_badge(ui.canvas, style.icon, row.cut_left(20, 10).centre(), 10, style.colour);
    figure(row, ui.text.of("verdict", name_of(verdict)),
           std::to_string(std::ranges::count(score_.grades, verdict, &Grade::verdict)));
  }
  ui.canvas.fill(area.cut_top(17).inset(0, 8), kHairline);
  const auto share = [&](std::string_view id, std::optional<double> value) {
    figure(area.cut_top(25), ui.text(id), value ? percent(*value) : ui.text("feedback.undefined"));
  };
  share("feedback.observed", score_.observed_compliance);
  share("feedback.true", score_.true_compliance);
  share("feedback.roles", score_.roles.share());
}

void FeedbackScreen::draw_rows(Ui& ui, const Rect& area) {
  if (ui.input.pressed == Key::Down) list_.scroll_by(70);
  if (ui.input.pressed == Key::Up) list_.scroll_by(-70);
  list_.draw(ui, "feedback.list", area, [&](Rect& rows) {
    if (std::ranges::none_of(rows_, counts))
      ui.canvas.paragraph(rows, ui.text("feedback.empty"), {Type::Body}, 10);
    bool counting = true;
    for (const Explanation& row : rows_) {
      if (std::exchange(counting, counts(row)) != counts(row))
        ui.canvas.label(rows.cut_top(48), ui.text("feedback.unseen"), {Type::Heading, kMuted});
      draw_explanation(ui, rows, area, row);
    }
  });
}

std::optional<FeedbackChoice> FeedbackScreen::draw(Ui& ui) {
  shown_s_ += ui.dt_s;
  ui.canvas.fill(ui.canvas.bounds(), kMist);
  Rect area = Rect::around(ui.canvas.bounds().centre(), {1216, ui.canvas.bounds().height - 56});
  Rect side = area.cut_left(372, 28);
  ui.canvas.fill(side, kPaper, 20);
  side = side.inset(28, 26);
  Rect buttons = side.cut_bottom(52, 10);
  ui.canvas.label(side.cut_bottom(24), ui.text("feedback.again.detail"), {Type::Small, kMuted},
                  Align::Centre);
  draw_score(ui, side);
  draw_tallies(ui, side);
  Rect header = area.cut_top(44, 12);
  ui.canvas.label(header.cut_right(300), trainee_, {Type::Heading, kMuted}, Align::Right);
  ui.canvas.label(header, ui.text("feedback.list"), {Type::Title});
  draw_rows(ui, area);

  const bool menu = button(ui, buttons.cut_left(110, 14), "feedback.menu");
  const bool again = button(ui, buttons, "feedback.again", Emphasis::Primary);
  if (ui.input.pressed && shown_s_ < kSettleS) return std::nullopt;
  if (menu) return FeedbackChoice::Menu;
  return again ? std::optional(FeedbackChoice::Again) : std::nullopt;
}

}  // namespace wardsim
