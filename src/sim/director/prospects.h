// The present state of the ward as a planning problem: the visits near the trainee in which a lesson could
// happen.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/director/attention.h"

namespace wardsim {

/// An object of the problem.
struct Prospect {
  RoomId room;
  WorkerId worker;
  std::optional<std::size_t> visit;  ///< On the rota; absent until relief staff are called.
};

struct Aim {
  Objective lesson = Objective::Missed1;
  bool is_contrast = false;  ///< The lesson's care, done well.
};

struct Situation {
  std::vector<Prospect> prospects;  ///< The problem's objects, after the domain's constants.
  std::string problem;              ///< In PDDL, for assets/director/domain.pddl.
};

/// How long a visit that relief staff are called to is first expected to last.
constexpr double kCalledStayS = 45;

/// Leaves out the rooms that are `taken`.
Situation survey_ward(const Shift& shift, const Attention& attention, Aim aim, std::span<const RoomId> taken,
                      Random& random);

/// A free room close by, to which the worker of a visit could go straight on.
std::optional<Appointment> visit_next_door(const Shift& shift, const Attention& attention,
                                           const Appointment& visit);

}  // namespace wardsim
