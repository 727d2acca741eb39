// Who goes where, and when: the log's visits, and all that the scenario adds to them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/scenario/stage.h"

namespace wardsim {

/// A stretch of the log's clock.
struct Period {
  double start_s = 0;
  double end_s = 0;
};

/// A piece of care that is settled in advance.
struct Order {
  ActivityId activity;
  SpotId spot;
  std::optional<bool> cleans_before;  ///< Otherwise as the compliance has it.
};

struct Appointment {
  WorkerId worker;
  RoomId room;
  double enter_s = 0;
  double exit_s = 0;
  std::optional<std::size_t> logged;  ///< Its place in the log; absent if it was added.
  std::vector<Order> orders;          ///< If empty, care is chosen to fit the stay.
  std::optional<bool> cleans_after;
  std::optional<Placement> source;  ///< Where the worker comes from, if not from the nearest exit.
  bool looks_on = false;            ///< Comes along with someone else, and touches nothing.
};

/// Someone who comes and goes: one of the log's workers, or a person whom the scenario adds.
struct Person {
  std::string name;
  Role role = Role::Other;
  std::vector<Period> on_duty;  ///< For a post at the station, in order.
  std::optional<ItemKind> pushes;
  bool is_relief = false;  ///< Has no visits but those that are added while the world runs.
};

struct Schedule {
  Table<WorkerId, Person> people;         ///< The log's workers come first, and keep their ids.
  std::vector<Appointment> appointments;  ///< By `enter_s`. One person's never overlap.
  std::vector<RoomId> isolation_rooms;
};

/// Everything up to the end of `period`, from well before its start. Within one day of the log's clock, what
/// is added does not depend on the period. Throws a Refusal rather than add more than two weeks of visits.
Schedule make_schedule(const Stage& stage, std::uint64_t seed, const Period& period);

}  // namespace wardsim
