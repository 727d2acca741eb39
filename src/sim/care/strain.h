// What makes one worker likelier than another to slip.
#pragma once

#include <cstdint>

#include "sim/schedule/schedule.h"

namespace wardsim {

/// Each from 0 to 1.
struct Strain {
  double experience = 0.5;
  double stress = 0.5;
  double workload = 0.5;

  /// Near 0 for an ordinary worker on an ordinary day; positive for one who is likelier to miss.
  double proneness() const { return (stress + workload + 1 - experience) / 3 - 0.45; }
};

/// Experience and nerves come from the seed. Workload is the recent share of time spent in rooms, and adds to
/// stress.
class StrainLog {
 public:
  StrainLog(std::size_t workers, std::uint64_t seed);

  Strain at(WorkerId worker, double time_s) const;
  /// One worker's visits must come in order of time.
  void count(const Appointment& visit);

 private:
  struct Account {
    double experience = 0;
    double nerves = 0;
    double busy_share = 0;
    double as_of_s = 0;
  };
  static double busy_share_at(const Account& account, double time_s);

  Table<WorkerId, Account> accounts_;
};

}  // namespace wardsim
