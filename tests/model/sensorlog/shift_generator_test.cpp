#include "model/sensorlog/shift_generator.h"

#include <algorithm>
#include <map>

#include "base/paths.h"
#include "log_text.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// Rooms 4 m apart, each named by how far along the corridor it is.
SensorLog shift_on_corridor(ShiftKind shift, std::uint64_t seed, int room_count = 26) {
  std::vector<ShiftRoom> rooms;
  rooms.reserve(room_count);
  for (int i = 0; i < room_count; ++i)
    rooms.push_back({std::to_string(i * 4), {i * 4, 0}, i % 6 == 1 ? 2U : 1U});
  return generate_shift(rooms, shift, seed);
}

double entries_between(const SensorLog& log, double from_h, double to_h) {
  return std::ranges::count_if(log.visits, [&](const Visit& visit) {
    return visit.enter_s >= from_h * 3600 && visit.enter_s < to_h * 3600;
  });
}

TEST_CASE("A made-up shift depends on its seed alone, and reads back without repair") {
  const std::string text = sensor_log_csv(shift_on_corridor(ShiftKind::Day, 1));
  CHECK(text == sensor_log_csv(shift_on_corridor(ShiftKind::Day, 1)));
  CHECK(text != sensor_log_csv(shift_on_corridor(ShiftKind::Day, 2)));
  const SensorLog log = require(log_from(text));
  CHECK(log.repairs.empty());
  CHECK(sensor_log_csv(log) == text);
}

TEST_CASE("Made-up staff have time to walk, and never crowd a room") {
  const SensorLog log = shift_on_corridor(GENERATE(ShiftKind::Day, ShiftKind::Night), 3, GENERATE(1, 26));
  double least_spare_s = 1e9;
  std::ptrdiff_t most_in_room = 0;
  Table<WorkerId, const Visit*> latest(log.workers.size(), nullptr);
  for (const Visit& visit : log.visits) {
    if (const Visit* last = std::exchange(latest[visit.worker], &visit)) {
      const double walk_m =
          std::abs(std::stod(log.rooms[visit.room].name) - std::stod(log.rooms[last->room].name));
      least_spare_s = std::min(least_spare_s, visit.enter_s - last->exit_s - walk_m / 1.2);
    }
    most_in_room = std::max(most_in_room, std::ranges::count_if(log.visits, [&](const Visit& other) {
                              return other.room == visit.room && other.enter_s <= visit.enter_s &&
                                     visit.enter_s <= other.exit_s;
                            }));
  }
  CHECK(least_spare_s >= 20);
  CHECK(most_in_room <= 3);
  CHECK(log.end_s() <= 12 * 3600);
}

TEST_CASE("A made-up day has short stays, a morning peak, and nurses who keep to their rooms") {
  const SensorLog log = shift_on_corridor(ShiftKind::Day, 4);
  const double visits = log.visits.size();
  CHECK(visits == Approx(1000).margin(200));
  CHECK(std::ranges::count_if(log.visits,
                              [](const Visit& visit) { return visit.exit_s - visit.enter_s < 60; }) /
            visits ==
        Approx(0.5).margin(0.07));
  CHECK(entries_between(log, 1, 3) > 1.5 * entries_between(log, 8, 10));

  Table<WorkerId, std::map<LoggedRoomId, int>> rooms_of(log.workers.size());
  for (const Visit& visit : log.visits)
    if (log.workers[visit.worker].role == Role::Nurse) ++rooms_of[visit.worker][visit.room];
  CHECK(std::ranges::max(rooms_of, {}, [](const auto& rooms) { return rooms.size(); }).size() <= 6);
}

TEST_CASE("A made-up night is known for one, and its small hours are quiet") {
  const SensorLog night = shift_on_corridor(ShiftKind::Night, 4);
  CHECK(night.is_night());
  CHECK(entries_between(night, 6, 9) * 3 < entries_between(night, 0, 3));
}

TEST_CASE("The shipped logs need no repair, and their names say day or night") {
  int days = 0;
  for (const auto& entry : std::filesystem::directory_iterator(shipped_path("sensorlogs"))) {
    if (entry.path().extension() != ".csv") continue;
    const SensorLog log = require(read_sensor_log(entry.path()));
    CHECK(log.repairs.empty());
    CHECK(log.is_night() == entry.path().filename().string().starts_with("night"));
    days += log.is_night() ? 0 : 1;
  }
  CHECK(days == 14);
}

}  // namespace
}  // namespace wardsim
