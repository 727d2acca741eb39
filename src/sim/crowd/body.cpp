#include "sim/crowd/body.h"

#include <algorithm>

namespace wardsim::walking {

void Bodies::insert(BodyIndex index, const Body& body) {
  if (index >= bodies_.size()) {
    bodies_.resize(index + 1);
    entries_.resize(index + 1);
  }
  bodies_[index] = body;
  widest_radius_m_ = std::max(widest_radius_m_, body.radius_m);
  enter(index);
}

void Bodies::enter(BodyIndex index) {
  const auto cell = static_cast<std::uint32_t>(cells_.index(bodies_[index].position));
  entries_[index] = {cell, first_[cell]};
  first_[cell] = index;
}

void Bodies::erase(BodyIndex index) {
  BodyIndex* link = &first_[entries_[index].cell];
  while (*link != index) link = &entries_[*link].next;
  *link = entries_[index].next;
}

bool Bodies::is_vacant(Vec2 position, float radius_m, BodyIndex except) const {
  // Bodies that were laid out to touch exactly must not count as overlapping through rounding.
  constexpr float kToleranceM = 0.001f;
  bool vacant = true;
  each_in(box_round(position, radius_m + widest_radius_m_), [&](BodyIndex index, const Body& body) {
    if (index != except && glm::distance(body.position, position) < radius_m + body.radius_m - kToleranceM)
      vacant = false;
  });
  return vacant;
}

}  // namespace wardsim::walking
