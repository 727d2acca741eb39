// The verification tests of RiMEA, IMO MSC.1/Circ.1533 and NIST TN 1822, with their own limits.
#include <algorithm>

#include "crowd_scenes/standard_trials.h"
#include "guarantees.h"

namespace wardsim {

TEST_CASE("One person walks 40 m of corridor in 26 to 34 s") {
  CHECK(all_arrive(corridor_trial(), 34).last_s() >= 26);
}

TEST_CASE("Someone very slow is not taken for stuck") {
  const TrialResult result =
      all_arrive({corridor_of(6, 2), {{.start = {1, 0}, .goal = {4.5f, 0}, .speed_mps = 0.05f}}}, 61);
  CHECK(result.audit.of(0).walked_m == Approx(3).margin(0.05));
}

TEST_CASE("Each person sets off within half a second of their time, and not before") {
  const Trial trial = premovement_trial(GENERATE(1, 2));
  std::vector<double> moved_s(trial.people.size(), 1000);
  all_arrive(trial, 120, [&](const CrowdRun& run) {
    for (const std::size_t person : run.present())
      if (glm::distance(run.crowd().position(run.walker(person)), trial.people[person].start) > 0.05f)
        moved_s[person] = std::min(moved_s[person], to_seconds(run.tick()));
  });
  for (std::size_t person = 0; person < moved_s.size(); ++person)
    CHECK(moved_s[person] - trial.people[person].start_s == Approx(0.25).margin(0.25));
}

TEST_CASE("Twenty people round a corner without entering a wall") {
  all_arrive(corner_trial(GENERATE(1, 2, 3)), 35);
}

TEST_CASE("A 1 m door passes 0.9 to 1.33 persons a second, and flow rises with width") {
  const int seed = GENERATE(1, 2);
  const double narrow = all_arrive(door_trial(0.8f, seed), 200).flow();
  const double middle = all_arrive(door_trial(1, seed), 200).flow();
  const double wide = all_arrive(door_trial(1.2f, seed), 200).flow();
  CHECK(middle >= 0.9);
  CHECK(middle <= 1.33);
  CHECK(narrow < middle);
  CHECK(middle < wide);
}

TEST_CASE("Counterflow takes longer the more there is of it, and everyone arrives") {
  double before_s = 0;
  for (const int against : {0, 10, 50, 100}) {
    const double last_s = all_arrive(counterflow_trial(against, 1), 300).last_s();
    CHECK(last_s > before_s);
    before_s = last_s;
  }
}

TEST_CASE("A slow, wide person holds up those behind") {
  const int seed = GENERATE(1, 2, 3);
  CHECK(all_arrive(passage_trial(true, seed), 60).last_s() >
        all_arrive(passage_trial(false, seed), 60).last_s());
}

TEST_CASE("Speed falls with density, within 20% of Weidmann") {
  const auto [density, expected_mps] = GENERATE(table<float, float>({{0.5f, 1.30f}, {1, 1.06f}, {2, 0.61f}}));
  const RingResult result = walk_ring(density, 1);
  CHECK(result.speed_mps == Approx(expected_mps).epsilon(0.2));
  check_guarantees(result.audit);
}

TEST_CASE("The audit sees overlaps, walls, jumps, twitches and standstills") {
  Audit audit(corridor_of(10, 2), 3);
  for (int tick = 0; tick < 330; ++tick) {
    audit.watch(std::vector<Sighting>{{0, {{1, 0}, tick % 2 * 0.2f}, 0.25f, 1},
                                      {1, {{1.4f, 0}}, 0.25f, 0},
                                      {2, {{tick < 150 ? 5 : 6, 0.8f}}, 0.25f, 1}});
  }
  CHECK(audit.deepest_overlap_m == Approx(0.1).margin(1e-4));
  CHECK(audit.deepest_in_wall_m == Approx(0.05).margin(1e-4));
  CHECK(audit.most_speed_share == Approx(30));
  CHECK(audit.twitches > 300);
  CHECK(audit.ever_overlapping() == 2);
  CHECK(audit.ever_stuck() == 1);
}

}  // namespace wardsim
