#include "art/interior/props/props.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace wardsim::interior {
namespace {

struct Prop {
  std::string_view kind;
  void (*build)(Kit&);
};

constexpr auto kProps = std::to_array<Prop>({
    {"bed", bed},
    {"headwall", headwall},
    {"monitor", monitor},
    {"iv-pole", iv_pole},
    {"cabinet", cabinet},
    {"overbed-table", overbed_table},
    {"curtain", curtain},
    {"dispenser", dispenser},
    {"sink", sink},
    {"glove-rack", glove_rack},
    {"clinical-bin", clinical_bin},
    {"waste-bin", waste_bin},
    {"trolley", trolley},
    {"linen-cart", linen_cart},
    {"wheelchair", wheelchair},
    {"shelves", shelves},
    {"computer", computer},
    {"counter", counter},
    {"worktop", worktop},
    {"chair", chair},
    {"table", table},
    {"sofa", sofa},
    {"lockers", lockers},
    {"drinks-machine", drinks_machine},
    {"plant", floor_plant},
    {"chart", chart},
    {"notice-board", notice_board},
    {"poster", poster},
    {"picture", picture},
    {"clock", wall_clock},
});

}  // namespace

void add_prop(Kit& kit, const FixtureKind& kind, const std::string& label) {
  const auto group = kit.group();
  if (const auto* prop = std::ranges::find(kProps, kind.name, &Prop::kind); prop != kProps.end()) {
    prop->build(kit);
  } else if (kind.name == "sign") {
    hanging_sign(kit, label);
  } else if (kind.name == "exhibit") {
    exhibit(kit, label);
  } else {
    for (const auto& [low, high] : kind.solids)
      kit.box((low + high) / 2.f, high - low, 0.015, kit.palette().grey);
  }
}

}  // namespace wardsim::interior
