#include <cmath>

#include <fmt/core.h>

#include "base/random.h"
#include "model/cleaning/matrix_file.h"
#include "support/catch.h"
#include "test_rig.h"

namespace wardsim::cleaning {
namespace {

Result<WeighedFile> weigh_text(std::string_view csv) {
  return weigh_file(Scratch().write("matrix.csv", csv));
}

void check_weights(const Priorities& priorities, const std::vector<double>& expected, double margin) {
  CHECK_THAT(priorities.weights, Catch::Approx(expected).margin(margin));
}

}  // namespace

// Saaty 2008, doi:10.1504/IJSSCI.2008.017590: how much of each of seven drinks is drunk.
TEST_CASE("Saaty's drinks get their published weights") {
  const Priorities drinks =
      require(weigh_text("1,9,5,2,1,1,1/2\n1/9,1,1/3,1/9,1/9,1/9,1/9\n1/5,3,1,1/3,1/4,1/3,1/9\n"
                         "1/2,9,3,1,1/2,1,1/3\n1,9,4,2,1,2,1/2\n1,9,3,1,1/2,1,1/3\n2,9,9,3,2,3,1\n"))
          .priorities;
  check_weights(drinks, {0.177, 0.019, 0.042, 0.116, 0.190, 0.129, 0.327}, 5e-4);
  CHECK(drinks.consistency_ratio == Approx(0.022).margin(5e-4));
  CHECK_FALSE(drinks.warning);
}

// The choice of a leader in Wikipedia's article on the method, with the results in the AHPy README.
TEST_CASE("the choice of a leader gets its published weights") {
  const Priorities criteria =
      require(weigh_text("1,4,3,7\n1/4,1,1/3,3\n1/3,3,1,5\n1/7,1/3,1/5,1\n")).priorities;
  check_weights(criteria, {0.548, 0.127, 0.270, 0.056}, 5e-4);
  CHECK(criteria.consistency_ratio == Approx(0.044).margin(5e-4));
  const Priorities experience = require(weigh_text("1,1/4,4\n4,1,9\n1/4,1/9,1\n")).priorities;
  check_weights(experience, {0.217, 0.717, 0.066}, 5e-4);
  CHECK(experience.consistency_ratio == Approx(0.035).margin(5e-4));
}

TEST_CASE("a matrix of three agrees with the closed form, and is warned of above 0.1") {
  Random random(3);
  for (int i = 0; i < 40; ++i) {
    const auto draw = [&] { return std::exp(static_cast<double>(random.between(-2, 2))); };
    const double a = draw();
    const double b = draw();
    const double c = draw();
    const Priorities found =
        require(weigh_text(fmt::format("1,{0},{1}\n1/{0},1,{2}\n1/{1},1/{2},1\n", a, b, c))).priorities;
    const double root = std::cbrt(b / (a * c));
    const double ratio = (root + 1 / root - 2) / 2 / 0.52;
    const std::vector<double> means{std::cbrt(a * b), std::cbrt(c / a), std::cbrt(1 / (b * c))};
    const double sum = means[0] + means[1] + means[2];
    check_weights(found, {means[0] / sum, means[1] / sum, means[2] / sum}, 1e-9);
    CHECK(found.consistency_ratio == Approx(ratio).margin(1e-9));
    CHECK(found.warning.has_value() == (ratio > 0.1));
  }
}

TEST_CASE("a matrix is read as people save it") {
  const std::string text =
      GENERATE(as<std::string>(), "1,3\n1/3,1",
               "\xEF\xBB\xBF"
               "1;3\r\n0,333;1\r\n",
               "1 3\n1/3 1\n", "1, 3,\n\n0.33, 1,\n", ",a,b\na,1,3\nb,=1/3,1\n", "a,b\n1,3\n1 / 3,1\n");
  CAPTURE(text);
  const WeighedFile file = require(weigh_text(text));
  check_weights(file.priorities, {0.75, 0.25}, 2e-3);
  CHECK(file.priorities.consistency_ratio == 0);
  CHECK(file.names.size() == (text.find('a') == std::string::npos ? 0 : 2));
}

TEST_CASE("a matrix that is not square, positive and reciprocal is refused at its line") {
  const auto [text, line, cause] = GENERATE(table<std::string, int, std::string>({
      {"1,2,3\n1/2,1,2\n", 1, "not square"},
      {"1,2\n1/2\n", 2, "not square"},
      {"1,-2\n-1/2,1\n", 1, "positive"},
      {"1,0\n1,1\n", 1, "positive"},
      {"1,2\n2,1\n", 2, "not reciprocal"},
      {"1,3\n0.3,1\n", 2, "not reciprocal"},
      {"1,2\n1/2,2\n", 2, "diagonal"},
      {"1,2\n1/0,1\n", 2, "not a number"},
      {"1,nan\n1,1\n", 1, "not a number"},
      {"1,3\n03-Jan,1\n", 2, "makes a date"},
  }));
  CAPTURE(text);
  const Result<WeighedFile> result = weigh_text(text);
  REQUIRE_FALSE(result);
  CHECK(result.error().line == line);
  CHECK_THAT(result.error().message, Catch::Contains(cause));
}

TEST_CASE("weights multiply down a scenario's hierarchy, and the score is their sum") {
  const Scratch scratch;
  Hand hand(
      require(read_exercise(write_rig(scratch, board_with(panel("a", 0, R"(<point/><point at="0.3 0"/>)")),
                                      R"(<evaluation><criterion id="areas" row="1 3"/>
    <group name="How" row="1/3 1"><criterion id="angle" row="1 4"/><criterion id="contact" row="1/4 1"/></group>
    </evaluation>)"))));
  CHECK(mark(hand.press({0, 1}).tracker).score == Approx(0.75 * 0.5 + 0.2 * 1 + 0.05 * 0));
}

TEST_CASE("a scenario's contradictory judgements are warned of") {
  const Scratch scratch;
  const auto exercise = require(read_exercise(write_rig(scratch, board_with(panel("a", 0, "<point/>")),
                                                        R"(<evaluation><criterion id="areas" row="1 5 1/5"/>
    <criterion id="angle" row="1/5 1 5"/><criterion id="speed" row="5 1/5 1"/></evaluation>)")));
  REQUIRE(exercise->evaluation.warnings.size() == 1);
  CHECK_THAT(exercise->evaluation.warnings.front().text(),
             Catch::Contains("room.xml:2: the consistency ratio"));
}

}  // namespace wardsim::cleaning
