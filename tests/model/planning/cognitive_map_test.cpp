#include "model/planning/cognitive_map.h"

#include "support/catch.h"

namespace wardsim::planning {

TEST_CASE("a sigmoid map follows the trajectory that FCMpy publishes") {
  // The simulation example of FCMpy's README (Mkhitaryan et al.): from, to, weight.
  const std::vector<std::tuple<std::size_t, std::size_t, double>> arcs{
      {0, 2, 0.6},  {0, 3, 0.9}, {0, 7, 0.8}, {1, 0, 0.1}, {1, 6, 0.2}, {1, 7, 0.5},  {2, 1, 0.7},
      {2, 4, 0.9},  {2, 6, 0.4}, {2, 7, 0.1}, {3, 0, 0.4}, {3, 5, 0.9}, {4, 5, -0.9}, {4, 7, 0.3},
      {5, 0, -0.3}, {6, 5, 0.8}, {6, 6, 0.4}, {6, 7, 0.9}, {7, 0, 0.1}, {7, 5, 0.1},  {7, 6, 0.6}};
  CognitiveMap map{std::vector<Concept>(8, {Activation::Sigmoid})};
  for (const auto& [from, to, weight] : arcs) map.concepts[to].inputs.push_back({from, weight});
  const std::vector<double> start{1, 1, 0, 0, 0, 0, 0, 0};
  CHECK_THAT(map.step(start),
             Catch::Approx<double>({0.75026, 0.731059, 0.645656, 0.71095, 0.5, 0.5, 0.549834, 0.785835})
                 .margin(1e-6));
  CHECK_THAT(map.settle(start, 0.001), Catch::Approx<double>({0.725885, 0.790706, 0.769451, 0.812473,
                                                              0.819294, 0.839901, 0.90994, 0.955774})
                                           .margin(1e-6));
}

TEST_CASE("the gates are their truth tables") {
  const unsigned bits = GENERATE(range(0U, 8U));
  const bool a = (bits & 1U) != 0;
  const bool b = (bits & 2U) != 0;
  const bool c = (bits & 4U) != 0;
  const std::vector<Influence> all{{0}, {1}, {2}};
  const CognitiveMap map{{{},
                          {},
                          {},
                          {Activation::And, all},
                          {Activation::Or, all},
                          {Activation::Xor, all},
                          {Activation::Sign, {{0}}},
                          {Activation::And, {{0}, {1, -1}}},
                          {Activation::Sign, {{3}}}}};
  const std::vector<double> values = map.settle({a ? 1. : 0., b ? 1. : 0., c ? 1. : 0., 0, 0, 0, 0, 0, 0});
  CHECK((values[3] == 1) == (a && b && c));
  CHECK((values[4] == 1) == (a || b || c));
  CHECK((values[5] == 1) == (bits == 1 || bits == 2 || bits == 4));
  CHECK((values[6] == 1) == a);
  CHECK((values[7] == 1) == (a && !b));
  CHECK(values[8] == values[3]);
}

TEST_CASE("hedges are Zadeh's") {
  const auto degree = [](std::vector<Hedge> hedges) {
    return FuzzyClaim{0, {0, 1, 2, 4}, std::move(hedges)}.degree(3.5);
  };
  CHECK(degree({}) == 0.25);
  CHECK(degree({Hedge::Very}) == 0.0625);
  CHECK(degree({Hedge::ALittle}) == 0.5);
  CHECK(degree({Hedge::Not, Hedge::Very}) == 0.9375);
}

}  // namespace wardsim::planning
