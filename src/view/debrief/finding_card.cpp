#include "view/debrief/finding_card.h"

#include <algorithm>

namespace wardsim {
namespace {

constexpr float kAccountGap = 8;
constexpr float kCaptionHeight = 20;
constexpr float kFactsGutter = 16;
constexpr float kReasonMargin = 10;

float facts_height(const Canvas& canvas, const Finding& finding, float width) {
  const float column = (width - kFactsGutter) / 2;
  return kCaptionHeight + std::max(canvas.height_of(finding.happened, Type::SmallStrong, column),
                                   canvas.height_of(finding.recorded, Type::SmallStrong, column));
}

float reason_height(const Canvas& canvas, std::string_view reason, float width) {
  return kCaptionHeight + canvas.height_of(reason, Type::Small, width - 2 * kReasonMargin) + 12;
}

void draw_captioned(Ui& ui, Rect place, std::string_view caption, std::string_view words, Type type) {
  ui.canvas.label(place.cut_top(kCaptionHeight), caption, {Type::Tiny, kMuted});
  ui.canvas.paragraph(place, words, {type});
}

}  // namespace

void draw_verdict(Canvas& canvas, Rect& row, const Finding& finding) {
  draw_badge(canvas, finding.style.icon, row.cut_left(28, 10).centre(), 14, finding.style.colour);
  canvas.label(row.cut_left(std::min(canvas.width_of(finding.title, Type::Strong), row.width), 16),
               finding.title, {Type::Strong, finding.style.colour});
}

void draw_account(Ui& ui, Rect& area, const Finding& finding) {
  if (!finding.happened.empty()) {
    const Rect facts = area.cut_top(facts_height(ui.canvas, finding, area.width), kAccountGap);
    draw_captioned(ui, facts.column(0, 2, kFactsGutter), ui.text("feedback.happened"), finding.happened,
                   Type::SmallStrong);
    draw_captioned(ui, facts.column(1, 2, kFactsGutter), ui.text("feedback.recorded"), finding.recorded,
                   Type::SmallStrong);
  }
  // Given the height that it needs, so that enlarged text does not shrink to fit.
  Rect why = area.cut_top(ui.canvas.height_of(finding.why, Type::Small, area.width), kAccountGap);
  ui.canvas.paragraph(why, finding.why, {Type::Small});
  for (const std::string& reason : finding.reasons) {
    const Rect box = area.cut_top(reason_height(ui.canvas, reason, area.width), kAccountGap);
    ui.canvas.fill(box, kPaleAmber, 8);
    draw_captioned(ui, box.inset(kReasonMargin, 5), ui.text("feedback.reason"), reason, Type::Small);
  }
}

float account_height(const Canvas& canvas, const Finding& finding, float width) {
  float height = canvas.height_of(finding.why, Type::Small, width) + kAccountGap;
  if (!finding.happened.empty()) height += facts_height(canvas, finding, width) + kAccountGap;
  for (const std::string& reason : finding.reasons)
    height += reason_height(canvas, reason, width) + kAccountGap;
  return height;
}

}  // namespace wardsim
