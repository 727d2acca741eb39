// A schedule in the making.
#pragma once

#include <map>

#include "sim/schedule/schedule.h"

namespace wardsim {

/// The stage must outlive it.
class Diary {
 public:
  explicit Diary(const Stage& stage);

  /// Named `name`, with a number after it if `numbered` or if the name is taken.
  WorkerId hire(const std::string& name, bool numbered, Person person);
  void add(Appointment appointment);
  /// With a margin for rubs outside the door.
  bool is_free(RoomId room, double from_s, double to_s) const;
  Vec2 door_of(RoomId room) const;
  /// From one door to another, allowing for corners and for the rubs at both ends.
  double travel_s(RoomId from, RoomId to) const;

  /// Those without isolation, in the ward's order.
  const std::vector<RoomId>& open_rooms() const { return open_rooms_; }
  const std::vector<RoomId>& patient_rooms() const { return patient_rooms_; }
  void isolate(RoomId room);
  const std::vector<Appointment>& appointments() const { return schedule_.appointments; }
  Schedule finish();

 private:
  const Stage* stage_;
  Schedule schedule_;
  std::vector<RoomId> patient_rooms_;
  std::vector<RoomId> open_rooms_;
  Table<RoomId, std::map<double, double>> occupied_;  ///< Start and end; overlapping stays are merged.
};

// What a scenario adds, in order. `span` is the time to fill.

/// Rounds and posts, by the time of day.
void add_presences(const Stage& stage, std::uint64_t seed, const Period& span, Diary& diary);
/// Visits by float staff, wherever the ward would otherwise be quiet for too long.
void add_busyness(const Stage& stage, std::uint64_t seed, const Period& span, Diary& diary);

}  // namespace wardsim
