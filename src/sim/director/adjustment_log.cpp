#include "sim/director/adjustment_log.h"

#include <fmt/core.h>

#include "base/csv.h"

namespace wardsim {

std::string adjustments_csv(const Ward& ward, std::span<const Adjustment> adjustments) {
  std::string csv = "time_s,agent,room,kind,adjustment,objective,contrast,reason\n";
  for (const Adjustment& each : adjustments)
    csv +=
        fmt::format("{},{},{},{},{},{},{:d},{}\n", csv_number(each.time_s), csv_text(each.agent),
                    csv_text(ward.rooms[each.room].name), name_of(kind_of(each.action)), name_of(each.action),
                    name_of(each.aim.lesson), each.aim.is_contrast, csv_text(each.reason));
  return csv;
}

}  // namespace wardsim
