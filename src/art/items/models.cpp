#include "art/items/models.h"

#include <array>

#include "art/interior/props/props.h"

namespace wardsim::items {

void add_item(Kit& kit, ItemKind kind) {
  // In the order of the enumeration.
  constexpr std::array kModels{
      housekeeping_cart, meal_cart, lab_trolley,    drip_stand,      isolation_sign,      open_needle,
      capped_needle,     spill,     wet_floor_sign, full_sharps_bin, unfilled_sharps_bin, lowered_rail,
      raised_rail,       call_bell, thrown_blanket, interior::bed,   interior::wheelchair};
  static_assert(kModels.size() == kItemKindNames.size());
  kModels[static_cast<std::size_t>(kind)](kit);
}

}  // namespace wardsim::items
