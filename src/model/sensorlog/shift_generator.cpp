#include "model/sensorlog/shift_generator.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/random.h"
#include "model/sensorlog/shift_plan.h"

namespace wardsim {
namespace {

constexpr double kLeastGapS = 20;
constexpr double kWalkingMps = 1.1;
/// Corridors go round things.
constexpr double kDetour = 1.2;
/// Between the members of a group at a door.
constexpr double kFileS = 3;

/// Who is where, as the calls are fitted in from the earliest on.
class ShiftDiary {
 public:
  ShiftDiary(std::span<const ShiftRoom> rooms, std::size_t workers)
      : rooms_(rooms), latest_(workers), exits_s_(rooms.size()) {}

  /// When all its staff can have walked there, and the room has space for them.
  double earliest_s(const PlannedCall& call) const {
    double time_s = 0;
    for (const WorkerId worker : call.staff)
      if (const std::optional<Visit>& last = latest_[worker]) {
        const Vec2 apart = glm::abs(rooms_[last->room.index()].door - rooms_[call.room].door);
        time_s = std::max(time_s,
                          last->exit_s + kLeastGapS + std::ceil((apart.x + apart.y) * kDetour / kWalkingMps));
      }
    const std::vector<double>& exits_s = exits_s_[call.room];
    const std::size_t may_stay = kMostStaffInRoom - call.staff.size();
    if (exits_s.size() > may_stay) time_s = std::max(time_s, exits_s[exits_s.size() - 1 - may_stay] + kFileS);
    return time_s;
  }

  void book(const Visit& visit) {
    latest_[visit.worker] = visit;
    std::vector<double>& exits_s = exits_s_[visit.room.index()];
    exits_s.insert(std::ranges::upper_bound(exits_s, visit.exit_s), visit.exit_s);
  }

 private:
  std::span<const ShiftRoom> rooms_;
  Table<WorkerId, std::optional<Visit>> latest_;
  std::vector<std::vector<double>> exits_s_;  ///< Each room's, ascending.
};

}  // namespace

SensorLog generate_shift(std::span<const ShiftRoom> rooms, ShiftKind shift, std::uint64_t seed) {
  Random random(seed, shift == ShiftKind::Day ? "day shift" : "night shift");
  ShiftPlan plan = plan_shift(rooms, shift, random);
  SensorLog log{.workers = std::move(plan.workers)};
  for (const ShiftRoom& room : rooms) log.rooms.add({room.name, "PT BEDROOM"});

  std::multimap<double, const PlannedCall*> waiting;
  for (const PlannedCall& call : plan.calls) waiting.emplace(std::round(call.wanted_s), &call);
  ShiftDiary diary(rooms, log.workers.size());
  while (!waiting.empty()) {
    double time_s = waiting.begin()->first;
    const PlannedCall* call = waiting.begin()->second;
    waiting.erase(waiting.begin());
    if (const double earliest_s = diary.earliest_s(*call); earliest_s > time_s) {
      waiting.emplace(earliest_s + random.below(15), call);
      continue;
    }
    for (const WorkerId worker : call->staff) {
      const Visit visit{worker, LoggedRoomId(call->room), time_s, time_s + call->stay_s};
      if (visit.exit_s <= kShiftS) log.visits.push_back(visit);
      diary.book(visit);
      time_s += kFileS;
    }
  }
  log.put_in_order();
  return log;
}

}  // namespace wardsim
