#include "training/records/made_records.h"

#include <fmt/core.h>

namespace wardsim {

Record made_exam(std::string trainee, std::string_view answers, int number) {
  const std::array<Moments, 4> due = {Moments{Moment::BeforePatient}, Moments{Moment::AfterPatient},
                                      Moments{Moment::AfterSurroundings},
                                      Moments{Moment::BeforePatient, Moment::BeforeAseptic}};
  Results results{.mark = {0.75, 4}};
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const double time_s = 100.0 * (i + 1);
    if (answers[i] != 'f') results.truth.push_back({time_s, "N1", due[i % 4], HygieneAction::Rub});
    if (answers[i] == '-') continue;
    results.observations.push_back({time_s + 2, "N1",
                                    answers[i] == 'm' ? due[i % 4 == 1 ? 2 : 1] : due[i % 4],
                                    answers[i] == 'a' ? HygieneAction::Wash : HygieneAction::Rub});
  }
  results.care.assign(results.truth.size(), "taking a pulse");
  results.score = score(results.truth, results.observations);
  results.pass = pass_result(results.score, results.mark);
  constexpr std::chrono::sys_days kFirstDay = std::chrono::year(2025) / 3 / 1;
  return {.head = {.id = {fmt::format("{:04x}0123456789ab", number)},
                   .began = kFirstDay + std::chrono::hours(12 + 24 * number),
                   .state = RecordState::Finished,
                   .facts = {.trainee = std::move(trainee), .mode = "exam", .scenario = "Week 3"},
                   .attainment = {results.score.score, results.pass == PassResult::Passed, 600}},
          .outcome = {.results = results}};
}

Record made_full_record() {
  Record record = made_exam("Zoë O'Brien", "cma-f", 0);
  record.head.facts = {"Zoë O'Brien",      "20417",      "exam", "Week 3", "week3.xml", "day-01.csv",
                       0xfedcba9876543210, Rules::InOut, 90.5,   600};
  Results& results = record.outcome.results;
  results.observations[0].role = Role::Doctor;
  results.observations[0].gloves = true;
  results.truth[0] = {100,
                      "N1",
                      {Moment::BeforePatient},
                      HygieneAction::Missed,
                      true,
                      true,
                      Role::Nurse,
                      7,
                      5,
                      "4104 A",
                      93.25,
                      {{Moment::BeforePatient, TouchKind::AsepticFluid, 100, "4104 A"}},
                      MissReason::TouchedSince,
                      TouchKind::Area};
  results.score = score(results.truth, results.observations);
  record.head.attainment.score = results.score.score;
  record.outcome.safety.finds = {{FindVerdict::Found, Hazard::Spill, "4104", {1, 0.5, -2}, 120.5},
                                 {FindVerdict::FalseFlag, std::nullopt, "4106", {}, 130}};
  record.outcome.criteria = {{"coverage", 0.6, 0.75}};
  record.outcome.reasons = {{95, "N1", "Her pager went off"}};
  record.outcome.recording = std::string("\0\1\xff tracks", 10);
  record.survey = Survey{{9, 8, std::nullopt, 7, 10, 1}, {"", "the map", "", "more\nbeds"}};
  return record;
}

RecordStore store_of(const std::filesystem::path& path, std::vector<Record> records) {
  RecordStore store = require(RecordStore::open(path));
  require(store.admit(std::move(records)));
  return store;
}

std::vector<Observation> numbered_entries(int count) {
  std::vector<Observation> entries;
  entries.reserve(count);
  for (int i = 0; i < count; ++i)
    entries.push_back({1.0 * i, "N1", {Moment::BeforePatient}, HygieneAction::Rub});
  return entries;
}

}  // namespace wardsim
