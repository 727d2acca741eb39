#include "view/ui/explanation.h"

#include "base/paths.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// The rows of the feedback for one missed opportunity, a minute into the session.
std::vector<Explanation> explained(const std::vector<Observation>& entries) {
  Results results{.truth = {{.time_s = 160,
                             .agent = "N1",
                             .moments = {Moment::BeforePatient, Moment::BeforeAseptic},
                             .zone = "R1/A",
                             .miss = MissReason::GlovesInstead}},
                  .care = {"giving an injection"},
                  .observations = entries};
  results.score = score(results.truth, results.observations);
  const ScreenText text = require(ScreenText::read(shipped_path("assets/text/en")));
  std::vector<Explanation> rows;
  rows.reserve(results.score.grades.size());
  for (const Grade& grade : results.score.grades) rows.push_back(explain(text, results, grade, 100));
  return rows;
}

}  // namespace

TEST_CASE("a wrong entry is told what fell due, what the worker did, and each slip") {
  const auto rows =
      explained({{162, "N1", {Moment::BeforePatient, Moment::AfterPatient}, HygieneAction::Rub}});
  REQUIRE(rows.size() == 1);
  CHECK(rows[0].heading == "1:00 · N1 · R1/A · giving an injection");
  CHECK(rows[0].happened == "1 Before patient + 2 Before aseptic task · No");
  CHECK(rows[0].recorded == "1 Before patient + 4 After patient · Rub");
  CHECK(rows[0].why ==
        "Worker N1 was about to touch the patient (moment 1) and was about to do an aseptic task (moment 2). "
        "They wore gloves instead of cleaning their hands, which does not count. You left out moment 2. You "
        "added moment 4, which did not apply. The action to record was “No”.");
}

TEST_CASE("an entry for the wrong worker is told whose opportunity it was") {
  const auto rows =
      explained({{162, "N2", {Moment::BeforePatient, Moment::BeforeAseptic}, HygieneAction::Missed}});
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].recorded == "Nothing");
  CHECK(rows[1].verdict == Verdict::FalseEntry);
  CHECK(rows[1].why == "This fits the opportunity at 1:00, but the worker was N1.");
}

TEST_CASE("an entry for a visitor is told that visitors are not workers, whatever else it fits") {
  const auto rows = explained({{162,
                                "visitor-3",
                                {Moment::BeforePatient, Moment::BeforeAseptic},
                                HygieneAction::Missed,
                                Role::Visitor}});
  REQUIRE(rows.size() == 2);
  CHECK(rows[1].verdict == Verdict::FalseEntry);
  CHECK_THAT(rows[1].why, Catch::Contains("visitors are not health-care workers"));
}

}  // namespace wardsim
