// Which lesson the director turns to next: enough of each, spread over the session, among care that is done
// well.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/director/story.h"

namespace wardsim {

class Agenda {
 public:
  Agenda(const Period& period, std::uint64_t seed) : period_(period), random_(seed, "agenda") {}

  /// Keeps the count of those that it already has.
  void set(std::span<const Objective> lessons, int difficulty);
  /// Lessons take turns. `stories` are those being told.
  std::optional<Aim> next(double now_s, std::span<const Story> stories);
  void count(Aim told, double now_s);
  /// Whether the trainee has had enough of it for the moment.
  bool rests(Objective lesson, double now_s) const;
  int times_staged(Objective lesson) const;

 private:
  struct Item {
    Objective lesson = Objective::Missed1;
    int staged = 0;
    double rests_until_s = 0;
    bool owes_contrast = false;
  };

  int lately_staged(const Item& item, double now_s) const;
  bool draws_contrast() { return random_.chance(0.35 + 0.2 * difficulty_); }

  Period period_;
  Random random_;
  int difficulty_ = 1;
  std::vector<Item> items_;
  std::size_t turn_ = 0;
};

}  // namespace wardsim
