#include "crowd_validation/speed_density_plot.h"

#include <fmt/format.h>

#include "crowd_scenes/standard_trials.h"

namespace wardsim {
namespace {

constexpr int kCurveSteps = 70;
constexpr float kMostDensity = 3.5f;

float plot_x(float persons_per_m2) { return 64 + persons_per_m2 * 160; }
float plot_y(float speed_mps) { return 344 - speed_mps * 190; }

std::string weidmann_points(float factor, bool backwards) {
  std::string points;
  for (int step = 0; step <= kCurveSteps; ++step) {
    const float density = 0.001f + kMostDensity * (backwards ? kCurveSteps - step : step) / kCurveSteps;
    points += fmt::format("{:.1f},{:.1f} ", plot_x(density), plot_y(weidmann_mps(density) * factor));
  }
  return points;
}

std::string axes() {
  std::string svg;
  for (int step = 0; step <= 8; ++step) {
    svg += fmt::format(
        R"(<path d="M{0},{1:.0f}H{2}" stroke="#d9dde2"/><text x="{3}" y="{4:.0f}" text-anchor="end">{5:.1f}</text>)",
        plot_x(0), plot_y(0.2f * step), plot_x(kMostDensity), plot_x(0) - 8, plot_y(0.2f * step) + 4,
        0.2f * step);
    svg += '\n';
  }
  for (int step = 0; step <= 7; ++step)
    svg += fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)", plot_x(0.5f * step),
                       plot_y(0) + 20, 0.5f * step);
  return svg + R"svg(
<text x="344" y="388" text-anchor="middle">Density (persons/m²)</text>
<text transform="translate(20 190) rotate(-90)" text-anchor="middle">Speed (m/s)</text>
)svg";
}

}  // namespace

std::string speed_density_svg(std::span<const SpeedAtDensity> measured) {
  std::string dots;
  for (const auto [density, speed_mps] : measured)
    dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4.5"/>)", plot_x(density), plot_y(speed_mps));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="648" height="400" viewBox="0 0 648 400" font-family="Inter, sans-serif" font-size="13" fill="#39424e">
<title>Walking speed against density, measured and after Weidmann</title>
<rect width="648" height="400" fill="#fff"/>
{}<polygon points="{}{}" fill="#8a94a3" fill-opacity=".18"/>
<polyline points="{}" fill="none" stroke="#39424e" stroke-width="2"/>
<g fill="#0072b2">{}<circle cx="420" cy="59" r="4.5"/></g>
<text x="440" y="63">wardsim, one-way ring</text>
<rect x="408" y="89" width="24" height="16" fill="#8a94a3" fill-opacity=".18"/>
<path d="M408,97h24" stroke="#39424e" stroke-width="2"/>
<text x="440" y="101">Weidmann, ±20%</text>
</svg>
)",
      axes(), weidmann_points(1.2f, false), weidmann_points(0.8f, true), weidmann_points(1, false), dots);
}

}  // namespace wardsim
