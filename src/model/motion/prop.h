// What a clip shows besides the person: things held, things laid on a patient, and the cords between them.
#pragma once

#include <array>
#include <string_view>

#include "base/geometry.h"

namespace wardsim {

/// Each is modelled in metres, in its own space; small tools are larger than life. Unless it says otherwise,
/// it stands up +y and faces +z.
enum class PropKind {
  Syringe,  ///< Needle's tip at the origin, barrel up +y to 0.12 m; the plunger stands 0.04 m x amount above.
  Towel,    ///< Paper, 0.2 m square, centred in the xy plane; amount is how crumpled, 1 being a ball.
  Clipboard,  ///< 0.23 by 0.32 m, centred in the xy plane, clip at +y, paper facing +z.
  Pen,        ///< Tip at the origin, 0.14 m up +y.
  Glove,      ///< Empty and limp: cuff at the origin, fingers 0.2 m up +y, flat in the xy plane.
  Water,      ///< A stream from the origin down -y; amount is its length in metres.
  Foam,       ///< A dollop from a dispenser, centred, 0.04 m x amount across.
  Lather,     ///< Suds round one hand: origin inside the palm, y along the fingers, z out of its back.

  // Lengths of cord, from the origin up +y for kCordLengthM x amount.
  Hose,      ///< Dark rubber.
  Line,      ///< Thin and blue, for a drip.
  Catheter,  ///< Amber.
  Gauze,     ///< Thick and white.

  // For round a limb of kLimbRadiusM that runs along y, centred.
  Cuff,        ///< Amount is how far it is closed; the opening is at -z.
  Tourniquet,  ///< Its tails stand out towards +z.
  Cannula,     ///< Taped on at +z.
  Wound,       ///< At +z.
  Bandage,     ///< Amount is how much of its 0.21 m is wound on, from -y.

  Headset,     ///< Of a stethoscope, about the middle of the head. Its hose joins at (0, -0.22, 0.12).
  ChestPiece,  ///< Lying on the origin.
  Gauge,       ///< A bulb at the origin, under a dial; amount is the reading.
  BloodTube,   ///< In its holder, needle's tip at the origin, to 0.19 m; amount is how full.
  Lancet,      ///< Tip at the origin, to 0.11 m.
  Blood,       ///< A drop, centred.
  Meter,       ///< For glucose: the strip's tip at the origin, to 0.19 m; amount 1 shows the reading.
  Flush,       ///< A large syringe with no needle: nozzle at the origin, to 0.15 m and 0.09 m x amount more.
  Pad,         ///< Of gauze, 0.09 m square, centred in the xy plane.
  Roll,        ///< Of bandage, centred.
  Jug,         ///< Standing on the origin, 0.17 m high, handle towards -z; amount is how full.
  Beacon,      ///< A red lamp standing on the origin; amount is how far its rays reach.

  Phone,   ///< Centred.
  Cloth,   ///< Crumpled on the origin, in the xy plane.
  Spray,   ///< A trigger bottle, held at the origin; amount is a puff of mist.
  Pillow,  ///< 0.6 m along y, centred.
  Linen,   ///< A folded pile, centred.
  Sheet,   ///< 0.84 m wide, from the middle of one hem at the origin to 1 m up +y; amount is how it billows.
  Gown,    ///< Hanging from its neck at the origin; amount is how far it is wrapped round someone behind it.
  Tray,    ///< With a meal, centred, long in x, and on legs that go down 0.2 m x amount.
  Cover,   ///< For the tray's plate, which is at its origin. The knob is 0.13 m up.
  Cup      ///< Centred.
};

constexpr auto kPropNames = std::to_array<std::string_view>(
    {"syringe", "towel",   "clipboard",   "pen",   "glove",      "water",      "foam",    "lather",
     "hose",    "line",    "catheter",    "gauze", "cuff",       "tourniquet", "cannula", "wound",
     "bandage", "headset", "chest-piece", "gauge", "blood-tube", "lancet",     "blood",   "meter",
     "flush",   "pad",     "roll",        "jug",   "beacon",     "phone",      "cloth",   "spray",
     "pillow",  "linen",   "sheet",       "gown",  "tray",       "cover",      "cup"});
static_assert(kPropNames.size() == static_cast<std::size_t>(PropKind::Cup) + 1);

constexpr float kCordLengthM = 0.25f;
constexpr float kLimbRadiusM = 0.05f;

constexpr bool is_cord(PropKind kind) { return kind >= PropKind::Hose && kind <= PropKind::Gauze; }

struct Prop {
  PropKind kind = PropKind::Syringe;
  Mat4 to_world{1};  ///< Rigid.
  float amount = 1;  ///< From 0 to 1 unless its kind says otherwise.
  float size = 1;    ///< It is scaled by this about its origin.
};

}  // namespace wardsim
