// Stages made from a few lines of text, for tests that link model_scenario.
#pragma once

#include <fmt/core.h>

#include "base/paths.h"
#include "model/scenario/stage.h"
#include "support/scratch.h"

namespace wardsim {

inline std::string visit_rows(std::string_view worker, std::string_view room, double enter_s, double exit_s) {
  return fmt::format("{0},{2},Nurse,ENTER,{3},PT BEDROOM\n{1},{2},Nurse,EXIT,{3},PT BEDROOM\n", enter_s,
                     exit_s, worker, room);
}

/// `settings` are the elements of a scenario on the default ward.
inline std::shared_ptr<const Stage> stage_of(std::string_view log, std::string_view settings = {}) {
  const Scratch scratch;
  const auto scenario =
      scratch.write("scenario.xml", fmt::format("<scenario version='1'>{}</scenario>", settings));
  return require(load_stage(require(read_scenario(scenario)), scratch.write("log.csv", log)));
}

inline std::shared_ptr<const Stage> shipped_stage(const std::string& scenario, const std::string& log) {
  return require(load_stage(require(read_scenario(shipped_path("scenarios/" + scenario + ".xml"))),
                            shipped_path("sensorlogs/" + log + ".csv")));
}

}  // namespace wardsim
