// A shift's figures, for programs and for people.
#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "training/reports/shift_record.h"
#include "training/scoring/score.h"

namespace wardsim {
namespace {

using Json = nlohmann::ordered_json;

Json rounded(std::optional<double> value) { return value ? Json(std::round(*value * 1e4) / 1e4) : Json(); }

Json compliance_json(const Tally& tally) {
  return {{"opportunities", tally.total}, {"met", tally.right}, {"compliance", rounded(tally.share())}};
}

template <class Test>
Tally compliance_where(const ShiftRecord& record, const Test& test) {
  Tally tally;
  for (const Opportunity& opportunity : record.opportunities)
    if (test(opportunity)) tally.count(opportunity.action != HygieneAction::Missed);
  return tally;
}

Tally overall_compliance(const ShiftRecord& record) {
  return compliance_where(record, [](const Opportunity&) { return true; });
}

std::ptrdiff_t crossings_played(const ShiftRecord& record) {
  return std::ranges::count_if(record.crossings, [](const Crossing& c) { return c.actual_s.has_value(); });
}

std::ptrdiff_t visits_added(const ShiftRecord& record) {
  return std::ranges::count_if(record.visits,
                               [](const PlayedVisit& visit) { return !visit.appointment.logged; });
}

std::ptrdiff_t visits_with_zone_touch(const ShiftRecord& record) {
  return std::ranges::count(record.visits, true, &PlayedVisit::touched_zone);
}

std::size_t visitors_seen(const ShiftRecord& record) {
  std::set<AgentId> seen;
  for (const Viewing& viewing : record.viewings) seen.insert(viewing.agent);
  return seen.size();
}

std::map<PointId, double> seconds_by_point(const ShiftRecord& record) {
  std::map<PointId, double> seconds;
  for (const Viewing& viewing : record.viewings)
    seconds[viewing.point] += *viewing.leave_s - viewing.arrive_s;
  return seconds;
}

std::string visitors_text(const ShiftRecord& record) {
  return fmt::format("Visitors:       {}, with {} stays at {} points of interest\n", visitors_seen(record),
                     record.viewings.size(), seconds_by_point(record).size());
}

std::string audience_text(const Stage& stage, const ShiftRecord& record) {
  std::string text = visitors_text(record);
  for (const auto& [id, seconds] : seconds_by_point(record))
    text += fmt::format("  {:<14}popularity {}, {:.0f} s in all\n", stage.ward.points[id].name + ' ',
                        stage.ward.points[id].appeal.popularity, seconds);
  return text;
}

}  // namespace

std::string summary_json(const Stage& stage, const ShiftRecord& record, std::uint64_t seed) {
  Json summary{{"version", 1},
               {"scenario", stage.scenario.title},
               {"seed", seed},
               {"start_s", rounded(record.period.start_s)},
               {"end_s", rounded(record.period.end_s)},
               {"workers", stage.log.workers.size()},
               {"visits", record.visits.size()},
               {"visits_added", visits_added(record)},
               {"visits_with_zone_touch", visits_with_zone_touch(record)},
               {"crossings", record.crossings.size()},
               {"crossings_played", crossings_played(record)},
               {"repairs", stage.log.repairs.size()},
               {"touches", record.touches.size()},
               {"timing_error_s", Json()}};
  if (const std::optional<TimingError>& error = record.timing_error)
    summary["timing_error_s"] = {{"median", rounded(error->median_s)},
                                 {"p95", rounded(error->p95_s)},
                                 {"max", rounded(error->most_s)}};
  summary.update(compliance_json(overall_compliance(record)));

  for (std::size_t i = 0; i < kMomentNames.size(); ++i) {
    const auto moment = static_cast<Moment>(i);
    if ((moment >= Moment::In) == (stage.scenario.rules == Rules::InOut))
      summary["by_moment"][std::string(name_of(moment))] = compliance_json(
          compliance_where(record, [&](const Opportunity& o) { return o.moments.has(moment); }));
  }
  for (const Role role : kJobRoles)
    summary["by_role"][std::string(name_of(role))] =
        compliance_json(compliance_where(record, [&](const Opportunity& o) { return o.role == role; }));

  std::map<std::string, int> care;
  for (const PlayedVisit& visit : record.visits)
    for (const ActivityId task : visit.care) ++care[stage.activities[task].name];
  summary["activities"] = care;
  summary["visitors"] = visitors_seen(record);
  summary["visitor_s_by_point"] = Json::object();
  for (const auto& [id, seconds] : seconds_by_point(record))
    summary["visitor_s_by_point"][stage.ward.points[id].name] = rounded(seconds);
  return summary.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string summary_text(const Stage& stage, const ShiftRecord& record) {
  if (stage.scenario.visiting.alone) return audience_text(stage, record);
  const Tally compliance = overall_compliance(record);
  std::string text = fmt::format(
      "Visits:         {}, of which {} added and {} with a touch in a patient zone\n"
      "Opportunities:  {}, {} met\n"
      "Crossings:      {} of {} played\n",
      record.visits.size(), visits_added(record), visits_with_zone_touch(record), compliance.total,
      compliance.right, crossings_played(record), record.crossings.size());
  if (const std::optional<TimingError>& error = record.timing_error)
    text += fmt::format("Timing error:   median {:.2f} s, 95% within {:.2f} s, at most {:.2f} s\n",
                        error->median_s, error->p95_s, error->most_s);
  if (!record.viewings.empty()) text += visitors_text(record);
  return text;
}

}  // namespace wardsim
