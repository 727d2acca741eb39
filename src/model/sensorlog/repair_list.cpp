#include "model/sensorlog/repair_list.h"

#include <algorithm>

namespace wardsim {

void RepairList::add(RepairKind kind, int line, std::string_view message) {
  if (!messages_) messages_ = std::make_shared<std::pmr::monotonic_buffer_resource>();
  auto* const kept = static_cast<char*>(messages_->allocate(message.size(), alignof(char)));
  std::ranges::copy(message, kept);
  repairs_.push_back({kind, line, {kept, message.size()}});
}

void RepairList::refuse(int line, std::string message) const {
  throw Refusal({file_, line, std::move(message)});
}

void RepairList::sort_by_line() { std::ranges::stable_sort(repairs_, {}, &Repair::line); }

std::size_t RepairList::count(RepairKind kind) const {
  return std::ranges::count(repairs_, kind, &Repair::kind);
}

Diagnostic RepairList::warning_of(const Repair& repair) const {
  return {file_, repair.line, std::string(repair.message)};
}

}  // namespace wardsim
