#include "sim/schedule/diary.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"

namespace wardsim {

Diary::Diary(const Stage& stage) : stage_(&stage), occupied_(stage.ward.rooms.size()) {
  for (const Worker& worker : stage.log.workers) schedule_.people.add({worker.name, worker.role});
  for (const RoomId room : stage.ward.rooms.ids())
    if (stage.ward.rooms[room].use == RoomUse::Patient) patient_rooms_.push_back(room);
  open_rooms_ = patient_rooms_;
}

WorkerId Diary::hire(const std::string& name, bool numbered, Person person) {
  const auto is_taken = [&] {
    const std::string wanted = folded(person.name);
    return std::ranges::any_of(schedule_.people,
                               [&](const Person& other) { return folded(other.name) == wanted; });
  };
  person.name = numbered ? name + "-1" : name;
  for (int number = 2; is_taken(); ++number) person.name = fmt::format("{}-{}", name, number);
  return schedule_.people.add(std::move(person));
}

void Diary::add(Appointment appointment) {
  std::map<double, double>& stays = occupied_[appointment.room];
  double from_s = appointment.enter_s;
  double to_s = appointment.exit_s;
  for (auto later = stays.upper_bound(to_s); later != stays.begin() && std::prev(later)->second >= from_s;) {
    from_s = std::min(from_s, std::prev(later)->first);
    to_s = std::max(to_s, std::prev(later)->second);
    stays.erase(std::prev(later));
  }
  stays[from_s] = to_s;
  schedule_.appointments.push_back(std::move(appointment));
}

bool Diary::is_free(RoomId room, double from_s, double to_s) const {
  constexpr double kMarginS = 40;
  const auto later = occupied_[room].lower_bound(to_s + kMarginS);
  return later == occupied_[room].begin() || std::prev(later)->second <= from_s - kMarginS;
}

Vec2 Diary::door_of(RoomId room) const {
  return stage_->ward.doorways[*stage_->ward.rooms[room].door].span.middle();
}

double Diary::travel_s(RoomId from, RoomId to) const {
  const Vec2 apart = glm::abs(door_of(from) - door_of(to));
  return (apart.x + apart.y) / 1.1 + 2 * stage_->scenario.rub_s + 10;
}

void Diary::isolate(RoomId room) {
  schedule_.isolation_rooms.push_back(room);
  std::erase(open_rooms_, room);
}

Schedule Diary::finish() {
  std::ranges::stable_sort(schedule_.appointments, {}, &Appointment::enter_s);
  return std::move(schedule_);
}

}  // namespace wardsim
