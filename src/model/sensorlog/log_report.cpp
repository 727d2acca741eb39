#include "model/sensorlog/log_report.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/csv.h"

namespace wardsim {
namespace {

double median_visit_s(const SensorLog& log) {
  std::vector<double> stays(log.visits.size());
  std::ranges::transform(log.visits, stays.begin(),
                         [](const Visit& visit) { return visit.exit_s - visit.enter_s; });
  const auto middle = stays.begin() + std::ssize(stays) / 2;
  std::ranges::nth_element(stays, middle);
  return std::round(*middle * 1000) / 1000;
}

template <class Key>
Table<Key, std::size_t> visits_by(const SensorLog& log, Key Visit::* member, std::size_t count) {
  Table<Key, std::size_t> visits(count, 0);
  for (const Visit& visit : log.visits) ++visits[visit.*member];
  return visits;
}

std::string staff_by_role(const SensorLog& log) {
  std::string text;
  for (const Role role : kJobRoles)
    if (const auto count = std::ranges::count(log.workers, role, &Worker::role); count > 0)
      text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name_of(role), count);
  return text;
}

std::string json_text(const nlohmann::ordered_json& value, int indent) {
  return value.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

void pass_on_if_long(std::string& text, const ReportSink& write) {
  constexpr std::size_t kPieceBytes = 1 << 16;
  if (text.size() < kPieceBytes) return;
  write(text);
  text.clear();
}

}  // namespace

std::string log_report_text(const SensorLog& log) {
  std::string text;
  write_log_report_text(log, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string log_report_json(const SensorLog& log) {
  std::string text;
  write_log_report_json(log, [&](std::string_view piece) { text += piece; });
  return text;
}

void write_log_report_text(const SensorLog& log, const ReportSink& write) {
  std::string text = fmt::format(
      "Visits:   {}, with a median stay of {} s\n"
      "Staff:    {} ({})\n"
      "Rooms:    {}\n"
      "Time:     {} s to {} s ({:.1f} hours{})\n"
      "Repairs:  {}\n",
      log.visits.size(), csv_number(median_visit_s(log)), log.workers.size(), staff_by_role(log),
      log.rooms.size(), csv_number(log.start_s()), csv_number(log.end_s()),
      (log.end_s() - log.start_s()) / 3600, log.is_night() ? ", a night shift" : "", log.repairs.size());
  for (std::size_t kind = 0; kind < kRepairKindNames.size(); ++kind) {
    std::string name(kRepairKindNames[kind]);
    std::ranges::replace(name, '_', ' ');
    if (const std::size_t count = log.repairs.count(static_cast<RepairKind>(kind)); count > 0)
      text += fmt::format("  {}: {}\n", name, count);
  }
  if (!log.repairs.empty()) text += '\n';
  for (const Repair& repair : log.repairs) {
    text += fmt::format("line {}: {}\n", repair.line, repair.message);
    pass_on_if_long(text, write);
  }
  write(text);
}

void write_log_report_json(const SensorLog& log, const ReportSink& write) {
  nlohmann::ordered_json report = {{"visits", log.visits.size()}, {"workers", log.workers.size()},
                                   {"rooms", log.rooms.size()},   {"start_s", log.start_s()},
                                   {"end_s", log.end_s()},        {"median_stay_s", median_visit_s(log)},
                                   {"night", log.is_night()}};
  const auto by_worker = visits_by(log, &Visit::worker, log.workers.size());
  for (const WorkerId id : log.workers.ids())
    report["worker_list"].push_back({{"name", log.workers[id].name},
                                     {"title", log.workers[id].role_text},
                                     {"role", name_of(log.workers[id].role)},
                                     {"visits", by_worker[id]}});
  const auto by_room = visits_by(log, &Visit::room, log.rooms.size());
  for (const LoggedRoomId id : log.rooms.ids())
    report["room_list"].push_back(
        {{"name", log.rooms[id].name}, {"description", log.rooms[id].description}, {"visits", by_room[id]}});
  for (std::size_t kind = 0; kind < kRepairKindNames.size(); ++kind)
    report["repair_counts"][std::string(kRepairKindNames[kind])] =
        log.repairs.count(static_cast<RepairKind>(kind));

  // The repairs are never held as a tree.
  std::string text = json_text(report, 2);
  text.replace(text.size() - 2, 2, ",\n  \"repairs\": [");
  for (const Repair& repair : log.repairs) {
    text += fmt::format("{}\n    {{\"line\": {}, \"message\": {}}}", &repair == &log.repairs[0] ? "" : ",",
                        repair.line, json_text(repair.message, -1));
    pass_on_if_long(text, write);
  }
  write(text + (log.repairs.empty() ? "]\n}\n" : "\n  ]\n}\n"));
}

}  // namespace wardsim
