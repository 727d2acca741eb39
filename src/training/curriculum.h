// The path from a first walk on the ward to an exam, and how far along it a student is.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "training/records/record.h"
#include "training/setup.h"

namespace wardsim {

SessionOptions tutorial_options();
/// `moment` is one of WHO's five.
SessionOptions lesson_options(Moment moment);
/// The same scenario and log, in another mode and at that mode's length.
SessionOptions in_mode(SessionOptions options, Mode mode);

/// The moment that a lesson teaches, if the scenario is one.
std::optional<Moment> moment_taught(const Scenario& scenario);
/// What follows the tutorial or a lesson: the next lesson, and after the last, `practice`.
std::optional<SessionOptions> step_after(const Scenario& scenario, const SessionOptions& practice);

/// Of the sessions of one kind that were played to their end.
struct Achievement {
  int finished = 0;
  bool passed = false;
  std::optional<double> best;
};

struct PathProgress {
  std::array<Achievement, kModeNames.size()> modes;
  std::array<Achievement, kWhoMoments> lessons;

  const Achievement& operator[](Mode mode) const { return modes[static_cast<std::size_t>(mode)]; }
  int lessons_passed() const;
  bool has_done(Mode mode) const;
  /// The step after the last that is done in order; nothing once all are.
  std::optional<Mode> next() const;
};

/// From the sessions played on this machine under that name, or under none.
PathProgress progress_of(std::span<const RecordHead> records, std::string_view trainee);

}  // namespace wardsim
