#include "sim/director/agenda.h"

#include <algorithm>

namespace wardsim {
namespace {

/// In each five minutes, the first few are staged as soon as can be, since the trainee may walk away from
/// any.
constexpr double kBlockS = 300;
constexpr int kUrgent = 2;
constexpr int kMost = 4;

}  // namespace

void Agenda::set(std::span<const Objective> lessons, int difficulty) {
  difficulty_ = difficulty;
  std::vector<Item> items;
  for (const Objective lesson : lessons) {
    if (lesson == Objective::Weakest) continue;
    const auto known = std::ranges::find(items_, lesson, &Item::lesson);
    items.push_back(known != items_.end() ? *known : Item{lesson, 0, period_.start_s, draws_contrast()});
  }
  items_ = std::move(items);
}

std::optional<Aim> Agenda::next(double now_s, std::span<const Story> stories) {
  for (std::size_t i = 0; i < 2 * items_.size(); ++i, ++turn_) {
    const Item& item = items_[turn_ / 2 % items_.size()];
    const Aim aim{item.lesson, turn_ % 2 == 1};
    const auto live = std::ranges::count_if(stories, [&](const Story& story) {
      return story.aim.lesson == aim.lesson && story.aim.is_contrast == aim.is_contrast;
    });
    const int staged = lately_staged(item, now_s);
    const bool is_wanted =
        aim.is_contrast    ? item.owes_contrast && live == 0 && (item.staged > 0 || stories.size() >= kUrgent)
        : staged < kUrgent ? live + staged < kMost
                           : staged < kMost && live == 0 && now_s >= item.rests_until_s;
    if (!is_wanted) continue;
    ++turn_;
    return aim;
  }
  return std::nullopt;
}

void Agenda::count(Aim told, double now_s) {
  const auto item = std::ranges::find(items_, told.lesson, &Item::lesson);
  if (item == items_.end()) return;
  item->owes_contrast = !told.is_contrast && (item->owes_contrast || draws_contrast());
  if (told.is_contrast) return;
  ++item->staged;
  item->rests_until_s = now_s + random_.between(20, 70);
}

int Agenda::lately_staged(const Item& item, double now_s) const {
  return item.staged - (kUrgent + 1) * static_cast<int>((now_s - period_.start_s) / kBlockS);
}

bool Agenda::rests(Objective lesson, double now_s) const {
  const auto item = std::ranges::find(items_, lesson, &Item::lesson);
  return item != items_.end() && lately_staged(*item, now_s) >= kUrgent && now_s < item->rests_until_s;
}

int Agenda::times_staged(Objective lesson) const {
  const auto item = std::ranges::find(items_, lesson, &Item::lesson);
  return item == items_.end() ? 0 : item->staged;
}

}  // namespace wardsim
