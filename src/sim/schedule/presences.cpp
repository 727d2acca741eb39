#include <algorithm>

#include "base/random.h"
#include "sim/schedule/diary.h"

namespace wardsim {
namespace {

std::vector<Period> duties_of(const Stage& stage, const Presence& presence, const Period& span) {
  constexpr double kGrainS = 300;
  std::vector<Period> duties;
  for (int i = 0; span.start_s + i * kGrainS < span.end_s; ++i) {
    const double time_s = span.start_s + i * kGrainS;
    const float hour = stage.hour_at(time_s + kGrainS / 2);
    if (std::ranges::none_of(presence.hours, [&](const Hours& hours) { return hours.holds(hour); })) continue;
    if (duties.empty() || duties.back().end_s < time_s) duties.push_back({time_s, time_s});
    duties.back().end_s = std::min(time_s + kGrainS, span.end_s);
  }
  return duties;
}

/// Works its way round the ward, passing over rooms in which someone else is due.
class Round {
 public:
  Round(const Stage& stage, const Presence& presence, std::vector<WorkerId> team, const Random& random,
        Diary& diary)
      : stage_(&stage), presence_(&presence), team_(std::move(team)), random_(random), diary_(&diary) {}

  void work(const Period& duty) {
    constexpr double kLookPastS = 10;
    constexpr double kCartS = 20;
    const std::vector<RoomId>& rooms = diary_->open_rooms();
    if (rooms.empty()) return;
    std::size_t next = random_.below(rooms.size());
    for (double time_s = duty.start_s + random_.between(0, 60); time_s < duty.end_s;) {
      const RoomId room = rooms[next];
      next = (next + 1) % rooms.size();
      const std::optional<double> exit_s = call_at(room, time_s);
      time_s = exit_s ? *exit_s + diary_->travel_s(room, rooms[next]) + (presence_->pushes ? kCartS : 0) +
                            presence_->pause_s
                      : time_s + kLookPastS;
    }
  }

 private:
  /// Returns when the last of the team is out again.
  std::optional<double> call_at(RoomId room, double enter_s) {
    constexpr double kOneByOneS = 4;
    const ActivityId care = stage_->activity(presence_->care[random_.below(presence_->care.size())]);
    const std::size_t bed = random_.below(stage_->ward.rooms[room].zones.size());
    const std::optional<SpotId> spot = stage_->spot_for(care, room, bed);
    const std::optional<ActivityId> help = find_activity(stage_->activities, stage_->activities[care].helper);
    const std::optional<SpotId> helping_spot = help ? stage_->spot_for(*help, room, bed) : std::nullopt;
    if (help && (!helping_spot || team_.size() < 2)) return std::nullopt;
    const double stay_s = stage_->activities[care].least_s + stage_->scenario.rub_s +
                          random_.between(26, 40) + (help ? stage_->scenario.rub_s : 0);
    const double exit_s = enter_s + stay_s + kOneByOneS * (team_.size() - 1);
    if (!spot || !diary_->is_free(room, enter_s, exit_s)) return std::nullopt;

    for (std::size_t i = 0; i < team_.size(); ++i) {
      Appointment appointment{team_[i], room, enter_s + kOneByOneS * i, enter_s + kOneByOneS * i + stay_s};
      if (i == 0) appointment.orders = {{care, *spot}};
      if (i == 1 && help) appointment.orders = {{*help, *helping_spot}};
      appointment.looks_on = appointment.orders.empty();
      diary_->add(std::move(appointment));
    }
    return exit_s;
  }

  const Stage* stage_;
  const Presence* presence_;
  std::vector<WorkerId> team_;
  Random random_;
  Diary* diary_;
};

}  // namespace

void add_presences(const Stage& stage, std::uint64_t seed, const Period& span, Diary& diary) {
  std::uint64_t index = 0;
  for (const Presence& presence : stage.scenario.life.presences) {
    const std::vector<Period> duties = duties_of(stage, presence, span);
    const bool is_round = !presence.care.empty();
    std::vector<WorkerId> team;
    team.reserve(presence.people);
    for (int i = 0; i < presence.people; ++i)
      team.push_back(diary.hire(presence.name, presence.people > 1,
                                {.role = presence.role,
                                 .on_duty = is_round ? std::vector<Period>{} : duties,
                                 .pushes = i == 0 ? presence.pushes : std::nullopt}));
    if (!is_round) continue;
    Round round(stage, presence, std::move(team), Random(seed, "round", index++), diary);
    for (const Period& duty : duties) round.work(duty);
  }
}

}  // namespace wardsim
