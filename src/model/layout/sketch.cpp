#include "model/layout/sketch.h"

#include <fmt/core.h>

#include "base/csv.h"
#include "base/markup.h"
#include "base/text.h"

namespace wardsim {
namespace {

std::string point_text(Vec2 point) { return csv_number(point.x) + ' ' + csv_number(point.y); }

std::string placement_text(const Placement& placement) {
  return fmt::format(R"(at="{}" turn="{}")", point_text(placement.position),
                     csv_number(glm::degrees(wrap_angle(placement.heading_rad))));
}

std::string label_text(const std::string& label) {
  return label.empty() ? "" : fmt::format(R"( label="{}")", markup_text(label));
}

std::string space_xml(const SketchedSpace& space, std::string_view element, std::string_view key) {
  constexpr std::array kOpeningElements{"door", "exit", "window"};
  std::string outline;
  for (const Vec2 corner : space.outline) outline += (outline.empty() ? "" : ", ") + point_text(corner);
  std::string xml =
      fmt::format("  <{} {}=\"{}\" use=\"{}\" outline=\"{}\">\n", element, key, markup_text(space.name),
                  kRoomUseNames[static_cast<std::size_t>(space.use)], outline);
  for (const auto& [kind, span] : space.openings)
    xml +=
        fmt::format("    <{} at=\"{}\" width=\"{}\"/>\n", kOpeningElements.at(static_cast<std::size_t>(kind)),
                    point_text(span.middle()), csv_number(span.length(), 2));
  for (const auto& [kind, placement, label] : space.fixtures)
    xml +=
        fmt::format("    <fixture kind=\"{}\" {}{}/>\n", kind, placement_text(placement), label_text(label));
  for (const Stance& spot : space.spots)
    xml += fmt::format("    <spot stance=\"{}\" {}/>\n", spot.name, placement_text(spot.placement));
  for (const Vec2 waypoint : space.waypoints)
    xml += fmt::format("    <waypoint at=\"{}\"/>\n", point_text(waypoint));
  return xml + fmt::format("  </{}>\n", element);
}

}  // namespace

std::string ward_xml(const WardSketch& sketch) {
  std::string xml =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<ward version=\"1\" name=\"{}\">\n",
                  markup_text(sketch.name));
  if (!sketch.borrowed_types.empty()) xml += fmt::format("  {}\n", sketch.borrowed_types);
  for (const SketchedSpace& type : sketch.types) xml += space_xml(type, "room-type", "id");
  xml += '\n';
  for (const SketchedSpace& area : sketch.areas) xml += space_xml(area, "area", "name");
  xml += '\n';
  for (const SketchedRoom& room : sketch.rooms)
    xml += fmt::format("  <room name=\"{}\"{} type=\"{}\" {}/>\n", markup_text(room.name),
                       label_text(room.label), markup_text(room.type), placement_text(room.placement));
  return xml + fmt::format("\n  <entrance {}/>\n</ward>\n", placement_text(sketch.entrance));
}

std::string RoomNamer::claim(const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; !taken_.insert(folded(name)).second; ++number)
    name = fmt::format("{} ({})", wanted, number);
  return name;
}

}  // namespace wardsim
