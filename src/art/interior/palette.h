// The ward's materials, colour schemes and light, from assets/interior.xml.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "art/interior/material.h"
#include "base/result.h"

namespace wardsim::interior {

enum class Daytime { Day, Night };

/// A linear albedo for each Tint.
using Scheme = std::array<Vec3, kTintCount>;

/// Colours of light are linear. Only their ratios matter, since each room is exposed to its level.
struct Lighting {
  Daytime daytime = Daytime::Day;
  float room_level = 0;  ///< The mean light on the walls and floor of a patient's room.
  float work_level = 0;  ///< The same, everywhere else.
  Vec3 panel{0};         ///< For each square metre of floor that a ceiling panel serves.
  Vec3 downlight{0};
  Vec3 bed_light{0};
  Vec3 sky{0};
  Vec3 sun{0};
};

struct Palette {
  // The building.
  Material paint, accent_wall, bold, dado, skirting, frame, ceiling, soffit, fitting, lamp, blind;
  Material corridor_floor, border, station_floor, room_floor, utility_floor, lounge_floor, wall_cut,
      glass_cut, core_cut;
  // What stands in it.
  Material oak, white, ceramic, grey, slate, rubber, steel, chrome, clear, splashback, felt, card, soil;
  Material linen, blanket, seat, curtain, leaf, young_leaf, nitrile;
  Material teal, blue, green, yellow, orange, red, pink;

  std::vector<Scheme> schemes;
  std::vector<std::string> notices;  ///< Headings for the sheets on notice boards.
  Lighting lighting;
};

Result<Palette> read_palette(const std::filesystem::path& path, Daytime daytime);

}  // namespace wardsim::interior
