#include "view/debrief/review_charts.h"

#include <algorithm>

#include <fmt/core.h>

#include "view/ui/explanation.h"

namespace wardsim {
namespace {

constexpr float kChartHeadHeight = 28;

void draw_share_bar(Canvas& canvas, const Rect& place, double share, Colour colour) {
  Rect bar = Rect::around(place.centre(), {place.width, 12});
  canvas.fill(bar, kPaleTeal, 4);
  bar.width *= static_cast<float>(std::clamp(share, 0.0, 1.0));
  if (bar.width >= 1) canvas.fill(bar, colour, 4);
}

std::string share_in_words(const ScreenText& text, std::optional<double> share) {
  return share ? percent(*share) : text("feedback.undefined");
}

std::string kappa_in_words(const ScreenText& text, std::optional<double> kappa) {
  return kappa ? fmt::format("{:.2f}", *kappa) : text("feedback.undefined");
}

}  // namespace

void draw_moment_chart(Ui& ui, Rect area, const MomentReviews& reviews, Rules rules) {
  constexpr float kStaffWidth = 92;
  Canvas& canvas = ui.canvas;
  Rect head = area.cut_top(kChartHeadHeight, 5);
  canvas.label(head.cut_right(kStaffWidth + 20), ui.text("chart.met"), {Type::Tiny, kMuted}, Align::Right);
  canvas.label(head, ui.text("chart.moments"), {Type::Strong});
  const auto first = static_cast<std::size_t>(rules == Rules::Who ? Moment::BeforePatient : Moment::In);
  const auto last = static_cast<std::size_t>(rules == Rules::Who ? Moment::AfterSurroundings : Moment::Out);
  for (std::size_t moment = first; moment <= last; ++moment) {
    const MomentReview& review = reviews[moment];
    Rect row = area.cut_top(29);
    canvas.label(row.cut_left(182, 6), ui.text.of("moment.short", kMomentNames[moment]), {Type::Small});
    if (review.correct.total == 0) {
      canvas.label(row, ui.text("chart.none"), {Type::Small, kMuted});
      continue;
    }
    canvas.label(row.cut_right(54), share_in_words(ui.text, review.met.share()), {Type::Small, kMuted},
                 Align::Right);
    canvas.label(row.cut_right(72, 8), so_many_of(ui.text, review.correct), {Type::SmallStrong});
    draw_share_bar(canvas, row, *review.correct.share(), kTeal);
  }
}

void draw_agreement_chart(Ui& ui, Rect area, const Score& score) {
  Canvas& canvas = ui.canvas;
  const auto bar = [&](const std::string& name, std::optional<double> value, const std::string& reading) {
    Rect row = area.cut_top(24);
    canvas.label(row.cut_left(128, 6), name, {Type::Small});
    canvas.label(row.cut_right(50, 6), reading, {Type::SmallStrong}, Align::Right);
    draw_share_bar(canvas, row, value.value_or(0), kTeal);
  };
  canvas.label(area.cut_top(kChartHeadHeight), ui.text("chart.compliance"), {Type::Strong});
  bar(ui.text("chart.observed"), score.observed_compliance,
      share_in_words(ui.text, score.observed_compliance));
  bar(ui.text("chart.true"), score.true_compliance, share_in_words(ui.text, score.true_compliance));
  area.cut_top(6);
  canvas.label(area.cut_top(kChartHeadHeight), ui.text("chart.kappa"), {Type::Strong});
  bar(ui.text("chart.kappa.moments"), score.kappa_moments, kappa_in_words(ui.text, score.kappa_moments));
  bar(ui.text("chart.kappa.action"), score.kappa_action, kappa_in_words(ui.text, score.kappa_action));
  const bool defined = score.kappa_moments && score.kappa_action;
  canvas.label(area.cut_top(22), defined ? ui.text("chart.kappa.note") : ui.text("chart.kappa.undefined"),
               {Type::Tiny, kMuted});
}

}  // namespace wardsim
