#include "view/debrief/timeline.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

namespace wardsim {
namespace {

constexpr float kSignPitch = 24;
constexpr float kAxisHeight = 38;
constexpr float kTimelineMargin = 16;
constexpr int kMostLanes = 6;

}  // namespace

Timeline::Timeline(std::span<const Finding> findings, double start_s, double length_s)
    : findings_(findings), start_s_(start_s), length_s_(std::max(length_s, 1.0)) {}

float Timeline::across(double time_s, float width) const {
  const auto share = static_cast<float>(std::clamp((time_s - start_s_) / length_s_, 0.0, 1.0));
  return kTimelineMargin + share * (width - 2 * kTimelineMargin);
}

std::vector<int> Timeline::lanes(float width) const {
  std::array<float, kMostLanes> free_from{};
  std::vector<int> chosen;
  for (const Finding& finding : findings_) {
    if (!finding.counts) break;
    const float x = across(finding.cue.time_s, width);
    auto* lane = std::ranges::find_if(free_from, [&](float from) { return from <= x; });
    if (lane == free_from.end()) lane = std::ranges::min_element(free_from);
    *lane = x + kSignPitch;
    chosen.push_back(static_cast<int>(lane - free_from.begin()));
  }
  return chosen;
}

float Timeline::height(float width) const {
  const std::vector<int> used = lanes(width);
  return kAxisHeight + 6 + kSignPitch * (used.empty() ? 0 : std::ranges::max(used) + 1);
}

void Timeline::draw_axis(Ui& ui, const Rect& area) const {
  constexpr std::array kStepsS{10, 30, 60, 120, 300, 600};
  const auto* fitting = std::ranges::find_if(kStepsS, [&](int step_s) { return length_s_ <= 10 * step_s; });
  const double step_s = fitting == kStepsS.end() ? std::ceil(length_s_ / 6000) * 600 : *fitting;
  ui.canvas.fill({area.x + kTimelineMargin, area.y, area.width - 2 * kTimelineMargin, 2}, kHairline);
  for (int step = 0; step * step_s <= length_s_ + 0.5; ++step)
    ui.canvas.label(
        Rect::around({area.x + across(start_s_ + step * step_s, area.width), area.y + 28}, {60, 18}),
        minutes_and_seconds(step * step_s), {Type::Tiny, kMuted}, Align::Centre);
}

std::optional<std::size_t> Timeline::draw(Ui& ui, Rect area) const {
  const Rect axis = area.cut_bottom(kAxisHeight);
  draw_axis(ui, axis);
  const std::vector<int> lane_of = lanes(area.width);
  const auto centre_of = [&](std::size_t i) {
    return Vec2(area.x + across(findings_[i].cue.time_s, area.width),
                findings_[i].counts ? axis.y - 4 - kSignPitch * (lane_of[i] + 0.5f) : axis.y + 10);
  };
  for (std::size_t i = 0; i < lane_of.size(); ++i)
    ui.canvas.line(centre_of(i), {centre_of(i).x, axis.y}, kHairline, 2);

  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < findings_.size(); ++i) {
    const Finding& finding = findings_[i];
    const Vec2 centre = centre_of(i);
    const std::string id = fmt::format("timeline.{}", i);
    // The list has every finding for the keyboard, so the many that do not count are for the pointer alone.
    const Pointing pointing = finding.counts ? focusable(ui, id, Rect::around(centre, Vec2(20)), 10, false)
                                             : ui.canvas.pointing(id, Rect::around(centre, {8, 16}));
    if (finding.counts)
      draw_badge(ui.canvas, finding.style.icon, centre, pointing.over ? 12.5f : 10.5f, finding.style.colour);
    else
      ui.canvas.fill(Rect::around(centre, pointing.over ? Vec2(5, 14) : Vec2(1.5f, 8)), kMuted);
    if (pointing.clicked) pressed = i;
  }
  return pressed;
}

}  // namespace wardsim
