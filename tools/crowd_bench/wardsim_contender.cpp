#include "crowd_bench/contender.h"
#include "model/floor/graph_builder.h"

namespace wardsim {
namespace {

/// A person's number is also their WalkerId, since a removed id is the next to be given out.
class WardsimContender : public Contender {
 public:
  WardsimContender(const Trial& trial, unsigned threads)
      : Contender(trial), crowd_(trial.floor, build_waypoint_graph(trial.floor), {.threads = threads}) {
    for (const CrowdMember& person : trial.people) add(person, person.start);
  }

  Vec2 position(std::size_t person) const override { return crowd_.position(WalkerId(person)); }

 private:
  void add(const CrowdMember& person, Vec2 place) {
    crowd_.add({place, heading_of(person.goal - place)}, person.radius_m);
  }

  void put_at(std::size_t person, Vec2 place) override {
    crowd_.remove(WalkerId(person));
    add(who(person), place);
  }

  void send_off(std::size_t person) override {
    crowd_.walk_to(WalkerId(person), {.position = who(person).goal, .speed_mps = who(person).speed_mps});
  }

  void move_everyone() override { crowd_.step(); }

  Crowd crowd_;
};

}  // namespace

std::unique_ptr<Contender> make_wardsim_contender(const Trial& trial, unsigned threads) {
  return std::make_unique<WardsimContender>(trial, threads);
}

}  // namespace wardsim
