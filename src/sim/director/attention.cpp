#include "sim/director/attention.h"

#include "sim/care/staff_member.h"

namespace wardsim {

Attention attention_of(const Shift& shift, std::optional<Vec2> goal) {
  if (!shift.observer) return {};
  const Vec2 position = shift.crowd.position(*shift.observer);
  Attention attention{position, goal.value_or(position)};
  if (!goal) return attention;
  // A follower makes for the very place where the worker is.
  constexpr float kFollowingM = 1;
  for (const StaffMember& member : shift.staff) {
    if (!member.walker() || glm::distance(shift.crowd.position(*member.walker()), *goal) > kFollowingM)
      continue;
    if (member.visit()) attention.focus = shift.site.door_of(shift.rota[*member.visit()].appointment.room);
  }
  return attention;
}

}  // namespace wardsim
