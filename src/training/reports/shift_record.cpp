#include "training/reports/shift_record.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/csv.h"
#include "sim/hygiene/rules.h"

namespace wardsim {
namespace {

std::vector<Touch> touches_of(const Stage& stage, const std::vector<Touch>& all, const Period& period) {
  // An area touch settles everything, so what a worker did before their last one no longer matters.
  std::map<std::string_view, std::size_t> opening;
  std::map<std::string_view, bool> mid_visit;
  for (std::size_t i = 0; i < all.size() && all[i].time_s < period.start_s; ++i) {
    mid_visit[all[i].agent] = all[i].kind != TouchKind::Area;
    if (all[i].kind == TouchKind::Area) opening[all[i].agent] = i;
  }
  const double settled_s = period.end_s + (stage.scenario.rules == Rules::InOut ? kSettlingS : 0);
  std::vector<Touch> kept;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Touch& touch = all[i];
    const bool belongs =
        touch.time_s >= period.start_s || (mid_visit[touch.agent] && i >= opening[touch.agent]);
    if (belongs && touch.time_s <= (is_crossing(touch.kind) ? period.end_s : settled_s))
      kept.push_back(touch);
  }
  return kept;
}

std::vector<Viewing> viewings_of(const World& world, const Period& period) {
  std::vector<Viewing> kept;
  for (Viewing viewing : world.viewings()) {
    viewing.arrive_s = std::max(viewing.arrive_s, period.start_s);
    viewing.leave_s = std::min(viewing.leave_s.value_or(period.end_s), period.end_s);
    if (world.agents()[viewing.agent].role == Role::Visitor && viewing.arrive_s < *viewing.leave_s)
      kept.push_back(viewing);
  }
  return kept;
}

std::optional<TimingError> timing_error_of(const std::vector<Crossing>& crossings) {
  std::vector<double> errors_s;
  for (const Crossing& crossing : crossings)
    if (crossing.actual_s) errors_s.push_back(std::abs(*crossing.actual_s - crossing.logged_s));
  if (errors_s.empty()) return std::nullopt;
  std::ranges::sort(errors_s);
  const auto percentile = [&](std::size_t percent) {
    return errors_s[(errors_s.size() * percent + 99) / 100 - 1];
  };
  return TimingError{percentile(50), percentile(95), errors_s.back()};
}

}  // namespace

ShiftRecord record_shift(const Stage& stage, const World& world, const Period& period) {
  const Journal& journal = world.journal();
  ShiftRecord record{.period = period, .touches = touches_of(stage, journal.touches, period)};
  record.viewings = viewings_of(world, period);
  record.opportunities = world.opportunities(record.touches);

  const auto in_period = [&](double time_s) { return time_s >= period.start_s && time_s <= period.end_s; };
  for (const PlayedVisit& played : journal.visits) {
    const Appointment& planned = played.appointment;
    if (planned.enter_s <= period.end_s && planned.exit_s >= period.start_s) record.visits.push_back(played);
    if (!planned.logged) continue;
    const Visit& visit = stage.log.visits[*planned.logged];
    if (visit.enter_logged && in_period(visit.enter_s))
      record.crossings.push_back({*planned.logged, true, visit.enter_s, played.entered_s});
    if (visit.exit_logged && in_period(visit.exit_s))
      record.crossings.push_back({*planned.logged, false, visit.exit_s, played.left_s});
  }
  std::ranges::stable_sort(record.crossings, {}, &Crossing::logged_s);
  record.timing_error = timing_error_of(record.crossings);
  return record;
}

std::string crossings_csv(const Stage& stage, const ShiftRecord& record) {
  std::string csv = "agent,event,room,logged_s,actual_s\n";
  for (const Crossing& crossing : record.crossings) {
    const Visit& visit = stage.log.visits[crossing.visit];
    csv +=
        fmt::format("{},{},{},{},{}\n", csv_text(stage.log.workers[visit.worker].name),
                    crossing.entering ? "ENTER" : "EXIT", csv_text(stage.log.rooms[visit.room].name),
                    csv_number(crossing.logged_s), crossing.actual_s ? csv_number(*crossing.actual_s) : "");
  }
  return csv;
}

std::string visits_csv(const Stage& stage, const Roster& roster, const ShiftRecord& record) {
  const auto field = [](std::optional<double> time_s) { return time_s ? csv_number(*time_s) : ""; };
  std::string csv = "agent,role,ward_room,enter_s,exit_s,added,care\n";
  for (const PlayedVisit& visit : record.visits) {
    std::string care;
    for (const ActivityId task : visit.care) care += (care.empty() ? "" : "+") + stage.activities[task].name;
    const Agent& agent = roster[agent_of(stage, visit.appointment.worker)];
    csv += fmt::format("{},{},{},{},{},{:d},{}\n", csv_text(agent.name), name_of(agent.role),
                       csv_text(stage.ward.rooms[visit.appointment.room].name), field(visit.entered_s),
                       field(visit.left_s), !visit.appointment.logged, csv_text(care));
  }
  return csv;
}

std::string visitors_csv(const Stage& stage, const Roster& roster, const ShiftRecord& record) {
  std::string csv = "agent,point,rank,arrive_s,leave_s,x_m,y_m\n";
  for (const Viewing& viewing : record.viewings)
    csv += fmt::format("{},{},{},{},{},{:.4f},{:.4f}\n", csv_text(roster[viewing.agent].name),
                       csv_text(stage.ward.points[viewing.point].name), viewing.rank,
                       csv_number(viewing.arrive_s), csv_number(*viewing.leave_s), viewing.position.x,
                       viewing.position.y);
  return csv;
}

std::string rooms_csv(const Stage& stage) {
  std::string csv = "room,door_x_m,door_y_m,ward_room\n";
  for (const LoggedRoomId id : stage.log.rooms.ids()) {
    const Room& room = stage.ward.rooms[stage.room_of[id]];
    const Vec2 door = stage.ward.doorways[*room.door].span.middle();
    csv += fmt::format("{},{:.4f},{:.4f},{}\n", csv_text(stage.log.rooms[id].name), door.x, door.y,
                       csv_text(room.name));
  }
  return csv;
}

}  // namespace wardsim
