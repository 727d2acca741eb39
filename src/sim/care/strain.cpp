#include "sim/care/strain.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"

namespace wardsim {
namespace {

constexpr double kMemoryS = 900;
/// Nobody can spend much more of a shift than this inside rooms.
constexpr double kFullShare = 0.6;

}  // namespace

StrainLog::StrainLog(std::size_t workers, std::uint64_t seed) {
  for (std::size_t i = 0; i < workers; ++i) {
    Random random(seed, "strain", i);
    accounts_.add({.experience = random.uniform(), .nerves = random.between(0.05f, 0.6f)});
  }
}

double StrainLog::busy_share_at(const Account& account, double time_s) {
  return account.busy_share * std::exp(-std::max(time_s - account.as_of_s, 0.0) / kMemoryS);
}

Strain StrainLog::at(WorkerId worker, double time_s) const {
  const Account& account = accounts_[worker];
  const double workload = std::min(busy_share_at(account, time_s) / kFullShare, 1.0);
  return {account.experience, account.nerves + 0.3 * workload, workload};
}

void StrainLog::count(const Appointment& visit) {
  Account& account = accounts_[visit.worker];
  const double kept = std::exp(-(visit.exit_s - visit.enter_s) / kMemoryS);
  account.busy_share = busy_share_at(account, visit.enter_s) * kept + 1 - kept;
  account.as_of_s = visit.exit_s;
}

}  // namespace wardsim
