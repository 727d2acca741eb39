#include "sim/hygiene/rules.h"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "sim/hygiene/hygiene_files.h"
#include "steps.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

/// "1+4@5 rub" is one opportunity with moments 1 and 4, due at 5 s, and met by a rub.
std::string written(std::span<const Opportunity> opportunities) {
  std::string text;
  for (const Opportunity& one : opportunities)
    text += fmt::format("{}{}@{} {}{}", text.empty() ? "" : "; ", one.moments.text(), one.time_s,
                        name_of(one.action), one.gloves ? "/gloves" : "");
  return text;
}

struct WorkedCase {
  std::string_view situation;
  const char* steps;
  std::string_view opportunities;
};

void check_cases(Rules rules, std::initializer_list<WorkedCase> cases) {
  for (const WorkedCase& worked : cases) {
    CAPTURE(worked.situation);
    CHECK(written(find_opportunities(touches_of(worked.steps), rules)) == worked.opportunities);
  }
}

// Model-labelled from WHO's method; no infection-prevention professional has reviewed them.
TEST_CASE("The worked cases of the five moments hold") {
  check_cases(
      Rules::Who,
      {
          {"Pulse, done well", "area rub patient:A rub area", "1@3 rub; 4@5 rub"},
          {"Handshake", "area patient:A wash area", "1@2 missed; 4@4 wash"},
          {"Talk only", "area rub area area", ""},
          {"Silence an alarm", "area surroundings:A rub area", "5@4 rub"},
          {"Patient, then rail", "area rub patient:A surroundings:A rub area", "1@3 rub; 4@6 rub"},
          {"Rail, then patient", "area rub surroundings:A patient:A rub area", "1@4 rub; 4@6 rub"},
          {"Bed to bed", "area rub patient:A rub patient:B rub area", "1@3 rub; 1+4@5 rub; 4@7 rub"},
          {"Same gloves, two patients", "area rub gloves_on patient:A patient:B gloves_off rub area",
           "1@4 rub; 1+4@5 missed/gloves; 4@8 rub"},
          {"Curtain after the rub", "area rub area patient:A rub area", "1@4 missed; 4@6 rub"},
          {"Trolley mid-care", "area rub patient:A area patient:A rub area",
           "1@3 rub; 4@4 missed; 1@5 missed; 4@7 rub"},
          {"Straight to injection", "area rub gloves_on aseptic+fluid:A gloves_off rub area",
           "1+2@4 rub; 3+4@7 rub"},
          {"Full venepuncture",
           "area rub patient:A rub gloves_on aseptic+fluid:A gloves_off rub patient:A rub area",
           "1@3 rub; 2@6 rub; 3@9 rub; 4@11 rub"},
          {"Gloves instead of rub", "area rub patient:A gloves_on aseptic+fluid:A gloves_off rub area",
           "1@3 rub; 2@5 missed/gloves; 3+4@8 rub"},
          {"Pump before the line", "area rub patient:A rub surroundings:A aseptic:A rub area",
           "1@3 rub; 2@6 missed; 4@8 rub"},
          {"Dressing change",
           "area rub patient:A rub gloves_on aseptic+fluid:A gloves_off rub gloves_on aseptic+fluid:A "
           "gloves_off rub area",
           "1@3 rub; 2@6 rub; 2+3@10 rub; 3+4@13 rub"},
          {"Dirty to clean, same gloves",
           "area rub gloves_on patient:A fluid:A aseptic:A gloves_off wash area",
           "1@4 rub; 2+3@6 missed/gloves; 4@9 wash"},
          {"Gloves off, no rub", "area rub gloves_on aseptic+fluid:A gloves_off surroundings:A rub area",
           "1+2@4 rub; 3@6 missed; 4@8 rub"},
      });
}

TEST_CASE("The finer points of the five moments hold") {
  check_cases(Rules::Who,
              {
                  {"The last action is the one recorded", "area rub wash patient:A wash rub area",
                   "1@4 wash; 4@7 rub"},
                  {"A rub over gloves", "area gloves_on rub patient:A", "1@4 missed/gloves"},
                  {"A wash, then a rub over gloves", "area wash gloves_on rub patient:A", "1@5 wash"},
                  {"A moment left open", "area rub patient:A rub", "1@3 rub"},
                  {"Doors are no touches", "area rub enter:R patient:A exit:R rub area", "1@4 rub; 4@7 rub"},
                  {"Bed to the next bed's rail", "patient:A rub surroundings:B patient:B",
                   "1@1 missed; 4@3 rub; 1@4 rub"},
                  {"Rail to the next patient", "surroundings:A rub patient:B", "1+5@3 rub"},
                  {"Fluid, but not the patient", "area fluid:A area", "3+5@3 missed"},
                  {"The rail spoils an aseptic task", "area rub surroundings:A aseptic:A", "1+2@4 missed"},
              });
}

TEST_CASE("The in-out rules ask for one action at each crossing") {
  check_cases(
      Rules::InOut,
      {
          {"Just in time", "10 rub 40 enter:R patient:A 60 exit:R 90 wash", "in@40 rub; out@60 wash"},
          {"Just outside the time", "9.9 rub 40 enter:R patient:A 60 exit:R 90.1 wash",
           "in@40 missed; out@60 missed"},
          {"Inside the room", "enter:R area 100 rub patient:A wash 200 exit:R", "in@1 rub; out@200 wash"},
          {"Between two touches", "enter:R surroundings:A rub patient:A exit:R", "in@1 missed; out@5 missed"},
          {"No touch at all", "enter:R rub exit:R", "in@1 rub; out@3 rub"},
          {"A later rub is not the entry's", "enter:R exit:R rub", "in@1 missed; out@2 rub"},
          {"One rub between two rooms", "enter:R patient:A exit:R rub enter:S",
           "in@1 missed; out@3 rub; in@5 rub"},
          {"Gloves throughout", "gloves_on rub enter:R patient:A exit:R",
           "in@3 missed/gloves; out@5 missed/gloves"},
      });
}

TEST_CASE("One worker's rub does nothing for another, in whatever order the touches come") {
  std::vector<Touch> touches = touches_of("area rub patient:A", "a");
  for (const Touch& touch : touches_of("area 2.5 patient:A", "b")) touches.insert(touches.begin(), touch);
  CHECK(written(find_opportunities(touches, Rules::Who)) == "1@2.5 missed; 1@3 rub");
}

TEST_CASE("An opportunity says what caused each moment, and why it was missed") {
  const auto last_of = [](const std::string& steps) {
    return find_opportunities(touches_of(steps), Rules::Who).back();
  };
  const Opportunity moved = last_of("area patient:A surroundings:A rub patient:B");
  REQUIRE(moved.causes.size() == 2);
  CHECK(moved.causes[0].zone == "B");
  CHECK(moved.causes[1].time_s == 2);
  CHECK(moved.touch == 4);
  CHECK(moved.previous_touch == 2U);
  CHECK(moved.action_s == 4.0);
  CHECK(!moved.miss);

  CHECK(last_of("area rub patient:A area").miss == MissReason::NoAction);
  CHECK(last_of("area gloves_on patient:A").miss == MissReason::GlovesInstead);
  CHECK(last_of("area gloves_on rub patient:A").miss == MissReason::CleanedOverGloves);
  CHECK(last_of("rub area surroundings:A patient:A").spoilt_by == TouchKind::Area);
}

TEST_CASE("Touches and opportunities come back from their files") {
  const Scratch scratch;
  const std::vector<Touch> touches =
      touches_of("area gloves_on aseptic+fluid:A,1 gloves_off wash area", "=w");
  std::vector<Opportunity> found = find_opportunities(
      require(read_touches(scratch.write("touches.csv", touches_csv(touches)))), Rules::Who);
  CHECK(opportunities_csv(found) ==
        "time_s,agent,moments,action,gloves\n3,'=w,1+2,missed,1\n6,'=w,3+4,wash,0\n");
  found.front().seen = false;
  found.back().role = Role::Auxiliary;
  const std::string text = opportunities_csv(found);
  CHECK_THAT(text, Catch::EndsWith("missed,1,0,\n6,'=w,3+4,wash,0,1,auxiliary\n"));
  CHECK(opportunities_csv(require(read_opportunities(scratch.write("truth.csv", text)))) == text);
}

TEST_CASE("A touch of an unknown kind, or of a patient in no zone, is refused with its line") {
  const Scratch scratch;
  for (const std::string row : {"2,w,hug,A\n", "2,w,patient,\n"}) {
    const auto touches =
        read_touches(scratch.write("touches.csv", "time_s,agent,event,zone\n1,w,area,\n" + row));
    REQUIRE(!touches);
    CHECK(touches.error().line == 3);
  }
}

}  // namespace
}  // namespace wardsim
