// What is kept of one session: enough to open its debrief in a later release, without simulating again.
// Times ending in `_s` are on the log's clock.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/scenario/rule_set.h"
#include "training/records/results.h"
#include "training/safety_result.h"

namespace wardsim {

/// Sixteen random hexadecimal digits, the same on every machine that the record is handed to.
struct RecordId {
  std::string text;

  bool operator==(const RecordId&) const = default;
};

/// What is known when a session begins.
struct SessionFacts {
  std::string trainee;
  std::string student_id;  ///< For a gradebook.
  std::string mode;        ///< Such as "exam". A word, so that a later release's modes can still be listed.
  std::string scenario;    ///< The title of the scenario, lesson or assignment. Reports group by it.
  std::string scenario_file;
  std::string log_file;
  std::uint64_t seed = 1;
  Rules rules = Rules::Who;
  double start_s = 0;
  double duration_s = 0;  ///< As planned.
};

enum class RecordState {
  Running,    ///< In this copy of the program, or in another.
  BrokenOff,  ///< Left, or cut short by a crash. It has its entries, and no score.
  Finished,
};

constexpr std::array<std::string_view, 3> kRecordStateNames = {"running", "broken_off", "finished"};

constexpr std::string_view name_of(RecordState state) {
  return kRecordStateNames[static_cast<std::size_t>(state)];
}

/// How a session of any mode came out.
struct Attainment {
  std::optional<double> score;  ///< From 0 to 1.
  std::optional<bool> passed;   ///< Absent where there is no mark to pass.
  double played_s = 0;
};

constexpr std::string_view kCleaningMode = "cleaning";  ///< Practice, with guides.
constexpr std::string_view kCleaningExamMode = "cleaning-exam";

/// A record's line in a list.
struct RecordHead {
  RecordId id;
  std::chrono::sys_seconds began;
  RecordState state = RecordState::Running;
  SessionFacts facts;
  Attainment attainment;
  bool imported = false;
};

inline bool is_cleaning(const RecordHead& head) {
  return head.facts.mode == kCleaningMode || head.facts.mode == kCleaningExamMode;
}

/// One part of a weighted score, such as that for cleaning.
struct CriterionScore {
  std::string name;
  double weight = 0;
  double score = 0;     ///< From 0 to 1.
  std::string finding;  ///< What was measured, in English.
};

/// Why the director had someone do something, in plain words.
struct StagedReason {
  double time_s = 0;
  std::string agent;
  std::string text;
};

/// What a session leaves. A mode fills the parts that it has.
struct SessionOutcome {
  Results results;  ///< Its observations are the entries, which a session that broke off has too.
  SafetyResult safety;
  std::vector<CriterionScore> criteria;
  std::vector<StagedReason> reasons;
  std::string details;  ///< The text record of a cleaning.
  std::string
      recording;  ///< For the replay. The bytes carry their own version, and records never look inside.
};

constexpr std::array<std::string_view, 6> kSurveyRatingNames = {
    "engagement", "realism", "believability", "interactivity", "ease_of_use", "effectiveness"};
constexpr std::array<std::string_view, 4> kSurveyCommentNames = {"other_uses", "liked_most", "liked_least",
                                                                 "improvements"};
constexpr int kLowestRating = 1;
constexpr int kHighestRating = 10;

/// Any question may be left out. On every scale, ease of use included, higher is better.
struct Survey {
  std::array<std::optional<int>, kSurveyRatingNames.size()> ratings;
  std::array<std::string, kSurveyCommentNames.size()> comments;

  bool operator==(const Survey&) const = default;
};

struct Record {
  RecordHead head;
  SessionOutcome outcome;
  std::optional<Survey> survey;
};

}  // namespace wardsim
