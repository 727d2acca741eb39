// A crowd library, set up on the benchmark's corridors.
#pragma once

#include <memory>

#include "crowd_scenes/trial.h"

namespace wardsim {

/// Whoever reaches the end of a corridor comes in again at the other, so that the crowd keeps its size.
class Contender {
 public:
  /// `trial` is from benchmark_trial(), and must outlive it.
  explicit Contender(const Trial& trial) : people_(trial.people) {}
  virtual ~Contender() = default;

  /// One tick, with all the routing that falls in it. The first gives everyone a goal.
  void step();
  virtual Vec2 position(std::size_t person) const = 0;

 protected:
  const CrowdMember& who(std::size_t person) const { return people_[person]; }

 private:
  virtual void put_at(std::size_t person, Vec2 place) = 0;
  virtual void send_off(std::size_t person) = 0;
  virtual void move_everyone() = 0;

  std::optional<Vec2> way_in(std::size_t person) const;

  std::span<const CrowdMember> people_;
  bool begun_ = false;
};

std::unique_ptr<Contender> make_wardsim_contender(const Trial& trial, unsigned threads);
std::unique_ptr<Contender> make_detour_contender(const Trial& trial);

}  // namespace wardsim
