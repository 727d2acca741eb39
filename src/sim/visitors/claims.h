// Who has a right to which piece of floor: staff to whatever they need, and visitors to what they took first.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "sim/visitors/visitors.h"

namespace wardsim::visiting {

/// The ward and the crowd must outlive it.
class Claims {
 public:
  Claims(const Ward& ward, const Crowd& crowd) : ward_(&ward), crowd_(&crowd), care_(ward.rooms.size()) {}

  void expect(RoomId room, const Period& stay);
  void watch(std::span<const Pedestrian> staff) { staff_.assign(staff.begin(), staff.end()); }

  /// When staff next come into the room: `now_s` if they are there, and infinity if never.
  double next_care_s(RoomId room, double now_s) const;
  /// Whether a worker is on the way to stand here.
  bool is_wanted_by_staff(Vec2 position) const;
  /// A worker who stands within reach of a voice.
  std::optional<AgentId> worker_near(Vec2 position) const;

  /// Whether no one else holds a place that overlaps this one.
  bool is_free(Vec2 position, AgentId for_whom) const;
  /// In place of any earlier one.
  void hold(AgentId agent, Vec2 position) { held_[agent] = position; }
  void release(AgentId agent) { held_.erase(agent); }

 private:
  const Ward* ward_;
  const Crowd* crowd_;
  Table<RoomId, std::multimap<double, double>> care_;  ///< The entry of each visit, by its exit.
  double longest_care_s_ = 0;
  std::vector<Pedestrian> staff_;
  std::map<AgentId, Vec2> held_;
};

}  // namespace wardsim::visiting
