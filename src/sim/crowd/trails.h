// A picture of where everyone walked.
#pragma once

#include <string>
#include <vector>

#include "model/floor/mapped_floor.h"
#include "sim/crowd/crowd_run.h"

namespace wardsim {

class Trails {
 public:
  /// Notes where everyone is now. Points on a straight stretch are not kept.
  void follow(const CrowdRun& run);
  std::string svg(const MappedFloor& map, const CrowdRun& run) const;

 private:
  std::vector<std::vector<Vec2>> trails_;
};

}  // namespace wardsim
