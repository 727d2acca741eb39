// What a surface is made of.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <tuple>

#include "base/geometry.h"

namespace wardsim::interior {

struct Rect {
  Vec2 low{0};
  Vec2 high{0};

  Vec2 size() const { return high - low; }
  Vec2 middle() const { return (low + high) * 0.5f; }
};

/// What multiplies a surface's baked colour as it is drawn.
enum class Pattern : std::uint8_t {
  None,
  Wood,
  Weave,
  Vinyl,
  Tiles,     ///< A ceiling grid.
  Print,     ///< A label, a poster or a still screen, from the atlas.
  Gallery,   ///< One of a row of pictures; each room starts at another.
  Vitals,    ///< A monitor's traces, which scroll, and its readings, which change.
  Dial,      ///< A clock's hands.
  Outdoors,  ///< The view from a window.
};

/// A colour that each placed room chooses for itself.
enum class Tint : std::uint8_t { None, Wall, Bold, Blanket, Seat, Curtain };
constexpr std::size_t kTintCount = 6;
/// Tinted surfaces are baked in this grey, and coloured as they are drawn.
constexpr float kTintedAlbedo = 0.64f;

enum class Motif : std::uint8_t {
  Sign,
  DoorPlate,
  Label,
  Exit,
  Gloves,
  Drop,
  Bin,
  Fire,
  Pump,
  Buttons,
  Socket,
  Vent,
  Keyboard,
  Frosted,
  Notice,
  Observations,
  HandWash,
  Moments,
  CleanHands,
  CareBoard,
  BedBoard,
  Record,
  Drinks,
  Isolation,
  WetFloor,
  Sharps,
};

/// A motif with its words.
struct Print {
  Motif motif = Motif::Sign;
  std::string words;

  auto operator<=>(const Print&) const = default;
  static auto fields(auto& self) { return std::tie(self.motif, self.words); }
};

enum class Presence : std::uint8_t {
  Solid,
  Thin,        ///< Cloth or leaves: to see its back is not to be buried in it.
  Shadowless,  ///< Drawn, but light passes through.
  StandIn,     ///< Never drawn. It closes a doorway, and shines as the room beyond would.
};

struct Material {
  Vec3 albedo{0.8f};   ///< Linear.
  float gloss = 0;     ///< 0 matt, 0.3 plastic, 1 chrome.
  float lift = 0;      ///< Light added for display only, as a share of the room's level.
  bool glows = false;  ///< Shown in its own colour, whatever the light.
  Presence presence = Presence::Solid;
  Tint tint = Tint::None;
  Pattern pattern = Pattern::None;
  float repeat_m = 0;           ///< The pattern's period. With 0, `window` is stretched over the surface.
  Rect window{{0, 0}, {1, 1}};  ///< From the pattern's top left.
  Print print;
};

inline Material printed(Motif motif, std::string words = {}) {
  return {.albedo = Vec3(0.86f), .pattern = Pattern::Print, .print = {motif, std::move(words)}};
}

inline Material backlit(Motif motif, std::string words = {}) {
  return {.albedo = Vec3(1), .glows = true, .pattern = Pattern::Print, .print = {motif, std::move(words)}};
}

inline Material glowing(Pattern pattern, Rect window = {{0, 0}, {1, 1}}) {
  return {.albedo = Vec3(1), .glows = true, .pattern = pattern, .window = window};
}

}  // namespace wardsim::interior
