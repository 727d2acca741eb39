// What each colour means in a drill's views. Exits, hazardous areas and alarms have the paper's.
#pragma once

#include <algorithm>
#include <array>

#include "model/drill/drill.h"
#include "view/ui/theme.h"

namespace wardsim {

constexpr Colour kExitBlue{0x6cc4f0};
constexpr Colour kRiskYellow{0xffdf8a};
constexpr Colour kAlarmRed{0xe0281e};
constexpr Colour kFlameOrange{0xf57c14};
constexpr Colour kRouteGreen{0x18a957};

/// Of what a danger spreads.
constexpr Colour haze_of(DangerKind kind) {
  constexpr std::array<Colour, 4> kHazes{{{0x453e3b}, {0x8fa33c}, {0x3a8fc7}, {0x9c8a6e}}};
  return kHazes[static_cast<std::size_t>(kind)];
}

/// The kind of the nearest danger.
inline DangerKind danger_near(const Drill& drill, Vec2 place) {
  const auto nearest = std::ranges::min_element(
      drill.dangers, {}, [&](const Danger& danger) { return glm::distance(danger.position, place); });
  return nearest == drill.dangers.end() ? DangerKind::Fire : nearest->kind;
}

}  // namespace wardsim
