#include <limits>

#include "base/page/charts.h"
#include "base/xml.h"
#include "support/catch.h"

namespace wardsim {

TEST_CASE("an axis runs between round numbers") {
  const AxisScale linear({}, std::vector<double>{12, 47}, 100, 600);
  CHECK(linear.ticks() == std::vector<double>{0, 10, 20, 30, 40, 50});
  CHECK(linear.px(25) == 350);
  CHECK(linear.px(99) == 600);

  const AxisScale logarithmic({.logarithmic = true}, std::vector<double>{0, 10, 730}, 0, 200);
  CHECK(logarithmic.ticks() == std::vector<double>{10, 20, 50, 100, 200, 500, 1000});
  CHECK(logarithmic.px(100) == Approx(100));

  CHECK(AxisScale({.whole_numbers = true}, {}, 0, 1).ticks() == std::vector<double>{0, 1});
}

TEST_CASE("a chart is well-formed whatever its labels and values") {
  const std::string label = "</svg><a b='&\">";
  constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();
  const BarChart bars{label, {label}, {{label, 3, label, 1}}};
  for (const Html& chart : {line_chart_svg({label, {label}, {label}, {{label, {{1, 2}, {2, kUndefined}}}}}),
                            bar_chart_svg(bars), column_chart_svg(bars, label)}) {
    const XmlFile file(tag("page", {{"version", "1"}}, chart).markup(), "chart", "page", 1);
    CHECK(file.root().child("svg")->child("title")->content() == label);
    CHECK_THAT(chart.markup(), !Catch::Contains("nan") && !Catch::Contains("<a "));
  }
}

}  // namespace wardsim
