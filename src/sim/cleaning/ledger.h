// The rules of order and completion (Liu et al., tables I to III): what each thing that happens does to the
// attributes. It knows no geometry.
#pragma once

#include <optional>
#include <vector>

#include "sim/cleaning/progress.h"

namespace wardsim::cleaning {

class Ledger {
 public:
  explicit Ledger(const Exercise& exercise);

  /// Events are stamped with it.
  void set_time(double time_s) { time_s_ = time_s; }
  void note(EventKind kind, ComponentId id, std::optional<std::size_t> area = {});

  /// The current component and the first that is not begun are in order. Any other is wrong for good.
  void work_on(ComponentId id);
  void begin_area(ComponentId id, std::size_t area);
  void finish_area(ComponentId id, std::size_t area);
  /// `fault` is a deviation or a pause, and absent after a false start.
  void break_area(ComponentId id, std::size_t area, std::optional<EventKind> fault);
  void spray_electronics(ComponentId id);

  ComponentProgress& operator[](ComponentId id) { return components_[id]; }
  const ComponentProgress& operator[](ComponentId id) const { return components_[id]; }
  double time_s() const { return time_s_; }
  const std::vector<Event>& events() const { return events_; }
  std::optional<ComponentId> current() const { return current_; }

 private:
  std::optional<ComponentId> first_not_begun() const;
  /// Whether one that is due later has been begun since this one was.
  bool is_overtaken(ComponentId id) const;
  void begin_component(ComponentId id);

  Table<ComponentId, ComponentProgress> components_;
  std::vector<Event> events_;
  std::optional<ComponentId> current_;
  int turns_ = 0;
  double time_s_ = 0;
};

}  // namespace wardsim::cleaning
