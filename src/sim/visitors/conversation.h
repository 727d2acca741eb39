// What a family says and does with its hands during a stay.
#pragma once

#include <cstdint>
#include <span>

#include "base/random.h"
#include "sim/visitors/guest.h"

namespace wardsim::visiting {

/// It has a random stream of its own, so talk changes nothing about where anyone goes.
class Conversation {
 public:
  explicit Conversation(std::uint64_t seed) : random_(seed, "conversation") {}

  /// `is_last` if the family goes home afterwards.
  void open(const Outing& outing, PointId point, double until_s, bool is_last);
  void carry_on(const Outing& outing, std::span<Guest> members);

 private:
  /// Each returns whether the speaker found something to do.
  bool talk_at_bedside(const Outing& outing, Guest& speaker);
  bool talk_elsewhere(const Outing& outing, Guest& speaker, const Guest& listener);

  Random random_;
  PointId point_;
  double until_s_ = 0;
  double next_s_ = 0;
  std::size_t line_ = random_.below(100);
  bool is_opening_ = false;
  bool has_greeted_ = false;
  bool owes_farewell_ = false;
};

}  // namespace wardsim::visiting
