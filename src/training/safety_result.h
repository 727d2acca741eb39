// How a safety round went.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"

namespace wardsim {

enum class Hazard { OpenNeedle, LoweredRail, Spill, CallBell, FullSharpsBin };

constexpr std::array<Hazard, 5> kHazards{Hazard::OpenNeedle, Hazard::LoweredRail, Hazard::Spill,
                                         Hazard::CallBell, Hazard::FullSharpsBin};
constexpr std::array<std::string_view, 5> kHazardNames{"open_needle", "lowered_rail", "spill", "call_bell",
                                                       "full_sharps_bin"};

constexpr std::string_view name_of(Hazard hazard) { return kHazardNames[static_cast<std::size_t>(hazard)]; }

enum class FindVerdict { Found, Missed, FalseFlag };

constexpr std::array<std::string_view, 3> kFindVerdictNames{"found", "missed", "false_flag"};

constexpr std::string_view name_of(FindVerdict verdict) {
  return kFindVerdictNames[static_cast<std::size_t>(verdict)];
}

/// A hazard, or a flag where there was none.
struct SafetyFind {
  FindVerdict verdict = FindVerdict::Missed;
  /// For a false flag, the hazard whose harmless twin was flagged; absent if it was nothing of the kind.
  std::optional<Hazard> hazard;
  std::string room;                 ///< As its sign shows it.
  Vec3 position{0};                 ///< In world space.
  std::optional<double> flagged_s;  ///< On the log's clock; absent for a miss.
};

struct SafetyResult {
  std::vector<SafetyFind> finds;

  int count(FindVerdict verdict) const {
    return static_cast<int>(std::ranges::count(finds, verdict, &SafetyFind::verdict));
  }
  /// found / (hazards + false flags); undefined with neither.
  std::optional<double> score() const {
    if (finds.empty()) return std::nullopt;
    return static_cast<double>(count(FindVerdict::Found)) / finds.size();
  }
};

}  // namespace wardsim
