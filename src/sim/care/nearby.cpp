#include "sim/care/nearby.h"

#include <algorithm>

#include "sim/care/relief.h"

namespace wardsim {
namespace {

// Each is short of the promise, since the observer moves and a worker may be held up.
constexpr float kNearbyM = 16;
constexpr double kLongestWaitS = 17;
/// Notice beyond that wait, so that the worker can come from further off.
constexpr double kNoticeS = 8;

/// The last entry of the unbroken run that begins now.
double covered_until_s(const Shift& shift, std::span<const RoomId> rooms) {
  std::vector<double> entries_s;
  for (const RoomId room : rooms)
    for (const std::size_t visit : shift.rota.visits_to(room))
      if (shift.rota[visit].uses_chart && shift.rota[visit].appointment.enter_s > shift.now_s())
        entries_s.push_back(shift.rota[visit].appointment.enter_s);
  std::ranges::sort(entries_s);
  double until_s = shift.now_s();
  for (const double entry_s : entries_s)
    if (entry_s <= until_s + kLongestWaitS + 1) until_s = entry_s;
  return until_s;
}

}  // namespace

void bring_visit_near(const Shift& shift, Vec2 point, Random& random) {
  const std::vector<RoomId> rooms = patient_rooms_near(shift.site, point, kNearbyM);
  const double covered_s = covered_until_s(shift, rooms);
  if (covered_s > shift.now_s() + kNoticeS) return;
  const double due_s = covered_s + kLongestWaitS;
  const double wished_stay_s = random.between(40, 75);
  for (const double stay_s : {wished_stay_s, 25.0, 8.0})
    for (const RoomId room : rooms) {
      if (!shift.is_abed(room)) continue;
      const std::optional<ReliefOffer> offer = offer_relief(shift, room, due_s - 2, stay_s);
      if (!offer || offer->appointment.enter_s > due_s + 1) continue;
      send(shift, *offer);
      return;
    }
}

}  // namespace wardsim
