// Keeps two people from planning to stand on one spot, or on two that are too close for both.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/ward/ward.h"

namespace wardsim {

class Bookings {
 public:
  explicit Bookings(const Ward& ward);

  bool is_free(SpotId spot, double from_s, double to_s) const;

  /// The booking that begins then, if there is one.
  void cancel(SpotId spot, double from_s) { booked_[spot].erase(from_s); }
  /// Books the first of `spots` that is free.
  std::optional<SpotId> book_any(const std::vector<SpotId>& spots, double from_s, double to_s);

 private:
  /// Start and end; one spot's never overlap.
  Table<SpotId, std::map<double, double>> booked_;
  Table<SpotId, std::vector<SpotId>> overlapping_;  ///< Each spot is among its own.
};

}  // namespace wardsim
