#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("cleaning weights prints the weights, warns of contradictions, and refuses a bad matrix") {
  const Scratch scratch;
  const Outcome sound = run_wardsim({"cleaning", "weights", scratch.write("a.csv", "1,3\n1/3,1\n")});
  CHECK(sound.exit_code == 0);
  CHECK_THAT(sound.out, Catch::StartsWith("0.7500  row 1\n0.2500  row 2\n"));
  CHECK(sound.err.empty());

  const Outcome circular =
      run_wardsim({"cleaning", "weights", scratch.write("b.csv", "1,5,1/5\n1/5,1,5\n5,1/5,1\n"), "--json"});
  CHECK(circular.exit_code == 0);
  CHECK_THAT(circular.out, Catch::Contains("\"consistency_ratio\": 3.07"));
  CHECK_THAT(circular.err, Catch::Contains("above 0.1"));

  const Outcome bad = run_wardsim({"cleaning", "weights", scratch.write("c.csv", "1,3\n3,1\n")});
  CHECK(bad.exit_code == 1);
  CHECK_THAT(bad.err, Catch::Contains("c.csv:2: the matrix is not reciprocal"));
}

TEST_CASE("a cleaning exam too short to finish is warned of") {
  const Scratch scratch;
  const auto warnings = [&](const std::string& mode) {
    return run_wardsim({"cleaning", "assign", "--title", "Short", "--time-limit", "10", "--mode", mode,
                        "--out", scratch.path()})
        .err;
  };
  CHECK_THAT(warnings("exam"), Catch::Contains("stops after 10 s"));
  CHECK(warnings("practice").empty());
}

TEST_CASE("the demonstration's strokes pass a cleaning exam that was assigned") {
  const Scratch scratch;
  REQUIRE(
      run_wardsim({"cleaning", "assign", "--title", "Week 4", "--pass-mark", "1", "--out", scratch.path()})
          .exit_code == 0);
  const std::string exam = scratch.path("Week-4.cleaning");
  const std::string strokes =
      scratch.write("strokes.csv", run_wardsim({"cleaning", "demo", "--rate", "20"}).out);
  const Outcome replay = run_wardsim({"cleaning", "replay", strokes, "--scenario", exam, "--json"});
  CHECK_THAT(replay.out, Catch::Contains("\"passed\": true") && Catch::Contains("\"pass_mark\": 1.0") &&
                             Catch::Contains("\"scenario\": \"Week 4\""));

  const Outcome practice = run_wardsim({"cleaning", "train", "--scenario", exam, "--mode", "practice"});
  CHECK(practice.exit_code == 1);
  CHECK_THAT(practice.err, Catch::Contains("leave out --mode"));
  CHECK(run_wardsim({"cleaning", "replay"}).exit_code == 2);
  CHECK(run_wardsim({"cleaning", "demo", "--rate", "nan"}).exit_code == 2);
}

}  // namespace wardsim
