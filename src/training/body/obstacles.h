// The ward's walls and furniture, and the people in it, as Bullet shapes: what stops the trainee's body, and
// what blocks their view.
#pragma once

#include <memory>
#include <span>

#include "base/geometry.h"
#include "model/ward/ward.h"

namespace wardsim {

class Obstacles {
 public:
  explicit Obstacles(const Ward& ward);
  Obstacles(Obstacles&& other) noexcept;
  Obstacles& operator=(Obstacles&& other) noexcept;
  ~Obstacles();

  /// Where everyone on foot now stands. They stop the body, but do not block sight.
  void place_people(std::span<const Vec2> positions);

  /// Where a body that tries to move by `step` ends up: it slides along whatever it meets.
  Vec2 slide(Vec2 from, Vec2 step) const;
  bool is_clear(Vec3 from, Vec3 to) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace wardsim
