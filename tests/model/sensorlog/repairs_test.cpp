#include <algorithm>

#include "base/random.h"
#include "log_text.h"
#include "model/sensorlog/log_report.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// Lines such as "10+A", for worker w entering room A at 10 s, and "70-A" for leaving it.
std::string crossings(std::initializer_list<std::string_view> events) {
  std::string text;
  for (const std::string_view event : events)
    text += fmt::format("{},w,Nurse,{},{},BED\n", event.substr(0, event.size() - 2),
                        event[event.size() - 2] == '+' ? "ENTER" : "EXIT", event.back());
  return text;
}

struct RepairCase {
  std::string log;
  std::string_view visits;
  RepairKind kind;
  int line;
};

TEST_CASE("Each repair is made, counted and listed with its line") {
  for (const RepairCase& repair : std::initializer_list<RepairCase>{
           {crossings({"10+A", "500+B", "540-B"}), "w A 10-50*;w B 500-540;", RepairKind::MissingExit, 1},
           {crossings({"10+A", "60+B", "160-B"}), "w A 10-40*;w B 60-160;", RepairKind::MissingExit, 1},
           {crossings({"10+A"}), "w A 10-70*;", RepairKind::MissingExit, 1},
           {crossings({"10+A", "50-A", "500-B"}), "w A 10-50;w B 460*-500;", RepairKind::MissingEnter, 3},
           {crossings({"10+A", "100+B", "105-A", "200-B"}), "w A 10-80*;w B 100-200;", RepairKind::TwoRooms,
            2},
           {crossings({"10+A", "40-B", "90-A"}), "w A 10-90;", RepairKind::TwoRooms, 2},
           {crossings({"10+A", "10+A", "90-A"}), "w A 10-90;", RepairKind::Duplicate, 2},
           {crossings({"10+A", "90-A", "92-A"}), "w A 10-90;", RepairKind::Duplicate, 3},
           {crossings({"10+A", "40-A", "43+A", "90-A"}), "w A 10-90;", RepairKind::Flicker, 3},
           {crossings({"10+A", "90-a"}), "w A 10-90;", RepairKind::Assumed, 2},
           {crossings({"10+A", "90-A"}) + '#' + crossings({"99+B"}), "w A 10-90;", RepairKind::SkippedRow, 3},
           {crossings({"99-B", "95+B", "90-A", "10+A"}), "w A 10-90;w B 95-99;", RepairKind::OutOfOrder, 2},
           {crossings({"90-A", "10+A"}), "w A 10-90;", RepairKind::OutOfOrder, 2},
           {crossings({"10+A", "90-A"}) + "120,w,Nurse,EN", "w A 10-90;", RepairKind::SkippedRow, 3},
           {crossings({"10+A", "90-A"}) + "120,w,Nurse,ENTER,RCP.4", "w A 10-90;", RepairKind::SkippedRow, 3},
       }) {
    CAPTURE(repair.log);
    const Result<SensorLog> log = log_from(repair.log);
    REQUIRE(visits_in(log) == repair.visits);
    REQUIRE(log->repairs.size() == 1);
    CHECK(log->repairs[0].line == repair.line);
    CHECK(log->repairs.count(repair.kind) == 1);
    CHECK_THAT(log_report_text(*log), Catch::Contains(fmt::format("line {}: ", repair.line)));
  }
}

TEST_CASE("A sound log needs no repair, even with events at one instant") {
  const Result<SensorLog> log =
      log_from(crossings({"10+A", "40-A", "44+A", "90+B", "90-A", "95-B", "99-C", "99+C"}));
  REQUIRE(visits_in(log) == "w A 10-40;w A 44-90;w B 90-95;w C 99-99;");
  CHECK(log->repairs.empty());
}

std::string random_crossings(Random& random) {
  std::string text;
  for (std::size_t rows = 1 + random.below(30); rows > 0; --rows) {
    const std::size_t time_s = random.below(120);
    const std::size_t worker = random.below(2);
    const bool enters = random.chance(0.5);
    text +=
        fmt::format("{},w{},Nurse,{},R.{},BED\n", time_s, worker, enters ? "ENTER" : "EXIT", random.below(3));
  }
  return text;
}

bool keeps_its_promises(const SensorLog& log) {
  Table<WorkerId, double> free_from_s(log.workers.size(), -1e18);
  return std::ranges::is_sorted(log.visits, {}, &Visit::enter_s) && !log.visits.empty() &&
         std::ranges::is_sorted(log.repairs, {}, &Repair::line) &&
         std::ranges::all_of(log.visits, [&](const Visit& visit) {
           return std::exchange(free_from_s[visit.worker], visit.exit_s) <= visit.enter_s &&
                  visit.enter_s <= visit.exit_s;
         });
}

TEST_CASE("Any crossings give visits that never overlap") {
  Random random(1, "crossings");
  for (int i = 0; i < 300; ++i) {
    const std::string text = random_crossings(random);
    CAPTURE(text);
    const Result<SensorLog> log = log_from(text);
    REQUIRE(log);
    REQUIRE(keeps_its_promises(*log));
    const Result<SensorLog> again = log_from(sensor_log_csv(*log));
    REQUIRE(again);
    REQUIRE(keeps_its_promises(*again));
  }
}

TEST_CASE("A damaged log is read soundly or refused") {
  constexpr std::array<std::string_view, 3> kSeeds = {
      "Time,Badge,Role,Event,Room\n03/04/2024 11:59:00 PM,7,Nurse,IN,\"R,1\"\n03/05/2024 "
      "00:01:00+01:00,7,Nurse,OUT,\"R,1\"\n",
      "Date;Start;End;Name;Room\n2024-03-25;23:59;00:02;7;R.1\n2024-03-25;22:00:01,5;22:02;8;R.2\n",
      "265,33,Doctor,ENTER,R.1,BED\n399,20,Nurse,ENTER,R.2,BED\n592,33,Doctor,EXIT,R.1,BED\n"};
  constexpr std::string_view kMarks = "\",;:\t\n\r#-+./ 0199eT\xC3\xFF";
  Random random(1, "damage");
  for (int i = 0; i < 1500; ++i) {
    std::string text(kSeeds[i % kSeeds.size()]);
    for (std::size_t edits = 1 + random.below(5); edits > 0; --edits) {
      const std::size_t at = random.below(text.size());
      const std::size_t length = random.below(4);
      const std::size_t copies = random.below(3);
      text.replace(at, length, copies, kMarks[random.below(kMarks.size())]);
    }
    CAPTURE(text);
    const Result<SensorLog> log = log_from(text);
    REQUIRE((log ? keeps_its_promises(*log) : !log.error().message.empty()));
  }
}

}  // namespace
}  // namespace wardsim
