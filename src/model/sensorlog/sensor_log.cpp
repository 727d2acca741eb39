#include "model/sensorlog/sensor_log.h"

#include <algorithm>
#include <tuple>

#include "base/csv.h"
#include "base/sheet.h"
#include "base/text.h"
#include "model/sensorlog/log_clock.h"
#include "model/sensorlog/log_layout.h"
#include "model/sensorlog/log_rows.h"
#include "model/sensorlog/visit_pairing.h"

namespace wardsim {
namespace {

/// The file's text is let go on return.
std::vector<DoorEvent> read_timed_events(const std::filesystem::path& path, const LogOptions& options,
                                         SensorLog& log, RepairList& repairs) {
  const Sheet sheet(path);
  const LogLayout layout = find_log_layout(sheet, repairs);
  std::vector<DoorEvent> events = read_door_events(sheet, layout, options.skip_bad_rows, log, repairs);
  settle_clock(events, layout.form, layout.time_unit_s, options.date_order, repairs);
  return events;
}

/// Keeps the rows of `table` that visits use, in order of their first visit.
template <class Key, class Value>
void renumber_by_visit(Table<Key, Value>& table, std::vector<Visit>& visits, Key Visit::* member) {
  Table<Key, std::optional<Key>> new_ids(table.size());
  Table<Key, Value> renumbered;
  for (Visit& visit : visits) {
    std::optional<Key>& id = new_ids[visit.*member];
    if (!id) id = renumbered.add(std::move(table[visit.*member]));
    visit.*member = *id;
  }
  table = std::move(renumbered);
}

}  // namespace

double SensorLog::end_s() const {
  return visits.empty() ? 0 : std::ranges::max(visits, {}, &Visit::exit_s).exit_s;
}

bool SensorLog::is_night() const {
  Table<WorkerId, char> by_night;
  for (const Worker& worker : workers)
    by_night.add(folded(worker.role_text).find("night") != std::string::npos ? 1 : 0);
  return std::ranges::count_if(visits, [&](const Visit& visit) { return by_night[visit.worker] != 0; }) * 2 >
         std::ssize(visits);
}

void SensorLog::put_in_order() {
  Table<WorkerId, std::string> names;
  for (const Worker& worker : workers) names.add(folded(worker.name));
  std::ranges::stable_sort(visits, {},
                           [&](const Visit& visit) { return std::tie(visit.enter_s, names[visit.worker]); });
  renumber_by_visit(workers, visits, &Visit::worker);
  renumber_by_visit(rooms, visits, &Visit::room);
}

Result<SensorLog> read_sensor_log(const std::filesystem::path& path, const LogOptions& options) {
  return attempt([&] {
    SensorLog log;
    RepairList repairs(path.string());
    log.visits = pair_visits(read_timed_events(path, options, log, repairs), log, repairs);
    log.put_in_order();
    repairs.sort_by_line();
    log.repairs = std::move(repairs);
    return log;
  });
}

std::string sensor_log_csv(const SensorLog& log) {
  Table<WorkerId, std::string> workers;
  for (const Worker& worker : log.workers)
    workers.add(',' + csv_text(worker.name) + ',' + csv_text(worker.role_text));
  Table<LoggedRoomId, std::string> rooms;
  for (const LoggedRoom& room : log.rooms)
    rooms.add(csv_text(room.name) + ',' + csv_text(room.description) + '\n');

  // Visit N gives events 2N and 2N + 1.
  std::vector<std::pair<double, std::size_t>> events;
  events.reserve(2 * log.visits.size());
  constexpr std::size_t kTimeAndEventBytes = 24;
  std::size_t bytes = 0;
  for (const Visit& visit : log.visits) {
    for (const double time_s : {visit.enter_s, visit.exit_s}) events.emplace_back(time_s, events.size());
    bytes += 2 * (kTimeAndEventBytes + workers[visit.worker].size() + rooms[visit.room].size());
  }
  std::ranges::stable_sort(events);  // They are nearly in order, which suits a merge sort.

  std::string text;
  text.reserve(bytes);
  for (const auto& [time_s, number] : events) {
    const Visit& visit = log.visits[number / 2];
    text.append(csv_number(time_s))
        .append(workers[visit.worker])
        .append(number % 2 == 0 ? ",ENTER," : ",EXIT,")
        .append(rooms[visit.room]);
  }
  return text;
}

}  // namespace wardsim
