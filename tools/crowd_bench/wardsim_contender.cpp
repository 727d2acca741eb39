#include "crowd_bench/contender.h"
#include "model/floor/graph_builder.h"

namespace wardsim {
namespace {

class WardsimContender : public Contender {
 public:
  WardsimContender(const Trial& trial, unsigned threads)
      : crowd_(trial.floor, build_waypoint_graph(trial.floor), {.threads = threads}) {
    for (const Pedestrian& person : trial.people) {
      crowd_.add({person.start, heading_of(person.goal - person.start)}, person.radius_m);
      goals_.push_back({.position = person.goal, .speed_mps = person.speed_mps, .radius_m = kLeavingRadiusM});
    }
  }

  void step() override {
    for (std::size_t person = 0; person < goals_.size(); ++person) {
      const bool turns_back = crowd_.arrived(WalkerId(person));
      if (turns_back) goals_[person].position = other_end(goals_[person].position);
      if (turns_back || !begun_) crowd_.walk_to(WalkerId(person), goals_[person]);
    }
    begun_ = true;
    crowd_.step();
  }

  Placement placement(std::size_t person) const override { return crowd_.placement(WalkerId(person)); }

 private:
  Crowd crowd_;
  std::vector<Goal> goals_;
  bool begun_ = false;
};

}  // namespace

std::unique_ptr<Contender> make_wardsim_contender(const Trial& trial, unsigned threads) {
  return std::make_unique<WardsimContender>(trial, threads);
}

}  // namespace wardsim
