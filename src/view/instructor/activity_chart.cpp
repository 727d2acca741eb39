#include "view/instructor/activity_chart.h"

#include <algorithm>
#include <cmath>

#include "model/sensorlog/timestamp.h"
#include "view/instructor/parts.h"

namespace wardsim {
namespace {

constexpr double kMostBars = 80;

/// The shortest time that people count in which is no shorter than `least_s`.
double round_time_s(double least_s) {
  for (const double minutes : {1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720})
    if (minutes * 60 >= least_s) return minutes * 60;
  return std::ceil(least_s / kSecondsPerDay) * kSecondsPerDay;
}

}  // namespace

ActivityChart::ActivityChart(const SensorLog& log)
    : bar_s_(round_time_s((log.end_s() - log.start_s()) / kMostBars)),
      from_s_(std::floor(log.start_s() / bar_s_) * bar_s_),
      counts_(static_cast<std::size_t>((log.end_s() - from_s_) / bar_s_) + 1) {
  for (const Visit& visit : log.visits)
    ++counts_[static_cast<std::size_t>((visit.enter_s - from_s_) / bar_s_)];
}

Rect ActivityChart::plot_in(Rect area) {
  area.cut_top(32);
  area.cut_bottom(22);
  area.cut_left(34);
  area.cut_right(12);
  return area;
}

double ActivityChart::time_at(const Rect& area, float x) const {
  const Rect plot = plot_in(area);
  return from_s_ + span_s() * (x - plot.x) / plot.width;
}

void ActivityChart::draw_times(Ui& ui, const Rect& plot) const {
  const double step_s = round_time_s(span_s() * 70 / plot.width);
  for (auto tick = std::llround(std::ceil(from_s_ / step_s)); tick * step_s <= from_s_ + span_s(); ++tick) {
    const auto x = static_cast<float>(plot.x + plot.width * (tick * step_s - from_s_) / span_s());
    const std::string time = log_time(tick * step_s);
    ui.canvas.fill({x, plot.bottom(), 1, 4}, kMuted);
    ui.canvas.label({x - 35, plot.bottom() + 5, 70, 16}, time.substr(0, time.size() - 3),
                    {Type::Tiny, kMuted}, Align::Centre);
  }
}

void ActivityChart::draw(Ui& ui, const Rect& area, std::optional<Period> stretch) const {
  Canvas& canvas = ui.canvas;
  const Rect plot = plot_in(area);
  const Rect title = Rect(area).cut_top(20);
  canvas.label(title, ui.text.counted("instructor.chart", static_cast<std::size_t>(bar_s_ / 60)),
               {Type::SmallStrong});
  canvas.label(title, ui.text("instructor.chart.clock"), {Type::Small, kMuted}, Align::Right);
  const int most = std::ranges::max(counts_);
  for (const int level : {0, most}) {
    const float y = plot.bottom() - plot.height * level / most;
    canvas.fill({plot.x, y, plot.width, 1}, level == 0 ? kMuted : kHairline);
    canvas.label({area.x - 14, y - 8, 42, 16}, std::to_string(level), {Type::Tiny, kMuted}, Align::Right);
  }
  const float width = plot.width / counts_.size();
  for (std::size_t i = 0; i < counts_.size(); ++i) {
    const float height = plot.height * counts_[i] / most;
    if (counts_[i] > 0)
      canvas.fill({plot.x + i * width + 0.5f, plot.bottom() - height, width - 1, height}, kTeal);
  }
  draw_times(ui, plot);
  if (!stretch) return;

  const auto x_of = [&](double time_s) {
    return plot.x + plot.width * std::clamp(static_cast<float>((time_s - from_s_) / span_s()), 0.f, 1.f);
  };
  const float left = x_of(stretch->start_s);
  const Rect band{left - 2, plot.y - 4, std::max(x_of(stretch->end_s) - left, 3.f) + 4, plot.height + 8};
  canvas.fill(band, kSignal.faded(0.55f), 3);
  canvas.outline(band, kInk, 3, 2);
}

}  // namespace wardsim
