#include "crowd_scenes/trial.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "model/floor/mapped_floor.h"
#include "model/floor/walls.h"

namespace wardsim {

double TrialResult::last_s() const { return std::ranges::max(arrivals_s); }

double TrialResult::flow() const {
  std::vector<double> sorted = arrivals_s;
  std::ranges::sort(sorted);
  const std::size_t first = sorted.size() / 10;
  const std::size_t last = sorted.size() - 1 - first;
  return static_cast<double>(last - first) / (sorted[last] - sorted[first]);
}

TrialResult play(const Trial& trial, double limit_s, const std::function<void(const CrowdRun&)>& each_tick) {
  constexpr double kComingApartS = 2;
  CrowdRun run(trial.floor, trial.people);
  const auto is_misplaced = [&](std::size_t person) {
    return run.crowd().state(run.walker(person)) != WalkState::Standing;
  };
  TrialResult result{.audit = Audit(trial.floor, trial.people.size(),
                                    std::ranges::any_of(run.present(), is_misplaced) ? kComingApartS : 0)};
  std::vector<Sighting> sightings;
  while (true) {
    sightings.clear();
    for (const std::size_t person : run.present()) {
      const CrowdMember& who = trial.people[person];
      const bool under_way = run.has_route(person) && run.tick() >= to_ticks(who.start_s);
      sightings.push_back(
          {person, run.crowd().placement(run.walker(person)), who.radius_m, under_way ? who.speed_mps : 0});
    }
    result.audit.watch(sightings);
    if (run.is_over() || run.tick() >= to_ticks(limit_s)) break;
    run.step();
    if (each_tick) each_tick(run);
  }
  for (std::size_t person = 0; person < trial.people.size(); ++person)
    result.arrivals_s.push_back(run.arrived_s(person).value_or(std::numeric_limits<double>::infinity()));
  return result;
}

Floor floor_of(std::string_view wkt) {
  MappedFloor map = require(floor_from_wkt(wkt, "scene"));
  const auto restore = [&](Polygon& ring) {
    for (Vec2& corner : ring) corner = Vec2(map.to_file(corner));
  };
  for (FloorPart& part : map.floor.parts) {
    restore(part.outline);
    std::ranges::for_each(part.holes, restore);
  }
  return map.floor;
}

void scatter(Trial& trial, const Bounds& box, int count, const CrowdMember& model, Random& random) {
  const Walls walls(trial.floor);
  CrowdMember person = model;
  const auto touches = [&](const CrowdMember& other) {
    return glm::distance(other.start, person.start) < other.radius_m + person.radius_m + 0.01f;
  };
  for (int tries = 1000 * count; count > 0; --tries) {
    if (tries == 0) throw std::logic_error("the box is too full");
    person.start.x = random.between(box.low.x, box.high.x);
    person.start.y = random.between(box.low.y, box.high.y);
    if (walls.clearance_m(person.start, 2) < person.radius_m + 0.01f || !walls.on_floor(person.start))
      continue;
    if (std::ranges::any_of(trial.people.rbegin(), trial.people.rend(), touches)) continue;
    trial.people.push_back(person);
    --count;
  }
}

}  // namespace wardsim
