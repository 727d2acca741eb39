#include "sim/care/temperament.h"

#include <algorithm>

namespace wardsim {
namespace {

std::size_t compliance_column(Moment moment) {
  if (moment == Moment::In) return static_cast<std::size_t>(Moment::BeforePatient);
  return static_cast<std::size_t>(moment == Moment::Out ? Moment::AfterPatient : moment);
}

}  // namespace

bool heeds_observer(const Scenario& scenario) { return scenario.teaching.mode != Mode::Exam; }

std::vector<bool> Temperament::decide(Role role, const Strain& strain, const std::vector<Moments>& due,
                                      const Appointment& visit, Random& random) {
  const auto row = static_cast<std::size_t>(role);
  std::vector<bool> cleans;
  for (std::size_t slot = 0; slot < due.size(); ++slot) {
    const bool leaving = slot + 1 == due.size();
    const std::optional<bool> ordered = leaving                      ? visit.cleans_after
                                        : slot < visit.orders.size() ? visit.orders[slot].cleans_before
                                                                     : std::nullopt;
    const double habit = scenario_->compliance[row][compliance_column(leaving ? Moment::Out : Moment::In)];
    if (ordered)
      cleans.push_back(*ordered);
    else if (due[slot].empty())
      cleans.push_back((slot == 0 || leaving) && random.chance(habit));
    else
      cleans.push_back(draw(row, strain.proneness(), due[slot], random));
  }
  return cleans;
}

bool Temperament::improve_when_watched(std::vector<bool>& cleans, Random& random) const {
  if (!heeds_observer(*scenario_)) return false;
  bool changed = false;
  // Only at the door: the middle of a visit has no time to spare for a rub at which nothing is due.
  for (const std::size_t slot : {std::size_t{0}, cleans.size() - 1})
    if (!cleans[slot] && random.chance(scenario_->hawthorne)) cleans[slot] = changed = true;
  return changed;
}

bool Temperament::draw(std::size_t role, double proneness, Moments due, Random& random) {
  constexpr double kLean = 0.06;
  const std::vector<Moment> moments = due.list();
  double least_share = 1;
  double lean = 0;
  for (const Moment moment : moments) {
    least_share = std::min(least_share, scenario_->compliance[role][compliance_column(moment)]);
    // Moments 2 and 3 are the rarer, and hardly ever come alone, so they have the larger say.
    const bool is_rare = moment == Moment::BeforeAseptic || moment == Moment::AfterFluid;
    lean += kLean * arrears_[role][compliance_column(moment)] * (is_rare || moments.size() == 1 ? 1 : 0.25);
  }
  constexpr double kSway = 2.4;
  lean -= kSway * proneness * least_share * (1 - least_share);
  const bool cleans = least_share > 0 && random.chance(least_share == 1 ? 1 : least_share + lean);
  for (const Moment moment : moments)
    arrears_[role][compliance_column(moment)] +=
        scenario_->compliance[role][compliance_column(moment)] - (cleans ? 1 : 0);
  return cleans;
}

}  // namespace wardsim
