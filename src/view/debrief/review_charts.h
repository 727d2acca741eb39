// The debrief's charts. Each bar has its figure beside it.
#pragma once

#include "model/scenario/rule_set.h"
#include "training/scoring/review.h"
#include "view/ui/widgets.h"

namespace wardsim {

constexpr float kReviewChartHeight = 178;

/// For each moment, how many of its opportunities were recorded rightly, and how many the staff met.
void draw_moment_chart(Ui& ui, Rect area, const MomentReviews& reviews, Rules rules);

/// Observed against true compliance, and both kappas.
void draw_agreement_chart(Ui& ui, Rect area, const Score& score);

}  // namespace wardsim
