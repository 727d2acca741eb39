#include "sim/care/bookings.h"

#include <algorithm>
#include <iterator>

namespace wardsim {

bool Bookings::is_free(SpotId spot, double from_s, double to_s) const {
  const auto later = booked_[spot].lower_bound(to_s);
  return later == booked_[spot].begin() || std::prev(later)->second <= from_s;
}

std::optional<SpotId> Bookings::book_any(const std::vector<SpotId>& spots, double from_s, double to_s) {
  const auto found = std::ranges::find_if(spots, [&](SpotId spot) { return is_free(spot, from_s, to_s); });
  if (found == spots.end()) return std::nullopt;
  booked_[*found][from_s] = to_s;
  return *found;
}

}  // namespace wardsim
