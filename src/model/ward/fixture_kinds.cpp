#include "model/ward/fixture_kinds.h"

#include <fmt/core.h>
#include <glm/vector_relational.hpp>

#include "base/xml.h"

namespace wardsim {
namespace {

FixtureKind read_fixture_kind(const XmlElement& element) {
  element.allow({"name"}, {"solid", "anchor", "stance", "point", "seat"});
  FixtureKind kind{.name = element.text("name")};
  for (const XmlElement& solid : element.children("solid")) {
    solid.allow({"from", "to"});
    kind.solids.push_back({solid.vec3("from"), solid.vec3("to")});
    if (!glm::all(glm::lessThan(kind.solids.back().low, kind.solids.back().high)))
      solid.refuse("each number of 'from' must be less than that of 'to'");
  }
  for (const XmlElement& anchor : element.children("anchor")) {
    anchor.allow({"name", "at"});
    kind.anchors[anchor.text("name")] = anchor.vec3("at");
  }
  for (const XmlElement& stance : element.children("stance")) {
    stance.allow({"name", "x", "z", "turn", "optional"});
    kind.stances.push_back({stance.text("name"),
                            {{stance.number("z"), stance.number("x")}, glm::radians(stance.number("turn"))},
                            stance.flag("optional")});
  }
  if (const std::optional<XmlElement> point = element.child("point")) {
    point->allow({"for", "x", "z", "turn", "height", "popularity", "angle", "near", "far"});
    kind.appeal = read_appeal(*point, {point->number("z", 0), point->number("x", 0)});
  }
  for (const XmlElement& seat : element.children("seat")) {
    seat.allow({"x", "z"});
    kind.seats.push_back({{seat.number("z"), seat.number("x")}});
  }
  return kind;
}

}  // namespace

Polygon footprint_of(const Solid& solid, const Placement& placement) {
  const auto [low, high] = solid;
  Polygon corners{{low.z, low.x}, {high.z, low.x}, {high.z, high.x}, {low.z, high.x}};
  for (Vec2& corner : corners) corner = placement.apply(corner);
  return corners;
}

Result<FixtureKinds> read_fixture_kinds(const std::filesystem::path& path) {
  return attempt([&] {
    const XmlFile file(path, "fixtures", 1);
    file.root().allow({"version"}, {"kind"});
    FixtureKinds kinds;
    for (const XmlElement& element : file.root().children()) {
      if (find_kind(kinds, element.text("name")))
        element.refuse(fmt::format("the kind \"{}\" is declared twice", element.text("name")));
      kinds.add(read_fixture_kind(element));
    }
    return kinds;
  });
}

std::optional<FixtureKindId> find_kind(const FixtureKinds& kinds, std::string_view name) {
  for (const FixtureKindId id : kinds.ids())
    if (kinds[id].name == name) return id;
  return std::nullopt;
}

}  // namespace wardsim
