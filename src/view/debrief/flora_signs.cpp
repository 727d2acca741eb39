#include "view/debrief/flora_signs.h"

#include <array>

#include "sim/hygiene/flora.h"

namespace wardsim {
namespace {

/// With a corner at the top. Every other corner is at `waist`.
Polygon spoked(int corners, float radius, float waist) {
  Polygon outline;
  for (int i = 0; i < corners; ++i)
    outline.push_back(direction_of(kPi / 2 + 2 * kPi * i / corners) * (i % 2 == 0 ? radius : waist));
  return outline;
}

FloraSign patient_sign(std::size_t nth) {
  constexpr std::array<std::uint32_t, 7> colours{0x8cff4f, 0xff6fd8, 0x4fe3ff, 0xffa63d,
                                                 0xfff35c, 0xb79cff, 0xff7a6b};
  const std::array<Polygon, 5> shapes{
      spoked(3, 1.15f, 1.15f), Polygon{{0.72f, 0.72f}, {-0.72f, 0.72f}, {-0.72f, -0.72f}, {0.72f, -0.72f}},
      spoked(10, 1.2f, 0.5f), spoked(4, 1.25f, 0.55f),
      Polygon{{1.1f, 0.3f}, {-1.1f, 0.3f}, {-1.1f, -0.3f}, {1.1f, -0.3f}}};
  return {shapes[nth % shapes.size()], colours[nth % colours.size()]};
}

}  // namespace

const FloraSign& FloraSigns::of(std::string_view flora) {
  if (const auto known = signs_.find(flora); known != signs_.end()) return known->second;
  const FloraSign sign =
      flora == kWardFlora ? FloraSign{spoked(12, 0.6f, 0.6f), 0xf2f4ff} : patient_sign(patients_++);
  return signs_.emplace(flora, sign).first->second;
}

}  // namespace wardsim
