#include "sim/care/bookings.h"

#include <algorithm>
#include <iterator>

namespace wardsim {

Bookings::Bookings(const Ward& ward) : booked_(ward.spots.size()), overlapping_(ward.spots.size()) {
  const auto position = [&](SpotId spot) { return ward.spots[spot].placement.position; };
  for (const Room& room : ward.rooms)
    for (const SpotId spot : room.spots)
      for (const SpotId other : room.spots)
        if (glm::distance(position(spot), position(other)) < 2 * kBodyRadiusM)
          overlapping_[spot].push_back(other);
}

bool Bookings::is_free(SpotId spot, double from_s, double to_s) const {
  return std::ranges::all_of(overlapping_[spot], [&](SpotId other) {
    const auto later = booked_[other].lower_bound(to_s);
    return later == booked_[other].begin() || std::prev(later)->second <= from_s;
  });
}

std::optional<SpotId> Bookings::book_any(const std::vector<SpotId>& spots, double from_s, double to_s) {
  const auto found = std::ranges::find_if(spots, [&](SpotId spot) { return is_free(spot, from_s, to_s); });
  if (found == spots.end()) return std::nullopt;
  booked_[*found][from_s] = to_s;
  return *found;
}

}  // namespace wardsim
