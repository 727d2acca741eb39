#include "view/window/governor.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace wardsim {
namespace {

// Stretching the picture costs about as much as 40% of its pixels, so a gentler first step would gain
// nothing.
constexpr std::array kRenderScales{0.625f, 0.5f, 0.375f, 0.28f, 0.2f};
/// A drop that leaves more of the frame's time than this is not worth its blur.
constexpr float kWorthwhileShare = 0.93f;
constexpr float kFewestRows = 450;
constexpr float kFrameBudgetS = 1.f / 30;
constexpr float kSpellS = 1;
constexpr std::size_t kFewestFrames = 5;
constexpr int kMostPatience = 32;

}  // namespace

QualityGovernor::QualityGovernor(QualityLevel best, QualityLevel worst) {
  for (const QualityLevel quality : {QualityLevel::High, QualityLevel::Medium, QualityLevel::Low})
    if (quality <= best && quality >= worst) steps_.push_back({quality, 1});
  for (const float scale : kRenderScales) steps_.push_back({worst, scale});
}

PixelSize QualityGovernor::pixels_for(PixelSize window) const {
  const float scale = std::min(std::max(steps_[step_].scale, kFewestRows / window.height), 1.f);
  return {std::max(static_cast<int>(std::lround(window.width * scale)), 1),
          static_cast<int>(std::lround(window.height * scale))};
}

void QualityGovernor::note_frame(PixelSize window, float work_s) {
  frames_s_.push_back(work_s);
  gathered_s_ += std::max(work_s, kFrameBudgetS);
  if (gathered_s_ < kSpellS || frames_s_.size() < kFewestFrames) return;
  const auto middle = frames_s_.begin() + std::ssize(frames_s_) / 2;
  std::ranges::nth_element(frames_s_, middle);
  judge(window, *middle);
  frames_s_.clear();
  gathered_s_ = 0;
}

void QualityGovernor::judge(PixelSize window, float median_s) {
  const std::optional<float> before_s = std::exchange(before_drop_s_, std::nullopt);
  if (before_s && median_s > kWorthwhileShare * *before_s) {
    --step_;
    resting_spells_ = 4 * patience_;
  } else if (resting_spells_ > 0) {
    --resting_spells_;
  } else if (median_s > kFrameBudgetS) {
    good_spells_ = 0;
    if (step_ + 1 == steps_.size() || window.height * steps_[step_].scale <= kFewestRows) return;
    ++step_;
    if (steps_[step_].scale < 1) before_drop_s_ = median_s;
    patience_ = std::min(2 * patience_, kMostPatience);
  } else if (step_ > 0) {
    // About a third of a reduced frame's cost goes with its pixels.
    const float growth = std::max(steps_[step_ - 1].scale / steps_[step_].scale, 1.25f);
    const bool would_fit = median_s * (2 + growth * growth) / 3 < kFrameBudgetS;
    good_spells_ = would_fit ? good_spells_ + 1 : 0;
    if (good_spells_ < patience_) return;
    --step_;
    good_spells_ = 0;
  }
}

}  // namespace wardsim
