#include "view/ui/introduction_screen.h"

#include <array>

#include "view/ui/controls_guide.h"
#include "view/ui/icons.h"
#include "view/ui/moments_diagram.h"
#include "view/ui/verdict_style.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 3> kPages{"moments", "controls", "scoring"};
constexpr int kLastPage = kPages.size() - 1;

void draw_scoring_page(Ui& ui, Rect area, const PassMark& mark) {
  area = Rect::around(area.centre(), {area.width, 400});
  Rect rules = area.cut_left(480, 36);
  ui.canvas.fill(rules, kMist, 14);
  rules = rules.inset(24, 22);
  for (const std::string_view rule : {"every", "soon", "score"}) {
    ui.canvas.paragraph(rules, ui.text.of("scoring.title", rule), {Type::Strong}, 2);
    ui.canvas.paragraph(rules, ui.text.of("scoring.detail", rule), {Type::Small, kMuted}, 16);
  }
  ui.canvas.paragraph(rules, ui.text("scoring.title.pass"), {Type::Strong}, 2);
  ui.canvas.paragraph(
      rules,
      ui.text("scoring.detail.pass", {{"mark", percent(mark.score)},
                                      {"least", ui.text.counted("opportunities", mark.least_opportunities)}}),
      {Type::Small, kMuted});
  for (const Verdict verdict : kVerdicts) {
    Rect row = area.cut_top(62, 5);
    const VerdictStyle style = style_of(verdict);
    draw_badge(ui.canvas, style.icon, row.cut_left(32, 14).corner() + Vec2(16, 20), 16, style.colour);
    ui.canvas.paragraph(row, ui.text.of("verdict", name_of(verdict)), {Type::Strong});
    ui.canvas.paragraph(row, ui.text.of("verdict.detail", name_of(verdict)), {Type::Small, kMuted});
  }
}

}  // namespace

void IntroductionScreen::draw_steps(Ui& ui, const Rect& row) {
  for (int page = 0; page <= kLastPage; ++page) {
    Rect step = row.column(page, kPages.size(), 10);
    if (ui.canvas.pointing(kPages[page], step).clicked) page_ = page;
    ui.canvas.fill(step.cut_bottom(5), page <= page_ ? kTeal : kHairline, 2.5f);
    ui.canvas.label(step, ui.text.of("introduction.step", kPages[page]),
                    page == page_ ? TextStyle{Type::SmallStrong, kDeepTeal} : TextStyle{Type::Small, kMuted});
  }
}

std::optional<IntroductionChoice> IntroductionScreen::draw_footer(Ui& ui, Rect row) {
  const bool last = page_ == kLastPage;
  const bool back = button(ui, row.cut_left(140), "introduction.back");
  const bool onward = button(ui, row.cut_right(240, 14), last ? "introduction.begin" : "introduction.next",
                             Emphasis::Primary);
  const bool skip = !last && button(ui, row.cut_right(220), "introduction.skip", Emphasis::Quiet);
  if (skip || (onward && last)) return IntroductionChoice::Begin;
  if (ui.pressed(Key::Escape) || (back && page_ == 0)) return IntroductionChoice::Back;
  if (onward) {
    ++page_;
    // So that the focus is on Begin from its first frame.
    ui.focus.clear();
  }
  if (back) --page_;
  return std::nullopt;
}

std::optional<IntroductionChoice> IntroductionScreen::draw(Ui& ui) {
  Rect area = dialog(ui, {1120, 660});
  Rect header = area.cut_top(44, 4);
  draw_steps(ui, header.cut_right(380, 20).inset(0, 4));
  const std::string_view topic = page_ == 0 ? kRulesNames[static_cast<std::size_t>(rules_)] : kPages[page_];
  ui.canvas.label(header, ui.text.of("introduction.title", topic), {Type::Title});
  ui.canvas.paragraph(area, ui.text.of("introduction.lead", topic), {Type::Body, kMuted});
  const Rect footer = area.cut_bottom(52);
  if (page_ == 0) draw_moments(ui, area, rules_);
  if (page_ == 1) draw_controls_guide(ui, area, rules_);
  if (page_ == kLastPage) draw_scoring_page(ui, area, mark_);
  return draw_footer(ui, footer);
}

}  // namespace wardsim
