#include "sim/visitors/arrivals.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "model/sensorlog/timestamp.h"

namespace wardsim::visiting {
namespace {

constexpr double kShortestCallS = 5 * 60;
constexpr double kLongestCallS = 40 * 60;
constexpr float kOwnPatientPreference = 6;

int draw_family_size(const Visiting& visiting, Random& random) {
  // The lesser of two draws: most come alone or in pairs.
  const std::size_t sizes = visiting.largest_family - visiting.smallest_family + 1;
  const std::size_t first = random.below(sizes);
  return visiting.smallest_family + static_cast<int>(std::min(first, random.below(sizes)));
}

/// Every point is dealt the same preferences, from 0.5 to 1.5, each time in another order. So tastes differ,
/// but popularity alone says what the audience likes as a whole.
void deal_preferences(const Ward& ward, std::vector<FamilyPlan>& families, Random& random) {
  for (const PointId point : ward.points.ids()) {
    if (ward.points[point].appeal.pastime == Pastime::Bedside) continue;
    std::vector<float> deck(families.size());
    for (std::size_t i = 0; i < families.size(); ++i) deck[i] = 0.5f + (i + 0.5f) / families.size();
    for (FamilyPlan& family : families) {
      std::swap(deck[random.below(deck.size())], deck.back());
      family.likings.push_back({point, deck.back()});
      deck.pop_back();
    }
  }
}

std::vector<FamilyPlan> plan_audience(const Stage& stage, std::uint64_t seed) {
  const Visiting& visiting = stage.scenario.visiting;
  Random random(seed, "audience");
  std::vector<FamilyPlan> families;
  double time_s = 0;
  for (int left = visiting.count; left > 0; left -= families.back().size) {
    families.push_back({.arrive_s = time_s,
                        .size = std::min(draw_family_size(visiting, random), left),
                        .seed = random.bits()});
    time_s += families.back().size * random.between(2, 6);
  }
  deal_preferences(stage.ward, families, random);
  return families;
}

std::vector<PointId> open_bedsides(const Ward& ward, const Schedule& schedule) {
  std::vector<PointId> bedsides = ward.points.ids();
  std::erase_if(bedsides, [&](PointId id) {
    return ward.points[id].appeal.pastime != Pastime::Bedside ||
           std::ranges::count(schedule.isolation_rooms, ward.points[id].room) > 0;
  });
  return bedsides;
}

/// The end of a call that begins now and would last `length_s`, if the hours allow. They are checked by the
/// minute.
double end_of_call_s(const Stage& stage, double start_s, double length_s) {
  double end_s = start_s;
  while (end_s < start_s + length_s && is_within(stage.scenario.visiting.hours, stage.hour_at(end_s + 60)))
    end_s += 60;
  return end_s;
}

/// A Poisson stream, less those who would come out of hours or find another family at the bed.
void plan_day(const Stage& stage, const std::vector<PointId>& bedsides, std::uint64_t seed, std::int64_t day,
              std::vector<FamilyPlan>& families) {
  const Visiting& visiting = stage.scenario.visiting;
  const double mean_gap_s = 3600 / (visiting.families_per_bed * bedsides.size());
  Random random(seed, "families", day);
  std::map<PointId, double> taken_until_s;
  double time_s = day * kSecondsPerDay;
  while ((time_s -= mean_gap_s * std::log(1 - random.uniform())) < (day + 1) * kSecondsPerDay) {
    const PointId bedside = bedsides[random.below(bedsides.size())];
    FamilyPlan family{
        .arrive_s = time_s,
        .until_s = end_of_call_s(stage, time_s, random.between(3 * kShortestCallS, kLongestCallS)),
        .size = draw_family_size(visiting, random),
        .likings = draw_likings(stage.ward, random),
        .bedside = bedside,
        .seed = random.bits()};
    const auto taken = taken_until_s.find(bedside);
    if (!is_within(visiting.hours, stage.hour_at(time_s)) || family.until_s < time_s + kShortestCallS ||
        (taken != taken_until_s.end() && time_s < taken->second))
      continue;
    taken_until_s[bedside] = family.until_s;
    family.likings.push_back({bedside, kOwnPatientPreference});
    families.push_back(std::move(family));
  }
}

std::vector<FamilyPlan> plan_calls(const Stage& stage, const Schedule& schedule, std::uint64_t seed,
                                   const Period& span) {
  const std::vector<PointId> bedsides = open_bedsides(stage.ward, schedule);
  std::vector<FamilyPlan> families;
  if (stage.scenario.visiting.families_per_bed <= 0 || bedsides.empty()) return families;
  if (span.end_s - span.start_s > 14 * kSecondsPerDay + 3600)
    throw Refusal({stage.scenario.file.string(), 0,
                   "this scenario has visitors, who can come for up to 14 days at a time; give a shorter "
                   "--duration, or use scenarios/classic.xml"});
  auto day = static_cast<std::int64_t>(std::floor((span.start_s - kLongestCallS - 60) / kSecondsPerDay));
  for (; day * kSecondsPerDay < span.end_s; ++day) plan_day(stage, bedsides, seed, day, families);
  std::erase_if(families, [&](const FamilyPlan& family) {
    return family.until_s < span.start_s + kShortestCallS || family.arrive_s > span.end_s - 60;
  });
  double queue_s = span.start_s;
  for (FamilyPlan& family : families) {
    family.arrive_s = std::max(family.arrive_s, queue_s);
    family.until_s = std::min(family.until_s, span.end_s);
    queue_s = family.arrive_s + 3 * family.size;
  }
  return families;
}

}  // namespace

std::vector<FamilyPlan> plan_families(const Stage& stage, const Schedule& schedule, std::uint64_t seed,
                                      const Period& span) {
  std::vector<FamilyPlan> families = plan_calls(stage, schedule, seed, span);
  std::ranges::move(plan_audience(stage, seed), std::back_inserter(families));
  std::ranges::stable_sort(families, {}, &FamilyPlan::arrive_s);
  return families;
}

std::vector<Liking> draw_likings(const Ward& ward, Random& random) {
  std::vector<Liking> likings;
  for (const PointId id : ward.points.ids()) {
    const Pastime pastime = ward.points[id].appeal.pastime;
    // Notices and desks are many and much alike; a lounge has one of each thing.
    const bool is_common = is_open_area(ward.rooms[ward.points[id].room].use);
    if (pastime != Pastime::Bedside && random.chance(is_common ? 0.2 : 0.6))
      likings.push_back({id, random.between(0.5f, 1.5f)});
  }
  return likings;
}

bool is_within(const std::vector<Hours>& hours, float hour) {
  return std::ranges::any_of(hours, [&](const Hours& stretch) { return stretch.holds(hour); });
}

}  // namespace wardsim::visiting
