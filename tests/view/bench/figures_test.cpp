#include <vector>

#include "support/catch.h"
#include "view/bench/power_law.h"
#include "view/window/frame_meter.h"

namespace wardsim {

TEST_CASE("the frame rate is frames over time, and percentiles are by nearest rank") {
  FrameMeter odd;
  FrameMeter meter;
  // Frames of 200 ms down to 1 ms, which take 20.1 s in all. Each simulates two ticks in 3 ms.
  for (std::size_t ms = 200; ms > 0; --ms)
    (ms % 2 == 1 ? odd : meter)
        .add({ms / 1000.f, 0.003f, 2.f / 30, {.triangles = 10 * ms, .batches = 7}, 40});
  meter.add(odd);
  const FrameFigures figures = meter.figures();
  CHECK(figures.frames == 200);
  CHECK(figures.fps_mean == Approx(200 / 20.1));
  CHECK(figures.frame_ms_p50 == Approx(100));
  CHECK(figures.frame_ms_p99 == Approx(198));
  CHECK(figures.sim_ms == Approx(1.5));
  CHECK(figures.triangles == 1005);
  CHECK(figures.draw_calls == 7);
  CHECK(figures.people == 40);
  CHECK(FrameMeter().figures().fps_mean == 0);
}

TEST_CASE("the memory figure rises by what is taken") {
  FrameMeter meter;
  meter.add(FrameCost{.frame_s = 1});
  const double before_mb = meter.figures().rss_mb;
  const std::vector<char> block(std::size_t{96} << 20, 1);
  CHECK(meter.figures().rss_mb - before_mb == Approx(96).margin(8));
  CHECK(block.back() == 1);
}

TEST_CASE("a power law is fitted on the logarithms") {
  const PowerLaw exact =
      fit_power_law(std::vector<ChartPoint>{{1, 600}, {4, 300}, {100, 60}, {0, 9}}).value();
  CHECK(exact.factor == Approx(600));
  CHECK(exact.exponent == Approx(-0.5));
  CHECK(exact.r_squared == Approx(1));
  CHECK(exact.at(9) == Approx(200));

  // In powers of ten these are (0, 3), (1, 1) and (2, 1): a slope of -1 through (1, 5/3), which leaves 2/3 of
  // a spread of 8/3.
  const PowerLaw rough = fit_power_law(std::vector<ChartPoint>{{1, 1000}, {10, 10}, {100, 10}}).value();
  CHECK(rough.exponent == Approx(-1));
  CHECK(rough.factor == Approx(464.159));
  CHECK(rough.r_squared == Approx(0.75));

  CHECK(!fit_power_law(std::vector<ChartPoint>{{10, 5}, {10, 6}, {10, 7}}));
  CHECK(!fit_power_law({}));
}

}  // namespace wardsim
