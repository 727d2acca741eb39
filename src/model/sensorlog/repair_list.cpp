#include "model/sensorlog/repair_list.h"

#include <algorithm>

namespace wardsim {

void RepairList::add(RepairKind kind, int line, std::string message) {
  ++counts_[static_cast<std::size_t>(kind)];
  repairs_.push_back({line, std::move(message)});
}

void RepairList::refuse(int line, std::string message) const {
  throw Refusal({file_, line, std::move(message)});
}

void RepairList::move_to(SensorLog& log) && {
  std::ranges::stable_sort(repairs_, {}, &Repair::line);
  log.repair_counts = counts_;
  log.repairs.reserve(repairs_.size());
  for (; !repairs_.empty(); repairs_.pop_front())
    log.repairs.push_back({file_, repairs_.front().line, std::move(repairs_.front().message)});
}

}  // namespace wardsim
