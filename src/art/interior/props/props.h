// A prop for each kind of fixture. Each is built in the kit's frame, which is the fixture's model space, and
// agrees with that kind's solids and anchors in assets/fixtures.xml.
#pragma once

#include <string>

#include "art/interior/shapes/kit.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim::interior {

/// A kind that has no prop is drawn as its solids.
void add_prop(Kit& kit, const FixtureKind& kind, const std::string& label);

// bed.cpp
void bed(Kit& kit);

// bedside.cpp
void headwall(Kit& kit);
void monitor(Kit& kit);
void iv_pole(Kit& kit);
void cabinet(Kit& kit);
void overbed_table(Kit& kit);
void curtain(Kit& kit);

// hygiene.cpp
void dispenser(Kit& kit);
void sink(Kit& kit);
void glove_rack(Kit& kit);
void clinical_bin(Kit& kit);
void waste_bin(Kit& kit);

// equipment.cpp
void trolley(Kit& kit);
void linen_cart(Kit& kit);
void wheelchair(Kit& kit);
void shelves(Kit& kit);

// desks.cpp
void computer(Kit& kit);
void counter(Kit& kit);
void worktop(Kit& kit);

// furniture.cpp
void chair(Kit& kit);
void table(Kit& kit);
void sofa(Kit& kit);
void lockers(Kit& kit);
void drinks_machine(Kit& kit);
void floor_plant(Kit& kit);

// exhibits.cpp
/// The label is its title, and chooses the sculpture if it is Ring, Vase, Spiral or Cairn.
void exhibit(Kit& kit, const std::string& label);

// hangings.cpp
void chart(Kit& kit);
void notice_board(Kit& kit);
void poster(Kit& kit);
void picture(Kit& kit);
void wall_clock(Kit& kit);
void hanging_sign(Kit& kit, const std::string& label);

// hangings.cpp, for walls that the ward leaves bare. These are not fixtures.
void care_board(Kit& kit);
void bed_board(Kit& kit);
void television(Kit& kit);
void fire_point(Kit& kit);
void switches(Kit& kit);

}  // namespace wardsim::interior
