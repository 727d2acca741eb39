// A sound as plain data.
#pragma once

#include <vector>

namespace wardsim::sound {

/// One channel, from -1 to 1, as heard from a metre away.
struct Samples {
  int rate_hz = 44100;
  std::vector<float> values;

  float duration_s() const { return static_cast<float>(values.size()) / static_cast<float>(rate_hz); }
};

}  // namespace wardsim::sound
