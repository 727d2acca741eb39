#include "crowd_bench/contender.h"

#include <algorithm>
#include <cmath>

#include "crowd_scenes/standard_trials.h"

namespace wardsim {

void Contender::step() {
  for (std::size_t person = 0; person < people_.size(); ++person) {
    const bool is_at_end = std::abs(who(person).goal.x - position(person).x) < 1;
    const std::optional<Vec2> place = is_at_end ? way_in(person) : std::nullopt;
    if (place) put_at(person, *place);
    if (place || !begun_) send_off(person);
  }
  begun_ = true;
  move_everyone();
}

/// A free place at the other end, as far across the corridor as the person is now.
std::optional<Vec2> Contender::way_in(std::size_t person) const {
  const std::size_t first = person / kPeoplePerCorridor * kPeoplePerCorridor;
  const std::size_t end = std::min(first + kPeoplePerCorridor, people_.size());
  for (const float share : {0.97f, 1.f, 0.94f, 1.02f}) {
    const Vec2 place(-who(person).goal.x * share, position(person).y);
    std::size_t other = first;
    while (other < end && glm::distance(position(other), place) > 3 * kBodyRadiusM) ++other;
    if (other == end) return place;
  }
  return std::nullopt;
}

}  // namespace wardsim
