// All that a replay needs of a session, with no need to simulate it again. Clips, fixtures and looks are
// named or described, never numbered, so a later release can play it. docs/debrief.md gives the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "base/tick.h"
#include "sim/hygiene/touch.h"
#include "sim/snapshot.h"
#include "training/replay/likeness.h"
#include "training/replay/track.h"

namespace wardsim {

struct RecordedPerson {
  std::string name;
  Role role = Role::Nurse;
  replay::Likeness likeness;
  replay::Track track;
};

struct RecordedLine {
  AgentId speaker;
  std::string text;
  double start_s = 0;
  float duration_s = 0;
};

/// Where a touch was, and what of.
struct TouchSite {
  std::optional<Vec3> place;  ///< Absent for one made before the recording began.
  std::string object;         ///< A kind of fixture, such as "curtain"; it may be empty.
  std::string activity;       ///< Its title, such as "taking a pulse"; empty for a crossing.
};

struct Recording {
  static constexpr Tick kTicksPerFrame = 3;

  std::string ward;  ///< The text of its file.
  bool is_night = false;
  std::vector<std::string> zone_kinds;  ///< The fixtures that counted as a patient's surroundings.
  Tick start = 0;
  replay::Frame frames = 0;
  std::vector<std::string> names{""};  ///< Of clips, postures and kinds.
  Table<AgentId, RecordedPerson> people;
  std::vector<replay::Track> items;
  replay::Track observer;
  std::vector<RecordedLine> lines;
  std::vector<Touch> touches;    ///< In order of time.
  std::vector<TouchSite> sites;  ///< One for each touch.

  double time_of(replay::Frame frame) const { return to_seconds(start + frame * kTicksPerFrame); }
  double start_s() const { return time_of(0); }
  double end_s() const { return time_of(frames - 1); }
  /// The last at or before a time, or else the first.
  replay::Frame frame_at(double time_s) const;
  /// Whatever its letter case.
  std::optional<AgentId> find_person(std::string_view name) const;
};

std::string recording_bytes(const Recording& recording);
/// Fails, with a cause fit for the screen, if the bytes are damaged or from a newer release.
Result<Recording> read_recording(std::string_view bytes);

}  // namespace wardsim
