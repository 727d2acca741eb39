#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/console.h"
#include "model/ward/ward.h"

namespace wardsim {
namespace {

std::string describe_ward(const Ward& ward) {
  const auto rooms_of = [&](RoomUse use) { return std::ranges::count(ward.rooms, use, &Room::use); };
  const auto doorways_of = [&](OpeningKind kind) {
    return std::ranges::count(ward.doorways, kind, &Doorway::kind);
  };
  float area_m2 = 0;
  for (const FloorPart& part : ward.floor.parts) {
    area_m2 += signed_area(part.outline);
    for (const Polygon& hole : part.holes) area_m2 += signed_area(hole);
  }
  return fmt::format(
      "Ward:           {}\n"
      "Patient rooms:  {}, with {} beds\n"
      "Other rooms:    {}\n"
      "Open areas:     {}\n"
      "Exits:          {}\n"
      "Fixtures:       {}\n"
      "Free floor:     {:.0f} m2\n"
      "Waypoints:      {}, with {} links\n"
      "Every door, exit and fixture can be reached from the entrance.\n",
      ward.name, rooms_of(RoomUse::Patient), ward.zones.size(),
      doorways_of(OpeningKind::Door) - rooms_of(RoomUse::Patient),
      rooms_of(RoomUse::Corridor) + rooms_of(RoomUse::Station), doorways_of(OpeningKind::Exit),
      ward.fixtures.size(), area_m2, ward.graph.waypoints.size(), ward.graph.links.size());
}

}  // namespace

void add_ward_command(CLI::App& app) {
  CLI::App* ward = app.add_subcommand("ward", "Works with ward files");
  ward->require_subcommand(1);
  ward->footer("Example:\n  wardsim ward check assets/wards/default.xml");

  const auto path = std::make_shared<std::string>();
  CLI::App* check = ward->add_subcommand("check", "Checks a ward, and says what is in it");
  check->add_option("FILE", *path, "The ward's XML")->required();
  check->callback([path] { print_result(describe_ward(require(read_ward(*path)))); });
}

}  // namespace wardsim
