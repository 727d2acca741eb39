#include "model/sensorlog/shift_plan.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

namespace wardsim {
namespace {

/// Stays in seconds at every fifth percentile, smoothed from a day in a medical intensive care unit (Vu and
/// others, Scientific Data 2025).
constexpr std::array<double, 21> kStayPercentilesS = {8,  13, 16, 21, 27, 32, 39, 45,  50,  55, 59,
                                                      61, 63, 66, 70, 75, 81, 90, 105, 135, 300};

/// The part of those percentiles that a kind of call draws from.
struct StayRange {
  float low = 0;
  float high = 1;
};
constexpr StayRange kBriefStay = {0, 0.5f};
constexpr StayRange kAnyStay = {0, 1};
constexpr StayRange kLongStay = {0.4f, 1};

enum class Crew { Nurses, Auxiliaries, Doctors, Others };

/// A crew's walk through its rooms, door after door.
struct Round {
  Crew crew;
  double hour;   ///< Since the shift began.
  double hours;  ///< How long it takes.
  double share;  ///< Of the beds, that are called at.
  StayRange stay;
};

constexpr std::array<Round, 18> kDayRounds = {{
    {Crew::Nurses, 0.05, 0.5, 0.9, kBriefStay},       // Handover.
    {Crew::Auxiliaries, 0.2, 0.6, 0.8, kAnyStay},     // Vital signs.
    {Crew::Nurses, 1.0, 0.6, 1.0, kLongStay},         // Medication.
    {Crew::Auxiliaries, 1.0, 0.4, 0.9, kBriefStay},   // Breakfast.
    {Crew::Doctors, 1.6, 1.6, 1.0, kLongStay},        // The ward round.
    {Crew::Nurses, 1.8, 0.8, 0.9, kLongStay},         // Assessment.
    {Crew::Auxiliaries, 2.3, 1.3, 0.8, kLongStay},    // Washes and beds.
    {Crew::Others, 2.8, 2.0, 0.5, kLongStay},         // Therapy.
    {Crew::Nurses, 3.3, 0.8, 0.6, kAnyStay},          // New orders.
    {Crew::Nurses, 5.0, 0.5, 0.9, kAnyStay},          // Medication.
    {Crew::Auxiliaries, 5.2, 0.4, 0.9, kBriefStay},   // Lunch.
    {Crew::Others, 6.8, 1.8, 0.3, kLongStay},         // Therapy.
    {Crew::Auxiliaries, 7.2, 0.7, 0.6, kAnyStay},     // Vital signs.
    {Crew::Doctors, 8.3, 1.0, 0.3, kAnyStay},         // Reviews.
    {Crew::Nurses, 9.0, 0.5, 0.6, kAnyStay},          // Medication.
    {Crew::Auxiliaries, 10.2, 0.4, 0.9, kBriefStay},  // Supper.
    {Crew::Nurses, 10.7, 0.5, 0.8, kAnyStay},         // Medication.
    {Crew::Nurses, 11.5, 0.3, 0.5, kBriefStay},       // Last checks.
}};

constexpr std::array<Round, 10> kNightRounds = {{
    {Crew::Nurses, 0.05, 0.6, 0.9, kBriefStay},     // Handover.
    {Crew::Auxiliaries, 0.7, 0.9, 0.8, kAnyStay},   // Vital signs.
    {Crew::Doctors, 1.5, 1.2, 0.3, kLongStay},      // Reviews.
    {Crew::Nurses, 2.0, 0.8, 1.0, kLongStay},       // Medication.
    {Crew::Auxiliaries, 2.8, 0.7, 0.7, kAnyStay},   // Settling.
    {Crew::Nurses, 5.0, 0.5, 0.6, kBriefStay},      // Checks.
    {Crew::Nurses, 8.0, 0.5, 0.5, kBriefStay},      // Checks.
    {Crew::Others, 10.0, 1.2, 0.5, kLongStay},      // Blood tests.
    {Crew::Auxiliaries, 10.6, 0.9, 0.8, kAnyStay},  // Vital signs.
    {Crew::Nurses, 10.9, 0.7, 0.9, kLongStay},      // Medication.
}};

/// Unplanned calls on a patient of average need, in each hour of the shift.
constexpr std::array<double, 12> kDayCallsPerHour = {0.7, 1.2, 1.2, 1.4, 1.6, 1.1,
                                                     1.3, 1.2, 1.0, 0.8, 0.9, 0.7};
constexpr std::array<double, 12> kNightCallsPerHour = {0.7, 0.9,  0.8,  0.6,  0.4, 0.2,
                                                       0.2, 0.15, 0.15, 0.25, 0.4, 0.6};

struct Staffing {
  std::string_view title;
  int first_badge;
  std::array<double, 2> beds_each;  ///< By day and by night.
};

/// By Crew. Doctors work in teams.
constexpr std::array<Staffing, 4> kStaffing = {{{"Nursing Staff", 1, {2.5, 4}},
                                                {"Support Staff", 2, {6, 14}},
                                                {"Doctors", 3, {14, 30}},
                                                {"Therapists and Technicians", 4, {12, 30}}}};

/// The rooms in the order of a walk that always goes to the nearest door not yet passed.
std::vector<std::size_t> walking_order(std::span<const ShiftRoom> rooms) {
  std::vector<std::size_t> order(rooms.size());
  std::iota(order.begin(), order.end(), 0);
  for (auto next = order.begin() + 1; next < order.end(); ++next) {
    const Vec2 here = rooms[next[-1]].door;
    std::iter_swap(next, std::ranges::min_element(next, order.end(), {}, [&](std::size_t room) {
                     return glm::distance(here, rooms[room].door);
                   }));
  }
  return order;
}

class ShiftPlanner {
 public:
  ShiftPlanner(std::span<const ShiftRoom> rooms, ShiftKind shift, Random& random)
      : shift_(shift), random_(&random) {
    for (const std::size_t room : walking_order(rooms))
      for (std::size_t i = 0; i < rooms[room].beds; ++i)
        beds_.push_back({room, std::exp(random.normal(-0.1, 0.45))});
    for (const Crew crew : {Crew::Nurses, Crew::Auxiliaries, Crew::Doctors, Crew::Others}) hire(crew);
  }

  ShiftPlan plan() {
    const bool day = shift_ == ShiftKind::Day;
    for (const Round& round : day ? std::span<const Round>(kDayRounds) : kNightRounds)
      for (const Post& post : posts(round.crew)) walk_round(round, post);
    for (std::size_t bed = 0; bed < beds_.size(); ++bed)
      add_unplanned_calls(bed, day ? kDayCallsPerHour : kNightCallsPerHour);
    return std::move(plan_);
  }

 private:
  struct Bed {
    std::size_t room = 0;
    double need = 1;
  };

  /// One worker, or one team, and the run of beds in their care.
  struct Post {
    std::vector<WorkerId> staff;
    std::size_t first_bed = 0;
    std::size_t end_bed = 0;
  };

  std::vector<Post>& posts(Crew crew) { return posts_[static_cast<std::size_t>(crew)]; }

  /// The shift's staff are drawn from a roster twice its size, so that some come back from day to day.
  void hire(Crew crew) {
    const Staffing& staffing = kStaffing[static_cast<std::size_t>(crew)];
    const bool day = shift_ == ShiftKind::Day;
    const auto count =
        static_cast<std::size_t>(std::max(1.0, std::round(beds_.size() / staffing.beds_each[day ? 0 : 1])));
    const std::size_t team = crew == Crew::Doctors ? (day ? 3 : 1) : 1;
    const std::string title = fmt::format("{} {}", day ? "Day" : "Night", staffing.title);
    for (std::size_t i = 0; i < count; ++i) {
      Post post{{}, i * beds_.size() / count, (i + 1) * beds_.size() / count};
      for (std::size_t member = 0; member < team; ++member) {
        const std::size_t place = (i * team + member) * 2 + random_->below(2) + 1;
        const std::string badge = fmt::format("{}{:02}", staffing.first_badge + (day ? 0 : 4), place);
        post.staff.push_back(plan_.workers.add({badge, title, job_role(title)}));
      }
      posts(crew).push_back(std::move(post));
    }
  }

  double draw_stay_s(StayRange range) {
    const double place = random_->between(range.low, range.high) * 19.999;
    const auto below = static_cast<std::size_t>(place);
    return std::round(std::lerp(kStayPercentilesS[below], kStayPercentilesS[below + 1], place - below));
  }

  /// Someone who has been in often comes back a few minutes later, with what was asked for.
  void call(double time_s, std::vector<WorkerId> staff, std::size_t bed, StayRange range) {
    const double stay_s = draw_stay_s(range);
    const WorkerId first = staff.front();
    plan_.calls.push_back({time_s, std::move(staff), beds_[bed].room, stay_s});
    if (random_->chance(0.2)) call(time_s + stay_s + random_->between(25, 300), {first}, bed, kAnyStay);
  }

  void walk_round(const Round& round, const Post& post) {
    const std::size_t count = post.end_bed - post.first_bed;
    const bool backwards = random_->chance(0.5);
    const double start_h = round.hour + random_->between(0, 0.15f);
    for (std::size_t i = 0; i < count; ++i) {
      if (!random_->chance(round.share)) continue;
      std::vector<WorkerId> staff = post.staff;
      if (staff.size() > 1 && random_->chance(0.7))
        staff.erase(staff.begin() + 1 + random_->below(staff.size() - 1));
      const double hour = start_h + round.hours * (i + random_->between(0, 0.7f)) / count;
      call(hour * 3600, std::move(staff), backwards ? post.end_bed - 1 - i : post.first_bed + i, round.stay);
    }
  }

  WorkerId carer_of(std::size_t bed, Crew crew) {
    const Post& post = *std::ranges::upper_bound(posts(crew), bed, {}, &Post::end_bed);
    return post.staff[random_->below(post.staff.size())];
  }

  /// Mostly the patient's own nurse; sometimes the nurse next door, an auxiliary, a doctor, or a pair.
  std::vector<WorkerId> answering(std::size_t bed) {
    const double draw = random_->uniform();
    if (draw < 0.72) return {carer_of(bed, Crew::Nurses)};
    if (draw < 0.82) return {carer_of((bed + 3) % beds_.size(), Crew::Nurses)};
    if (draw < 0.91) return {carer_of(bed, Crew::Auxiliaries)};
    if (draw < 0.95) return {carer_of(bed, Crew::Doctors)};
    return {carer_of(bed, Crew::Nurses), carer_of(bed, Crew::Auxiliaries)};
  }

  void add_unplanned_calls(std::size_t bed, const std::array<double, 12>& calls_per_hour) {
    for (std::size_t minute = 0; minute < calls_per_hour.size() * 60; ++minute) {
      if (!random_->chance(calls_per_hour[minute / 60] * beds_[bed].need / 60)) continue;
      const double time_s = (minute + random_->uniform()) * 60;
      call(time_s, answering(bed), bed, {0, 0.97f});
    }
  }

  ShiftKind shift_;
  Random* random_;
  std::vector<Bed> beds_;
  std::array<std::vector<Post>, kStaffing.size()> posts_;
  ShiftPlan plan_;
};

}  // namespace

ShiftPlan plan_shift(std::span<const ShiftRoom> rooms, ShiftKind shift, Random& random) {
  return ShiftPlanner(rooms, shift, random).plan();
}

}  // namespace wardsim
