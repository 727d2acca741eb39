#include <algorithm>

#include "base/random.h"
#include "sim/schedule/diary.h"

namespace wardsim {
namespace {

constexpr double kLongestLullS = 20;

/// Staff whom the log does not know. As few are taken on as the visits allow.
class FloatPool {
 public:
  explicit FloatPool(Diary& diary) : diary_(&diary) {}

  void send(RoomId room, double enter_s, double exit_s) {
    constexpr std::array<Role, 6> kMix{Role::Nurse,  Role::Auxiliary, Role::Nurse,
                                       Role::Doctor, Role::Nurse,     Role::Nurse};
    const auto can_get_there = [&](const Appointment& last) {
      return last.exit_s + diary_->travel_s(last.room, room) <= enter_s;
    };
    auto last = std::ranges::find_if(last_visits_, can_get_there);
    if (last == last_visits_.end())
      last = last_visits_.insert(
          last, {diary_->hire("float", true, {.role = kMix[last_visits_.size() % kMix.size()]})});
    *last = {last->worker, room, enter_s, exit_s};
    diary_->add(*last);
  }

 private:
  Diary* diary_;
  std::vector<Appointment> last_visits_;
};

}  // namespace

void add_busyness(const Stage& stage, std::uint64_t seed, const Period& span, Diary& diary) {
  if (stage.scenario.life.busyness <= 0) return;
  std::vector<double> entries_s;
  for (const Appointment& appointment : diary.appointments())
    if (!appointment.looks_on) entries_s.push_back(appointment.enter_s);
  std::ranges::sort(entries_s);

  const double lull_s = kLongestLullS / stage.scenario.life.busyness;
  Random random(seed, "busyness");
  FloatPool pool(diary);
  auto next_entry = entries_s.begin();
  for (double latest_s = span.start_s; latest_s < span.end_s;) {
    if (next_entry != entries_s.end() && *next_entry <= latest_s + lull_s) {
      latest_s = std::max(latest_s, *next_entry++);
      continue;
    }
    latest_s += lull_s;
    // Half are short, as on a real ward; the rest have time for a chain of tasks.
    const double exit_s = latest_s + (random.chance(0.5) ? random.between(30, 55) : random.between(70, 125));
    std::vector<RoomId> rooms = diary.patient_rooms();
    std::erase_if(rooms, [&](RoomId room) { return !diary.is_free(room, latest_s, exit_s); });
    if (!rooms.empty()) pool.send(rooms[random.below(rooms.size())], latest_s, exit_s);
  }
}

}  // namespace wardsim
