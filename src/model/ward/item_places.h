// Where items belong on a ward, and how much room each takes.
#pragma once

#include <array>
#include <vector>

#include "model/ward/item.h"
#include "model/ward/ward.h"

namespace wardsim {

/// The box that an item fills, in its model space.
Solid extent_of(ItemKind kind);
/// The middle of that box, in the world: what to aim at.
Vec3 middle_of(const WardItem& item);

/// Raised: on the patient's left, then on the right, where staff stand. To lower one, change its kind.
std::array<WardItem, 2> rails_of(const Fixture& bed);
/// On the blanket, by the patient's hand.
WardItem call_bell_of(const Fixture& bed);
/// On the floor at the patient's left.
WardItem dropped_call_bell_of(const Fixture& bed);

/// On the corridor's wall beside the door, past the chart and the dispenser. The room must have a door.
WardItem isolation_sign_of(const Ward& ward, RoomId room);

/// One of `kind` on each bare patch of the room's tables and counters: room enough for a needle's dish or a
/// sharps bin.
std::vector<WardItem> on_tabletops(const Ward& ward, RoomId room, ItemKind kind);

}  // namespace wardsim
