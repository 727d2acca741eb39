// Things on the ward that move, or that come and go, and so are not baked with their room.
#pragma once

#include <array>
#include <string_view>

#include "base/geometry.h"

namespace wardsim {

/// An item's origin is the middle of its base, and it faces along its placement's heading.
enum class ItemKind {
  // Carts are pushed by a handle at their back, kCartHandleM from the origin.
  HousekeepingCart,
  MealCart,
  LabTrolley,
  DripStand,
  IsolationSign,  ///< On a wall, facing away from it.
  // What a safety round looks for, each followed by its harmless twin.
  OpenNeedle,
  CappedNeedle,
  Spill,
  WetFloorSign,
  FullSharpsBin,
  SharpsBin,
  LoweredRail,  ///< One side of a bed. Both states have their origin at the hinges.
  RaisedRail,
  CallBell,
  ThrownBlanket,  ///< Placed as its bed is. It hides the shape of a patient who has got up.
  // What a drill wheels out. Each is placed as the fixture of its name is, by its head or its back.
  Bed,
  Wheelchair,
};

constexpr std::array<std::string_view, 17> kItemKindNames{
    "housekeeping-cart", "meal-cart",       "lab-trolley",    "drip-stand",
    "isolation-sign",    "open-needle",     "capped-needle",  "spill",
    "wet-floor-sign",    "full-sharps-bin", "sharps-bin",     "lowered-rail",
    "raised-rail",       "call-bell",       "thrown-blanket", "bed",
    "wheelchair"};
static_assert(kItemKindNames.size() == static_cast<std::size_t>(ItemKind::Wheelchair) + 1);

constexpr std::array<std::string_view, 3> kCartNames{"housekeeping-cart", "meal-cart", "lab-trolley"};
constexpr float kCartHandleM = 0.36f;
constexpr float kCartHandleHeightM = 0.98f;
constexpr float kCartHalfWidthM = 0.24f;

struct WardItem {
  ItemKind kind = ItemKind::DripStand;
  Placement placement;
  float height_m = 0;  ///< Of its base.
};

}  // namespace wardsim
