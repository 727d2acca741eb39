#include "view/bench/report.h"

#include <algorithm>
#include <cerrno>
#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/csv.h"
#include "base/files.h"
#include "view/bench/machine.h"
#include "view/bench/power_law.h"

namespace wardsim {
namespace {

constexpr std::string_view kFigureColumns = "frame_ms_p50,frame_ms_p99,sim_ms,draw_calls,triangles,rss_mb";

/// The rows of one view and mode.
struct Curve {
  BenchView view;
  BenchMode mode;
  std::vector<ChartPoint> points;
  std::optional<PowerLaw> law;

  std::string name() const { return fmt::format("{}, {}", name_of(view), name_of(mode)); }
  std::string formula() const {
    return fmt::format("FPS = {} × agents^{:.2f}", csv_number(law->factor, 1), law->exponent);
  }
};

std::vector<Curve> curves_of(const BenchResults& results) {
  std::map<std::pair<BenchView, BenchMode>, std::vector<ChartPoint>> points;
  for (const BenchRow& row : results.rows)
    points[{row.view, row.mode}].push_back({static_cast<double>(row.agents), row.figures.fps_mean});
  std::vector<Curve> curves;
  for (auto& [key, each] : points) {
    std::ranges::sort(each, {}, &ChartPoint::x);
    curves.push_back({key.first, key.second, each, fit_power_law(each)});
  }
  return curves;
}

std::string figure_fields(const FrameFigures& figures) {
  return fmt::format("{},{},{},{},{:.0f},{:.0f},{:.1f}", csv_number(figures.fps_mean),
                     csv_number(figures.frame_ms_p50, 5), csv_number(figures.frame_ms_p99, 5),
                     csv_number(figures.sim_ms, 5), figures.draw_calls, figures.triangles, figures.rss_mb);
}

std::string row_fields(const BenchRow& row) {
  return fmt::format("{},{},{}", row.agents, name_of(row.view), name_of(row.mode));
}

std::string bench_csv(const BenchResults& results) {
  std::string text = fmt::format("agents,view,mode,fps_mean,{},frames,ward,beds\n", kFigureColumns);
  for (const BenchRow& row : results.rows)
    text += fmt::format("{},{},{},{},{}\n", row_fields(row), figure_fields(row.figures), row.figures.frames,
                        row.generated_ward ? "generated" : csv_text(row.ward), row.beds);
  return text;
}

std::string samples_csv(const BenchResults& results) {
  std::string text = fmt::format("agents,view,mode,time_s,frames,fps,{}\n", kFigureColumns);
  for (const BenchRow& row : results.rows)
    for (const auto& [time_s, figures] : row.samples)
      text += fmt::format("{},{},{},{}\n", row_fields(row), csv_number(time_s), figures.frames,
                          figure_fields(figures));
  return text;
}

std::string chart_svg(const BenchResults& results) {
  LineChart chart{.title = "Frames a second against the number of agents, with fitted power laws",
                  .x = {.label = "Agents", .logarithmic = true},
                  .y = {.label = "Frames a second", .logarithmic = true},
                  .width_px = 760,
                  .height_px = 460};
  std::size_t look = 0;
  for (const Curve& curve : curves_of(results)) {
    chart.series.push_back({curve.law ? fmt::format("{}: {}", curve.name(), curve.formula()) : curve.name(),
                            curve.points, SeriesStyle::Marks, look});
    if (curve.law) {
      const auto fitted = [&](ChartPoint point) { return ChartPoint{point.x, curve.law->at(point.x)}; };
      chart.series.push_back(
          {"", {fitted(curve.points.front()), fitted(curve.points.back())}, SeriesStyle::Dashed, look});
    }
    ++look;
  }
  return line_chart_svg(chart).markup();
}

std::string_view quality_name(const BenchDisplay& display) {
  return kQualityNames[static_cast<std::size_t>(display.quality)];
}

std::string machine_json(const BenchOptions& options, const BenchResults& results) {
  using Json = nlohmann::ordered_json;
  const MachineFacts machine = this_machine();
  const BuildFacts build = this_build();
  Json json{{"version", 1},
            {"machine",
             {{"processor", machine.processor},
              {"cores", machine.cores},
              {"memory_mb", machine.memory_mb},
              {"system", machine.system},
              {"kernel", machine.kernel}}},
            {"renderer", nullptr},
            {"build",
             {{"version", build.version},
              {"compiler", build.compiler},
              {"type", build.type},
              {"optimised", build.optimised}}},
            {"method",
             {{"warmup_s", options.warmup_s},
              {"seconds", options.seconds},
              {"sample_s", kSampleS},
              {"seed", options.session.seed},
              {"as_played", options.as_played}}},
            {"power_laws", Json::array()}};
  if (const std::optional<BenchDisplay>& display = results.display)
    json["renderer"] = {
        {"driver", display->driver},         {"software", display->renderer == Renderer::Software},
        {"quality", quality_name(*display)}, {"width", display->size.width},
        {"height", display->size.height},    {"vsync", false}};
  for (const Curve& curve : curves_of(results))
    if (curve.law)
      json["power_laws"].push_back({{"view", name_of(curve.view)},
                                    {"mode", name_of(curve.mode)},
                                    {"factor", curve.law->factor},
                                    {"exponent", curve.law->exponent},
                                    {"r_squared", curve.law->r_squared}});
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string bench_summary(const BenchResults& results) {
  const MachineFacts machine = this_machine();
  std::string text = fmt::format("{}, {} cores, {}\n", machine.processor, machine.cores, machine.system);
  if (const std::optional<BenchDisplay>& display = results.display)
    text += fmt::format("{}; {}x{} at {} quality\n", display->driver, display->size.width,
                        display->size.height, quality_name(*display));
  text += "\nagents  view          mode          FPS   p50 ms   p99 ms  tick ms  calls  triangles     MB\n";
  for (const BenchRow& row : results.rows) {
    const FrameFigures& figures = row.figures;
    text += fmt::format("{:6}  {:12}  {:7}  {:8.1f} {:8.2f} {:8.2f} {:8.3f} {:6.0f} {:10.0f} {:6.0f}{}\n",
                        row.agents, name_of(row.view), name_of(row.mode), figures.fps_mean,
                        figures.frame_ms_p50, figures.frame_ms_p99, figures.sim_ms, figures.draw_calls,
                        figures.triangles, figures.rss_mb,
                        row.generated_ward ? fmt::format("  on a generated ward of {} beds", row.beds) : "");
  }
  std::string laws;
  for (const Curve& curve : curves_of(results))
    if (curve.law)
      laws += fmt::format("{}: {}{}\n", curve.name(), curve.formula(),
                          curve.points.size() > 2 ? fmt::format(" (R² {:.2f})", curve.law->r_squared) : "");
  return laws.empty() ? text : text + '\n' + laws;
}

Status check_bench_folder(const std::filesystem::path& folder) {
  const std::error_code error = make_writable_folder(folder);
  if (error) return failure({.file = folder, .message = "cannot write in this folder: " + error.message()});
  return {};
}

Status write_bench_files(const std::filesystem::path& folder, const BenchOptions& options,
                         const BenchResults& results) {
  return attempt([&] {
    require(write_file(folder / "bench.csv", bench_csv(results)));
    require(write_file(folder / "samples.csv", samples_csv(results)));
    require(write_file(folder / "chart.svg", chart_svg(results)));
    require(write_file(folder / "machine.json", machine_json(options, results)));
    for (const BenchRow& row : results.rows)
      if (row.picture)
        require(
            write_png(folder / fmt::format("{}-{}-{}.png", name_of(row.view), name_of(row.mode), row.agents),
                      *row.picture));
  });
}

}  // namespace wardsim
