// The walking model on its own: each person stands, sets off at a given time, and leaves at the goal.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/tick.h"
#include "sim/crowd/crowd.h"

namespace wardsim {

constexpr float kLeavingRadiusM = 0.5f;

struct CrowdMember {
  Vec2 start{0};
  Vec2 goal{0};
  float speed_mps = 1.3f;
  double start_s = 0;
  float radius_m = kBodyRadiusM;
  std::string name;
  int line = 0;  ///< In the file that it came from.
};

/// People are numbered as they were given.
class CrowdRun {
 public:
  /// Every start must be on the floor.
  CrowdRun(const Floor& floor, std::vector<CrowdMember> people, const CrowdOptions& options = {});

  void step();

  Tick tick() const { return tick_; }
  const Crowd& crowd() const { return crowd_; }
  std::span<const CrowdMember> people() const { return people_; }
  /// Those who have not left, ascending. Someone who arrives is still here on that tick.
  std::span<const std::size_t> present() const { return present_; }
  WalkerId walker(std::size_t person) const { return fates_[person].walker; }
  /// Someone without one stands at the start throughout.
  bool has_route(std::size_t person) const { return fates_[person].has_route; }
  std::optional<double> arrived_s(std::size_t person) const { return fates_[person].arrived_s; }

  /// Whether everyone with a route has arrived.
  bool is_over() const { return walking_.empty() && due_.empty(); }
  /// Whether everyone has set off, and for two minutes nobody has come nearer their goal than before.
  bool is_blocked() const;

 private:
  struct Fate {
    WalkerId walker;
    bool has_route = false;
    std::optional<double> arrived_s;
    float least_remaining_m = 0;
  };

  void place(std::size_t person);
  void set_off();
  void note_arrivals();

  Crowd crowd_;
  std::vector<CrowdMember> people_;
  std::vector<Fate> fates_;
  std::vector<std::size_t> present_;
  std::vector<std::size_t> due_;  ///< The next to set off is last.
  std::vector<std::size_t> walking_;
  std::vector<std::size_t> leaving_;
  Tick tick_ = 0;
  Tick last_progress_ = 0;
};

}  // namespace wardsim
