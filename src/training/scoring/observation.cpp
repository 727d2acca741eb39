#include "training/scoring/observation.h"

#include "base/text.h"
#include "sim/hygiene/hygiene_files.h"

namespace wardsim {

Result<std::vector<Observation>> read_observations(const std::filesystem::path& path) {
  constexpr std::array<Column, 6> kColumns = {kTimeColumn,   kAgentColumn, kMomentsColumn,
                                              kActionColumn, kRoleColumn,  kGlovesColumn};
  return attempt([&] {
    std::vector<Observation> observations;
    read_table(path, kColumns, [&](const TableRow& row) {
      observations.push_back({time_in(row), std::string(bare_id(row.text("agent"))), moments_in(row),
                              action_in(row), role_in(row),
                              row.has("gloves") ? std::optional(row.flag("gloves")) : std::nullopt});
    });
    return observations;
  });
}

}  // namespace wardsim
