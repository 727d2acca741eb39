// Parts and clutter that several props share. Loose things stand on the origin; mounted ones face +Z from it.
#pragma once

#include <string>

#include "art/interior/shapes/kit.h"

namespace wardsim::interior {

/// One from the gallery, in its mount.
Material any_picture(Kit& kit);

void caster(Kit& kit, Vec3 floor, float radius_m, float yaw_deg);
/// A D-shaped handle along X.
void pull_handle(Kit& kit, Vec3 centre, float length_m);
void socket(Kit& kit, Vec3 centre, const Material& plate);
/// A flat display with `face` on it, centred on the origin.
void display(Kit& kit, Vec2 size, const Material& face);
void glove_box(Kit& kit, const std::string& size);
/// Sword-shaped leaves that rise from the origin.
void foliage(Kit& kit, int leaves, float height_m, float reach_m);

// Each of these can be given to Kit::place().
void keyboard(Kit& kit);
void telephone(Kit& kit);
void mug(Kit& kit);
void pen_pot(Kit& kit);
void papers(Kit& kit);
void binders(Kit& kit);
void books(Kit& kit);
void pump_bottle(Kit& kit);
void sharps_bin(Kit& kit);
void tray(Kit& kit);
void tissues(Kit& kit);
void water_jug(Kit& kit);
void fruit_bowl(Kit& kit);
void flowers(Kit& kit);
void greeting_cards(Kit& kit);
void pot_plant(Kit& kit);

/// Places something that only some rooms of the type show.
void place_extra(Kit& kit, Vec3 origin, float yaw_deg, void (*thing)(Kit&));

}  // namespace wardsim::interior
