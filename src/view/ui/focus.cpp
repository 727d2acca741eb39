#include "view/ui/focus.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace wardsim {

void Focus::begin_frame(const Input& input) {
  const auto current = std::ranges::find(controls_, id_, &Control::id);
  const std::string before = id_;
  if (current == controls_.end()) {
    clear();
  } else if (input.pressed == Key::Tab) {
    const std::size_t step = input.holds(Key::Shift) ? controls_.size() - 1 : 1;
    id_ = controls_[(current - controls_.begin() + step) % controls_.size()].id;
  } else if (input.pressed == Key::Left || input.pressed == Key::Right) {
    if (current->keeps == Keeps::Nothing)
      move_towards(current->rect, {input.pressed == Key::Left ? -1 : 1, 0});
  } else if (input.pressed == Key::Up || input.pressed == Key::Down) {
    move_towards(current->rect, {0, input.pressed == Key::Up ? -1 : 1});
  }
  moved_ = id_ != before;
  controls_.clear();
  parts_.clear();
}

bool Focus::is_typing() const {
  const auto current = std::ranges::find(controls_, id_, &Control::id);
  return current != controls_.end() && current->keeps == Keeps::Typing;
}

std::size_t& Focus::caret(std::string_view id) {
  if (caret_owner_ != id) caret_ = std::string::npos;
  caret_owner_ = id;
  return caret_;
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
