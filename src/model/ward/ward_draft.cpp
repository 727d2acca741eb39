#include "model/ward/ward_draft.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/paths.h"
#include "base/text.h"
#include "base/xml.h"
#include "model/ward/prop_kinds.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostRooms = 2000;
constexpr std::size_t kMostCorners = 200;
constexpr float kFarthestM = 1000;
constexpr float kOnEdgeM = 0.05f;

template <class T>
Drafted<T> drafted(const XmlElement& element, T value) {
  return {std::move(value), element.diagnostic({}).line};
}

Vec2 within_site(const XmlElement& element, Vec2 point) {
  if (std::abs(point.x) > kFarthestM || std::abs(point.y) > kFarthestM)
    element.refuse(fmt::format("this is more than {} m from the origin; lengths are in metres", kFarthestM));
  return point;
}

Placement read_placement(const XmlElement& element, const char* position = "at") {
  return {within_site(element, element.vec2(position)), glm::radians(element.number("turn", 0))};
}

bool crosses_itself(const Polygon& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i)
    for (std::size_t j = i + 2; j < ring.size() - (i == 0 ? 1 : 0); ++j)
      if (intersection(edge_of(ring, i), edge_of(ring, j))) return true;
  return false;
}

Polygon read_outline(const XmlElement& element) {
  const std::vector<float> numbers = element.numbers("outline");
  if (numbers.size() % 2 != 0) element.refuse("'outline' needs an x and a y for each corner");
  Polygon outline;
  for (std::size_t i = 0; i < numbers.size(); i += 2)
    outline.push_back(within_site(element, {numbers[i], numbers[i + 1]}));
  outline.erase(std::ranges::unique(outline).begin(), outline.end());
  if (outline.size() > 1 && outline.front() == outline.back()) outline.pop_back();
  if (outline.size() < 3 || outline.size() > kMostCorners)
    element.refuse(fmt::format("'outline' needs from 3 to {} corners", kMostCorners));
  if (crosses_itself(outline)) element.refuse("'outline' crosses itself; list the corners in order");
  if (std::abs(signed_area(outline)) < 0.5f)
    element.refuse("'outline' encloses less than half a square metre");
  if (signed_area(outline) < 0) std::ranges::reverse(outline);
  return outline;
}

Opening read_opening(const XmlElement& element, const Polygon& outline) {
  Opening opening;
  if (element.name() == "window") {
    element.allow({"at", "width", "sill", "head"});
    opening.kind = OpeningKind::Window;
    opening.sill_m = element.number_in("sill", 0.2f, 2, 0.75f);
    opening.head_m = element.number_in("head", opening.sill_m + 0.2f, 2.5f, 2.4f);
  } else {
    element.allow({"at", "width"});
    opening.kind = element.name() == "door" ? OpeningKind::Door : OpeningKind::Exit;
  }
  const Vec2 middle = element.vec2("at");
  const float half = element.number_in("width", opening.kind == OpeningKind::Window ? 0.3f : 0.8f, 20) / 2;
  for (; opening.edge < outline.size(); ++opening.edge) {
    const Segment edge = edge_of(outline, opening.edge);
    if (distance_to(edge, middle) > kOnEdgeM) continue;
    const float along = glm::dot(middle - edge.a, edge.direction());
    opening.from_m = along - half;
    opening.to_m = along + half;
    if (opening.from_m < 0 || opening.to_m > edge.length())
      element.refuse(fmt::format("this {} runs past the end of its wall", element.name()));
    return opening;
  }
  element.refuse(fmt::format("the middle of this {} is not on the outline", element.name()));
}

PointOfInterest read_point(const XmlElement& element) {
  element.allow({"name", "for", "at", "turn", "height", "popularity", "angle", "near", "far"});
  const Appeal appeal = read_appeal(element, within_site(element, element.vec2("at")));
  if (appeal.pastime == Pastime::Bedside || appeal.pastime == Pastime::Sit)
    element.refuse("'for' is look, ask or buy; bedsides and seats come with their fixtures");
  return {element.text("name"), appeal};
}

class DraftReader {
 public:
  DraftReader(WardDraft& draft, const std::optional<std::filesystem::path>& folder) : draft_(&draft) {
    if (folder) props_.emplace(*folder, draft.kinds);
  }

  void read(const XmlElement& root) {
    root.allow({"version", "name"}, {"room-type", "area", "row", "room", "entrance"});
    draft_->name = root.text("name", "Ward");
    for (const XmlElement& element : root.children("room-type")) declare_type(element);
    for (const XmlElement& element : root.children()) {
      if (element.name() == "area") add_area(element);
      if (element.name() == "row") add_row(element);
      if (element.name() == "room") {
        element.allow({"name", "label", "type", "at", "turn"});
        add_room(element, placed_type(element), read_placement(element));
      }
    }
    const std::optional<XmlElement> entrance = root.child("entrance");
    if (!entrance) root.refuse("a ward needs an <entrance>, where the trainee starts");
    entrance->allow({"at", "turn"});
    draft_->entrance = drafted(*entrance, read_placement(*entrance));
  }

 private:
  struct Declared {
    std::vector<XmlElement> lineage;  ///< The types that it extends, then itself.
    std::optional<RoomTypeId> id;
  };

  void declare_type(const XmlElement& element) {
    element.allow({"id", "extends", "use", "outline"},
                  {"door", "window", "fixture", "prop", "spot", "waypoint", "point"});
    Declared type;
    if (element.has("extends")) type.lineage = declared(element, "extends").lineage;
    type.lineage.push_back(element);
    if (!declared_.emplace(element.text("id"), type).second)
      element.refuse(fmt::format("the room type \"{}\" is declared twice", element.text("id")));
  }

  Declared& declared(const XmlElement& user, const char* attribute) {
    const auto found = declared_.find(user.text(attribute));
    if (found == declared_.end())
      user.refuse(fmt::format("no <room-type> above has the id \"{}\"", user.text(attribute)));
    return found->second;
  }

  RoomTypeId placed_type(const XmlElement& room) {
    Declared& type = declared(room, "type");
    if (type.id) return *type.id;
    RoomTypeDraft made = read_type(type.lineage, room.text("type"), RoomUse::Patient);
    const auto doors = std::ranges::count(made.openings, OpeningKind::Door,
                                          [](const Drafted<Opening>& opening) { return opening.value.kind; });
    if (is_open_area(made.use)) type.lineage.back().refuse("a corridor or a station is an <area>");
    if (doors != 1) type.lineage.back().refuse("a room type needs exactly one <door>");
    type.id = draft_->types.add(std::move(made));
    return *type.id;
  }

  RoomTypeDraft read_type(const std::vector<XmlElement>& lineage, std::string name, RoomUse use) {
    RoomTypeDraft type{.name = std::move(name), .use = use};
    for (const XmlElement& element : lineage) {
      type.use = element.choice<RoomUse>("use", kRoomUseNames, type.use);
      if (element.has("outline") || type.outline.empty()) type.outline = read_outline(element);
    }
    for (const XmlElement& element : lineage)
      for (const XmlElement& part : element.children()) read_part(part, type);
    return type;
  }

  void read_part(const XmlElement& part, RoomTypeDraft& type) {
    if (part.name() == "fixture") {
      part.allow({"kind", "at", "turn", "label", "popularity"});
      const std::optional<FixtureKindId> kind = find_kind(draft_->kinds, part.text("kind"));
      if (!kind) part.refuse(fmt::format("assets/fixtures.xml has no kind \"{}\"", part.text("kind")));
      type.furnishings.push_back(
          drafted(part, Furnishing{*kind, read_placement(part), part.text("label", "")}));
      if (part.has("popularity")) type.furnishings.back().value.popularity = read_popularity(part, 0);
    } else if (part.name() == "prop") {
      if (props_)
        type.furnishings.push_back(drafted(part, Furnishing{props_->kind_for(part), read_placement(part)}));
    } else if (part.name() == "point") {
      type.points.push_back(drafted(part, read_point(part)));
    } else if (part.name() == "spot") {
      part.allow({"stance", "at", "turn"});
      type.spots.push_back(drafted(part, Stance{part.text("stance"), read_placement(part)}));
    } else if (part.name() == "waypoint") {
      part.allow({"at", "radius", "two-way"});
      const WaypointKind kind = is_open_area(type.use) ? WaypointKind::Corridor : WaypointKind::Intermediate;
      type.waypoints.push_back(drafted(
          part, Waypoint{part.vec2("at"), part.number_in("radius", 0, 5, 0), part.flag("two-way"), kind}));
    } else {
      type.openings.push_back(drafted(part, read_opening(part, type.outline)));
    }
  }

  void add_area(const XmlElement& element) {
    element.allow({"name", "label", "use", "outline"},
                  {"exit", "window", "fixture", "prop", "spot", "waypoint", "point"});
    RoomTypeDraft type = read_type({element}, element.text("name"), RoomUse::Corridor);
    if (!is_open_area(type.use)) element.refuse("the 'use' of an <area> is corridor or station");
    add_room(element, draft_->types.add(std::move(type)), {});
  }

  void add_row(const XmlElement& row) {
    row.allow({"from", "turn"}, {"room", "gap"});
    const Placement start = read_placement(row, "from");
    float along_m = 0;
    for (const XmlElement& element : row.children()) {
      if (element.name() == "gap") {
        element.allow({"length"});
        along_m += element.number_in("length", 0, kFarthestM);
        continue;
      }
      element.allow({"name", "label", "type"});
      const RoomTypeId type = placed_type(element);
      const Bounds bounds = bounds_of(draft_->types[type].outline);
      add_room(element, type, start.apply(Placement{Vec2(along_m, kWallThicknessM) - bounds.low}));
      along_m += bounds.high.x - bounds.low.x + kWallThicknessM;
    }
  }

  void add_room(const XmlElement& element, RoomTypeId type, const Placement& placement) {
    if (draft_->rooms.size() == kMostRooms)
      element.refuse(fmt::format("a ward holds up to {} rooms", kMostRooms));
    const std::string name = element.text("name");
    if (const auto [found, is_new] = named_.emplace(folded(name), draft_->rooms.size()); !is_new) {
      const RoomDraft& other = draft_->rooms[found->second];
      element.refuse(fmt::format("line {} already has a room called \"{}\"", other.line, other.name));
    }
    const std::string number = name.substr(name.rfind('.') + 1);
    draft_->rooms.add({name, element.text("label", number), type, placement, element.diagnostic({}).line});
  }

  WardDraft* draft_;
  std::optional<PropKinds> props_;
  std::map<std::string, Declared> declared_;
  std::map<std::string, RoomId> named_;  ///< By folded name.
};

}  // namespace

WardDraft read_ward_draft(const XmlElement& root, const std::optional<std::filesystem::path>& folder) {
  WardDraft draft{.file = root.diagnostic({}).file,
                  .kinds = require(read_fixture_kinds(shipped_path("assets/fixtures.xml")))};
  DraftReader(draft, folder).read(root);
  return draft;
}

}  // namespace wardsim
