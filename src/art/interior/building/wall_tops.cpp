#include "art/interior/building/wall_tops.h"

#include <algorithm>

#include "art/interior/building/wall.h"

namespace wardsim::interior {

Model model_wall_tops(const Ward& ward, const Palette& palette) {
  Region floors;
  Region doorways;
  Region windows;
  for (const Room& room : ward.rooms) {
    floors.push_back(room.outline);
    for (const Opening& opening : ward.types[room.type].openings) {
      const Segment span = span_of(opening, room.outline);
      if (opening.kind == OpeningKind::Window)
        windows.push_back(strip_along(span, -kWallThicknessM - 0.05f, 0.01f));
      if (opening.kind == OpeningKind::Door || opening.kind == OpeningKind::Exit)
        doorways.push_back(
            strip_along(span, -kWallThicknessM - (opening.kind == OpeningKind::Exit ? 0.1f : 0.01f), 0.01f));
    }
  }
  // Ducts and other slivers between rooms are filled in.
  const Region building = grow(grow(floors, kWallThicknessM + 0.3f), -0.27f);
  const Region walls = subtract(subtract(building, grow(floors, 0.005f)), doorways);

  Model model;
  Kit kit(model, palette, "wall tops");
  const auto upwards = kit.at({0, kCeilingHeightM + 0.02, 0}, 0, -90);
  kit.panel(subtract(walls, windows), palette.wall_cut);
  kit.panel(overlap(walls, windows), palette.glass_cut);
  // Holes in the building are the lifts, stairs and shafts that a ward is wrapped round.
  for (Polygon ring : building) {
    std::ranges::reverse(ring);
    kit.panel({ring}, palette.core_cut);
  }
  return model;
}

}  // namespace wardsim::interior
