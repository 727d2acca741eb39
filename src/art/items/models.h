// A model for each ItemKind, built in the kit's frame. Each keeps to extent_of() its kind.
#pragma once

#include "art/interior/shapes/kit.h"
#include "model/ward/item.h"

namespace wardsim::items {

using interior::Kit;

void add_item(Kit& kit, ItemKind kind);

// carts.cpp
void housekeeping_cart(Kit& kit);
void meal_cart(Kit& kit);
void lab_trolley(Kit& kit);

// hazards.cpp
void open_needle(Kit& kit);
void capped_needle(Kit& kit);
void full_sharps_bin(Kit& kit);
void unfilled_sharps_bin(Kit& kit);
void spill(Kit& kit);
void wet_floor_sign(Kit& kit);

// bedside.cpp
void drip_stand(Kit& kit);
void isolation_sign(Kit& kit);
void lowered_rail(Kit& kit);
void raised_rail(Kit& kit);
void call_bell(Kit& kit);
void thrown_blanket(Kit& kit);

}  // namespace wardsim::items
