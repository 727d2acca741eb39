#include "view/ui/focus.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace wardsim {

void Focus::begin_frame(const Input& input) {
  const auto current = std::ranges::find(controls_, id_, &Control::id);
  if (current == controls_.end()) {
    clear();
  } else if (input.pressed == Key::Tab) {
    const std::size_t step = input.holds(Key::Shift) ? controls_.size() - 1 : 1;
    id_ = controls_[(current - controls_.begin() + step) % controls_.size()].id;
  } else if (input.pressed == Key::Left || input.pressed == Key::Right) {
    move_towards(current->rect, {input.pressed == Key::Left ? -1 : 1, 0});
  } else if (input.pressed == Key::Up || input.pressed == Key::Down) {
    move_towards(current->rect, {0, input.pressed == Key::Up ? -1 : 1});
  }
  controls_.clear();
}

void Focus::move_towards(const Rect& from, Vec2 direction) {
  float least = std::numeric_limits<float>::max();
  for (const Control& control : controls_) {
    const Vec2 offset = control.rect.centre() - from.centre();
    const Vec2 gap = glm::abs(offset) - (control.rect.size() + from.size()) * 0.5f;
    const float ahead = glm::dot(gap, glm::abs(direction));
    const float aside = std::max(glm::dot(gap, glm::abs(left_of(direction))), 0.f);
    const float cost = ahead + 3 * aside;
    if (glm::dot(offset, direction) > 0 && ahead > -1 && cost < least) {
      least = cost;
      id_ = control.id;
    }
  }
}

bool Focus::add(std::string_view id, const Rect& rect, bool preferred) {
  controls_.push_back({std::string(id), rect});
  if (id_.empty() && preferred) id_ = id;
  return id_ == id;
}

}  // namespace wardsim
