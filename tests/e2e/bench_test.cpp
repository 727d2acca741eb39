#include <map>
#include <sstream>

#include "base/files.h"
#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

using BenchLine = std::map<std::string, std::string>;

std::vector<BenchLine> bench_lines(const std::filesystem::path& file) {
  std::istringstream lines(require(read_file(file)));
  std::string header;
  std::getline(lines, header);
  std::vector<BenchLine> rows;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream names(header);
    std::istringstream fields(line);
    BenchLine& row = rows.emplace_back();
    for (std::string name; std::getline(names, name, ',');) std::getline(fields, row[name], ',');
  }
  return rows;
}

double bench_number(const BenchLine& row, const std::string& column) { return std::stod(row.at(column)); }

/// With no display, so that it has to make its own.
Outcome run_benchmark(const TinyInstall& install, std::vector<std::string> flags,
                      const std::string& out = "out") {
  flags.insert(flags.begin(), {"env", "-u", "DISPLAY", install.program(), "bench", "--out", install.path(out),
                               "--warmup", "0", "--size", "160x90"});
  return run_command(flags);
}

}  // namespace

TEST_CASE("the benchmark writes its rows, samples, chart and machine") {
  const TinyInstall install;
  const Outcome outcome =
      run_benchmark(install, {"--agents", "1,3", "--compare", "--seconds", "0.6", "--pictures"});
  CAPTURE(outcome.err);
  REQUIRE(outcome.exit_code == 0);
  CHECK_THAT(require(read_file(install.path("out/bench.csv"))),
             Catch::StartsWith(
                 "agents,view,mode,fps_mean,frame_ms_p50,frame_ms_p99,sim_ms,draw_calls,triangles,rss_mb"));
  const std::vector<BenchLine> rows = bench_lines(install.path("out/bench.csv"));
  REQUIRE(rows.size() == 4);
  CHECK(rows[2].at("agents") + rows[2].at("view") + rows[2].at("mode") == "3topdefault");
  CHECK(rows[3].at("mode") == "plain");
  // Two more people cost triangles but no draw calls; in full, each has over 12,000.
  CHECK(rows[2].at("draw_calls") == rows[0].at("draw_calls"));
  CHECK(bench_number(rows[2], "triangles") - bench_number(rows[0], "triangles") == Approx(450).margin(400));
  CHECK(bench_number(rows[3], "triangles") - bench_number(rows[1], "triangles") > 24'000);

  double frames = 0;
  double until_s = 0;
  for (const BenchLine& sample : bench_lines(install.path("out/samples.csv"))) {
    if (sample.at("agents") != "1" || sample.at("mode") != "default") continue;
    frames += bench_number(sample, "frames");
    until_s = bench_number(sample, "time_s");
  }
  CHECK(until_s >= 0.6);
  CHECK(frames / until_s == Approx(bench_number(rows[0], "fps_mean")).epsilon(0.01));
  CHECK_THAT(require(read_file(install.path("out/chart.svg"))), Catch::Contains("top, plain: FPS = "));
  CHECK_THAT(require(read_file(install.path("out/machine.json"))), Catch::Contains("OpenGL") &&
                                                                       Catch::Contains("\"width\": 160") &&
                                                                       Catch::Contains("\"compiler\""));
  CHECK(std::filesystem::exists(install.path("out/top-plain-3.png")));
}

TEST_CASE("the benchmark draws with OpenGL 3.3, which has no indirect calls") {
  const TinyInstall install;
  const Outcome outcome =
      run_command({"env", "-u", "DISPLAY", "MESA_GL_VERSION_OVERRIDE=3.3", install.program(), "bench",
                   "--out", install.path("out"), "--agents", "3", "--plain", "--warmup", "0", "--seconds",
                   "0.1", "--size", "160x90"});
  CAPTURE(outcome.err);
  REQUIRE(outcome.exit_code == 0);
  CHECK_THAT(outcome.out, Catch::Contains("OpenGL 3.3"));
  CHECK_THAT(outcome.err, !Catch::Contains("graphics:"));
}

TEST_CASE("the benchmark says when it has had to generate a ward") {
  const TinyInstall install;
  const Outcome outcome = run_benchmark(install, {"--agents", "2,60", "--view", "none", "--seconds", "0.1"});
  REQUIRE(outcome.exit_code == 0);
  CHECK_THAT(outcome.out, Catch::Contains("generated ward"));
  const std::vector<BenchLine> rows = bench_lines(install.path("out/bench.csv"));
  CHECK(rows.at(0).at("ward") == "Tiny");
  CHECK(rows.at(1).at("ward") == "generated");
  CHECK(rows.at(1).at("draw_calls") == "0");
}

TEST_CASE("the benchmark refuses what it cannot do, before it measures anything") {
  const TinyInstall install;
  for (const std::vector<std::string>& flags :
       std::vector<std::vector<std::string>>{{"--agents", "0"},
                                             {"--agents", "-5"},
                                             {"--agents", "ten"},
                                             {"--agents", ","},
                                             {"--agents", "5000"},
                                             {"--view", "side"},
                                             {"--seconds", "nan"},
                                             {"--quality", "best"},
                                             {"--as-played", "--view", "none"}}) {
    CAPTURE(flags);
    CHECK(run_benchmark(install, flags).exit_code == 2);
  }
  const Outcome outcome = run_benchmark(install, {"--view", "none"}, "ward.xml/out");
  CHECK(outcome.exit_code == 1);
  CHECK_THAT(outcome.err, Catch::Contains("cannot write"));
}

}  // namespace wardsim
