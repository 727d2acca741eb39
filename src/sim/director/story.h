// One plan of the director's, as a partial order, and how far the ward has come with it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/planning/partial_order.h"
#include "model/scenario/playbook.h"
#include "sim/director/prospects.h"

namespace wardsim {

/// The actions of assets/director/domain.pddl.
enum class BeatAction {
  RingBell,
  SoundAlarm,
  CallNextDoor,
  Page,
  Spill,
  EmptyDispenser,
  NeedsIsolation,
  NeedsCare,
  KeepClean,
  SkipRubBefore,
  SpoilRub,
  GlovesInstead,
  SkipRubBetween,
  SkipRubAfter,
  TraineeIsNear,
  ReachesDoor,
  GoesIn,
  LeavesFirstBed,
  EndsCare,
  MissesBefore,
  MissesAfter,
  TouchesInGloves,
  TouchesNextPatient,
  TouchesInGown,
  GivesCare,
};

constexpr std::array<std::string_view, 25> kBeatActionNames{"ring-bell",
                                                            "sound-alarm",
                                                            "call-next-door",
                                                            "page",
                                                            "spill",
                                                            "empty-dispenser",
                                                            "needs-isolation",
                                                            "needs-care",
                                                            "keep-clean",
                                                            "skip-rub-before",
                                                            "spoil-rub",
                                                            "gloves-instead",
                                                            "skip-rub-between",
                                                            "skip-rub-after",
                                                            "trainee-is-near",
                                                            "reaches-door",
                                                            "goes-in",
                                                            "leaves-first-bed",
                                                            "ends-care",
                                                            "misses-before",
                                                            "misses-after",
                                                            "touches-in-gloves",
                                                            "touches-next-patient",
                                                            "touches-in-gown",
                                                            "gives-care"};

constexpr std::string_view name_of(BeatAction action) {
  return kBeatActionNames[static_cast<std::size_t>(action)];
}

/// The first three are adjustments, which the director makes. It only watches for a prediction.
enum class BeatKind { Happening, Commitment, Constraint, Prediction };

constexpr std::array<std::string_view, 4> kBeatKindNames{"happening", "commitment", "constraint",
                                                         "prediction"};

constexpr std::string_view name_of(BeatKind kind) { return kBeatKindNames[static_cast<std::size_t>(kind)]; }

constexpr BeatKind kind_of(BeatAction action) {
  if (action >= BeatAction::TraineeIsNear) return BeatKind::Prediction;
  if (action >= BeatAction::KeepClean) return BeatKind::Constraint;
  return action >= BeatAction::NeedsIsolation ? BeatKind::Commitment : BeatKind::Happening;
}

/// One step of a story.
struct Beat {
  BeatAction action = BeatAction::Page;
  Objective lesson = Objective::Missed1;  ///< For an action that names one.
  std::string text;                       ///< In plain words, with the reason for a constraint.
  bool is_done = false;
};

struct Story {
  Aim aim;
  std::string title;  ///< Of its fragment.
  Prospect prospect;
  std::optional<std::size_t> next_visit;  ///< Once the worker has been called next door.
  std::vector<Beat> beats;
  planning::PartialOrder order;
  float cost = 0;

  bool is_told() const;
  /// A prediction is watched for once all before it is done. An adjustment also waits until some step that
  /// follows it has no prediction left to wait for, so it comes as late as it can.
  bool is_due(std::size_t beat) const;
};

/// Nothing if the plan is about more than one visit, or has an action that serves nothing or that the ward
/// cannot play.
std::optional<Story> make_story(const planning::Task& task, const planning::Plan& plan, Aim aim,
                                std::span<const Prospect> prospects);

/// Fills in the text of the beats, as the rota now stands.
void put_into_words(const Playbook& playbook, const Shift& shift, Story& story);

}  // namespace wardsim
