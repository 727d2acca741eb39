#include <sstream>

#include "base/files.h"
#include "base/paths.h"
#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

std::string succeeding(std::vector<std::string> arguments) {
  const Outcome outcome = run_wardsim(std::move(arguments));
  INFO(outcome.err);
  REQUIRE(outcome.exit_code == 0);
  return outcome.out;
}

/// Plays part of a synthetic shift in the scratch folder's ward.xml, and checks that every door event
/// happens.
void check_a_shift_plays(const Scratch& scratch) {
  succeeding({"log", "generate", "--ward", scratch.path("ward.xml"), "--out", scratch.path("log.csv")});
  const std::string scenario =
      scratch.write("scenario.xml", "<scenario version='1'><ward file='ward.xml'/></scenario>");
  succeeding({"simulate", "--scenario", scenario, "--log", scratch.path("log.csv"), "--start", "0",
              "--duration", "5400", "--out", scratch.path("out")});
  std::istringstream rows(require(read_file(scratch.path("out/crossings.csv"))));
  int crossings = 0;
  for (std::string row; std::getline(rows, row); ++crossings) CHECK_THAT(row, !Catch::EndsWith(","));
  CHECK(crossings > 6);
  CHECK_THAT(require(read_file(scratch.path("out/touches.csv"))), Catch::Contains(",patient,"));
}

TEST_CASE("the example plan imports into a ward that a log plays in") {
  const Scratch scratch;
  CHECK_THAT(succeeding({"ward", "import", shipped_path("docs/examples/angled-ward.dxf"), "--out",
                         scratch.path("ward.xml")}),
             Catch::Contains("Patient rooms:  10, with 13 beds") && Catch::Contains("lengths in mm"));
  check_a_shift_plays(scratch);
}

TEST_CASE("a generated ward passes its check, and a log plays in it") {
  const std::string rooms = GENERATE("3", "40");
  const Scratch scratch;
  succeeding({"ward", "generate", "--rooms", rooms, "--out", scratch.path("ward.xml")});
  CHECK_THAT(succeeding({"ward", "check", scratch.path("ward.xml")}),
             Catch::Contains("Patient rooms:  " + rooms + ","));
  check_a_shift_plays(scratch);
}

TEST_CASE("ward check lists every room and fixture that is out of reach, and still draws the plan") {
  const Scratch scratch;
  const std::string ward = scratch.write("ward.xml", R"(<ward version="1">
    <room-type id="shut" use="utility" outline="0 0, 4 0, 4 4, 0 4">
      <door at="1 0" width="1"/>
      <fixture kind="sink" at="4 2" turn="180"/>
    </room-type>
    <room-type id="cramped" extends="shut"><fixture kind="table" at="3 2"/></room-type>
    <area name="Hall" outline="0 -3, 12 -3, 12 0, 0 0"><fixture kind="shelves" at="2 0" turn="-90"/></area>
    <row from="1 0">
      <room name="A&lt;1&gt;" type="shut"/>
      <room name="B" type="cramped"/>
    </row>
    <entrance at="11 -1.5"/>
  </ward>)");
  const Outcome outcome = run_wardsim({"ward", "check", ward, "--plan", scratch.path("plan.svg")});
  CHECK(outcome.exit_code == 1);
  CHECK_THAT(outcome.err, Catch::Contains("ward.xml:9: the door of A<1>") &&
                              Catch::Contains("ward.xml:10: the sink spot of B") &&
                              Catch::Contains("2 of its places"));
  CHECK_THAT(require(read_file(scratch.path("plan.svg"))), Catch::StartsWith("<svg") &&
                                                               Catch::Contains("the sink spot of B") &&
                                                               Catch::Contains(">A&#60;1&#62;</text>"));
}

}  // namespace
}  // namespace wardsim
