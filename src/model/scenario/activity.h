// What staff do with their hands: action states over keyframed clips (Gupta et al., section 3.6). An activity
// says only what is touched, and when; the hygiene rules do the rest. docs/activities.md gives the format.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/id.h"
#include "base/result.h"
#include "model/motion/clips.h"
#include "model/sensorlog/role.h"

namespace wardsim {

using ActivityId = Id<struct ActivityTag>;

/// `Object` is the fixture that the activity is done at: the scenario says which side of the zone that is on.
enum class Handling {
  Object,
  Area,
  Patient,
  Aseptic,
  Fluid,
  AsepticFluid,
  Rub,
  Wash,
  GlovesOn,
  GlovesOff,
  GownOn,
  GownOff
};

struct ActivityTouch {
  Handling handling = Handling::Object;
  float at_s = 0;  ///< In the clip.
};

enum class Speaker { Worker, Patient };

struct Remark {
  Speaker speaker = Speaker::Worker;
  /// One is said. A performance takes the same place in every list, so that answers fit questions.
  std::vector<std::string> lines;
};

enum class Trigger {
  Proximity,  ///< On the way, when the worker comes within `within_m` of the spot.
  Location,   ///< When the worker stands on the spot, with free hands.
  Time,       ///< `after_s` after the state before it began, or else when the last clip ends.
};

struct ActionState {
  Trigger trigger = Trigger::Time;
  float within_m = 0;
  std::optional<float> after_s;
  std::optional<ClipId> clip;
  bool stretches = false;  ///< Its clip lasts as long as the performance has time for.
  std::vector<ActivityTouch> touches;
  std::optional<Remark> remark;
};

struct Activity {
  std::string name;
  std::string title;        ///< For people: "taking a pulse".
  std::string stance;       ///< The kind of spot it is done at; empty if anywhere, and on the move.
  bool gloved = false;      ///< Gloves are put on for it.
  std::vector<Role> roles;  ///< Who does it; anyone if empty.
  std::string helper;       ///< What a second worker does at the same time; empty if one is enough.
  std::vector<ActionState> states;
  float least_s = 0;  ///< The two are equal unless a state stretches.
  float most_s = 0;

  bool involves(Handling handling) const;
  bool touches_patient() const;
};

using Activities = Table<ActivityId, Activity>;

/// Every .xml file of a folder, in order of name; then of the folder activities in each of `own`.
Result<Activities> read_activities(const std::filesystem::path& folder, const ClipLibrary& clips,
                                   std::span<const std::filesystem::path> own = {});
std::optional<ActivityId> find_activity(const Activities& activities, std::string_view name);

}  // namespace wardsim
