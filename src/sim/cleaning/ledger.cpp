#include "sim/cleaning/ledger.h"

#include <algorithm>
#include <utility>

namespace wardsim::cleaning {

Ledger::Ledger(const Exercise& exercise) {
  for (const Component& component : exercise.components)
    components_.add({.areas = std::vector<AreaProgress>(component.areas.size())});
}

void Ledger::note(EventKind kind, ComponentId id, std::optional<std::size_t> area) {
  events_.push_back({time_s_, kind, id, area});
}

std::optional<ComponentId> Ledger::first_not_begun() const {
  const auto found = std::ranges::find(components_, 0, &ComponentProgress::turn);
  return found == components_.end() ? std::nullopt : std::optional(ComponentId(found - components_.begin()));
}

bool Ledger::is_overtaken(ComponentId id) const {
  return std::any_of(components_.begin() + id.index() + 1, components_.end(),
                     [&](const ComponentProgress& later) { return later.turn > components_[id].turn; });
}

void Ledger::begin_component(ComponentId id) {
  const bool is_due = id == first_not_begun();
  components_[id].turn = ++turns_;
  components_[id].actual_sequence = is_due ? static_cast<int>(id.index()) + 1 : kWrongOrder;
  if (is_due) current_ = id;
  note(is_due ? EventKind::ComponentBegun : EventKind::ComponentEarly, id);
}

void Ledger::work_on(ComponentId id) {
  ComponentProgress& component = components_[id];
  if (component.turn == 0) {
    begin_component(id);
  } else if (id != current_ && !component.was_returned_to &&
             (component.actual_sequence != kWrongOrder || is_overtaken(id))) {
    component.actual_sequence = kWrongOrder;
    component.was_returned_to = true;
    note(EventKind::ComponentReturned, id);
  }
}

void Ledger::begin_area(ComponentId id, std::size_t area) {
  work_on(id);
  std::vector<AreaProgress>& areas = components_[id].areas;
  areas[area].is_tracked = true;
  areas[area].miss_trace = false;
  areas[area].share = 0;
  note(EventKind::AreaBegun, id, area);
  if (areas[area].actual_sequence != 0) return;
  const bool is_due = std::ranges::find(areas, 0, &AreaProgress::actual_sequence) == areas.begin() + area;
  areas[area].actual_sequence = is_due ? static_cast<int>(area) + 1 : kWrongOrder;
  if (!is_due) note(EventKind::AreaOutOfOrder, id, area);
}

void Ledger::finish_area(ComponentId id, std::size_t area) {
  ComponentProgress& component = components_[id];
  component.areas[area].is_tracked = false;
  component.areas[area].is_processed = true;
  component.areas[area].share = 1;
  note(EventKind::AreaDone, id, area);
  component.is_processed = std::ranges::all_of(component.areas, &AreaProgress::is_processed);
  if (component.is_processed) note(EventKind::ComponentDone, id);
}

void Ledger::break_area(ComponentId id, std::size_t area, std::optional<EventKind> fault) {
  AreaProgress& progress = components_[id].areas[area];
  progress.is_tracked = false;
  progress.miss_trace = true;
  if (!fault) return;
  ++(fault == EventKind::AreaPaused ? progress.pauses : progress.deviations);
  note(*fault, id, area);
}

void Ledger::spray_electronics(ComponentId id) {
  if (!std::exchange(components_[id].was_sprayed, true)) note(EventKind::ElectronicsSprayed, id);
}

}  // namespace wardsim::cleaning
