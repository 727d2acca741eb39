#include "view/ui/marking.h"

#include <algorithm>

#include "view/ui/verdict_style.h"

namespace wardsim {
namespace {

constexpr float kMarkWidth = 600;

/// Longer for a mistake, and less if another mark is waiting.
float reading_time_s(Verdict verdict, bool others_wait) {
  if (verdict == Verdict::Correct) return others_wait ? 1.5f : 6;
  return others_wait ? 5 : 14;
}

void draw_mark_card(Ui& ui, const Rect& area, VerdictStyle style, std::string_view title,
                    std::string_view body) {
  Canvas& canvas = ui.canvas;
  const float width = std::min(kMarkWidth, area.width);
  const float height = 22 + canvas.height_of(title, Type::Strong, width - 74) +
                       canvas.height_of(body, Type::Small, width - 74);
  Rect card{area.centre().x - width / 2, area.y, width, height};
  canvas.cover(card, kPaper, 14);
  canvas.outline(card, style.colour, 14, 2);
  card = card.inset(16, 10);
  draw_badge(canvas, style.icon, card.cut_left(30, 12).corner() + Vec2(15, 17), 15, style.colour);
  canvas.paragraph(card, title, {Type::Strong, style.colour});
  canvas.paragraph(card, body, {Type::Small});
}

}  // namespace

void Marking::add(const ScreenText& text, const Session& session, const Results& standing,
                  const Grade& grade) {
  // While the ward waits, only the last try matters.
  if (session.is_held()) waiting_.clear();
  if (waiting_.empty()) shown_s_ = 0;
  waiting_.push_back(explain(text, standing, grade, session.setup().period.start_s));
  latest_ = grade.verdict;
}

void Marking::draw(Ui& ui, Rect area, const Tutor& tutor) {
  shown_s_ += ui.dt_s;
  if (!waiting_.empty() && shown_s_ > reading_time_s(waiting_.front().verdict, waiting_.size() > 1)) {
    waiting_.erase(waiting_.begin());
    shown_s_ = 0;
  }
  if (!waiting_.empty()) {
    const Explanation& mark = waiting_.front();
    draw_mark_card(ui, area, style_of(mark.verdict),
                   ui.text.of("mark", name_of(mark.verdict), {{"answer", mark.happened}}), mark.why);
    return;
  }
  const auto awaits = [&](const Grade& grade) { return grade.observation && !tutor.has_told(grade); };
  if (std::ranges::any_of(tutor.standing().score.grades, awaits))
    draw_mark_card(ui, area, {}, ui.text("mark.pending"), ui.text("mark.pending.detail"));
}

}  // namespace wardsim
