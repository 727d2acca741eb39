#include "model/import/sketcher.h"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/text.h"
#include "model/import/furniture.h"
#include "model/layout/room_words.h"

namespace wardsim::importing {
namespace {

constexpr float kFloorPerBedM2 = 17;
/// Less than a ward allows its walls to be out by.
constexpr float kAlikeM = 0.008f;

Placement inverse_of(const Placement& frame) {
  return {Placement{{0, 0}, -frame.heading_rad}.apply(-frame.position), -frame.heading_rad};
}

/// Every point that tells one type from another.
Polygon landmarks_of(const SketchedSpace& type) {
  Polygon points = type.outline;
  for (const auto& [kind, span] : type.openings) points.insert(points.end(), {span.a, span.b});
  return points;
}

bool are_alike(const SketchedSpace& a, const SketchedSpace& b) {
  const auto near = [](float within_m) {
    return [=](Vec2 p, Vec2 q) { return glm::distance(p, q) < within_m; };
  };
  const auto place = [](const SketchedFixture& fixture) { return fixture.placement.position; };
  return a.use == b.use && std::ranges::equal(landmarks_of(a), landmarks_of(b), near(kAlikeM)) &&
         std::ranges::equal(a.fixtures, b.fixtures, near(0.11f), place, place) &&
         std::ranges::equal(a.fixtures, b.fixtures, {}, &SketchedFixture::kind, &SketchedFixture::kind);
}

class Sketcher {
 public:
  Sketcher(const Plan& plan, const Shell& shell, Notes& notes)
      : plan_(&plan),
        shell_(&shell),
        notes_(&notes),
        kinds_(require(read_fixture_kinds(shipped_path("assets/fixtures.xml")))),
        corridor_(kinds_, shell.open_floor) {}

  WardSketch sketch() && {
    for (const SketchedOpening& opening : shell_->openings) corridor_.take_wall(opening.span);
    const std::vector<std::string> names = name_rooms();
    // Stations first, so that nothing is hung behind their furniture.
    for (Polygon& outline : split_into_areas(shell_->stations, shell_->openings))
      add_station(std::move(outline));
    for (std::size_t i = 0; i < shell_->rooms.size(); ++i) add_room(shell_->rooms[i], names[i]);
    for (Polygon& outline : split_into_areas(without(shell_->open_floor, shell_->stations), shell_->openings))
      sketch_.areas.push_back({.name = namer_.claim("Corridor"), .outline = std::move(outline)});
    for (const SketchedOpening& opening : shell_->openings)
      if (opening.kind != OpeningKind::Door) add_opening(opening);
    add_entrance();
    return std::move(sketch_);
  }

 private:
  void note(int line, std::string message) const {
    notes_->push_back({plan_->file, line, std::move(message)});
  }

  std::vector<std::string> name_rooms() {
    std::vector<std::string> names;
    for (const ShellRoom& room : shell_->rooms) {
      const std::string& label = room.space->name;
      names.push_back(label.empty() ? "" : namer_.claim(label));
      if (names.back() != label && room.space->use.value_or(RoomUse::Patient) == RoomUse::Patient)
        note(room.space->line, fmt::format("{} is renamed {}, as another has its name", room.space->title,
                                           cited(names.back())));
    }
    int number = 0;
    for (std::string& name : names)
      if (name.empty()) name = namer_.claim(fmt::format("Room {}", ++number));
    return names;
  }

  Furnisher furnisher_of(const SketchedSpace& type) const {
    Furnisher room(kinds_, {type.outline});
    for (const auto& [kind, span] : type.openings)
      if (kind == OpeningKind::Door)
        room.add_way_in(span, 0.85f);
      else
        room.take_wall(span);
    return room;
  }

  /// False, with nothing changed, if it cannot be a patient's room.
  bool make_bedroom(const ShellRoom& room, const Placement& to_own, SketchedSpace& type,
                    std::vector<std::string>& lacking) {
    const std::optional<std::size_t> said = beds_from_words(room.space->words);
    const auto roomy =
        static_cast<std::size_t>(std::clamp(signed_area(type.outline) / kFloorPerBedM2, 1.f, 6.f));
    Furnisher inside = furnisher_of(type);
    const Vec2 through = -left_of(room.door.direction()) * kWallThicknessM;
    const std::size_t hung = corridor_.fixtures().size();
    const bool has_bed = furnish_bedroom(inside, type.openings.front().span, said.value_or(roomy), lacking);
    if (!has_bed || !hang_by_door(corridor_, {room.door.b + through, room.door.a + through})) {
      note(room.space->line, fmt::format("{} becomes a store: {}", room.space->title,
                                         has_bed ? "the corridor has no wall for its chart and dispenser"
                                                 : "a bed needs about 2.3 by 2.95 m, clear of the door"));
      lacking.clear();
      return false;
    }
    if (!said) std::erase_if(lacking, [](const std::string& thing) { return thing.starts_with("bed "); });
    type.fixtures = inside.fixtures();
    for (const SketchedFixture& outside : std::span(corridor_.fixtures()).subspan(hung))
      type.fixtures.push_back({outside.kind, to_own.apply(outside.placement)});
    return true;
  }

  void add_room(const ShellRoom& room, const std::string& name) {
    const Placement frame{room.outline[0], heading_of(edge_of(room.outline, 0).direction())};
    const Placement to_own = inverse_of(frame);
    const auto own = [&](const Segment& span) { return Segment{to_own.apply(span.a), to_own.apply(span.b)}; };
    SketchedSpace type{.use = room.space->use.value_or(RoomUse::Patient),
                       .openings = {{OpeningKind::Door, own(room.door)}}};
    for (const Vec2 corner : room.outline) type.outline.push_back(to_own.apply(corner));
    for (const Segment& window : room.windows) type.openings.push_back({OpeningKind::Window, own(window)});

    std::vector<std::string> lacking;
    if (type.use == RoomUse::Patient && !make_bedroom(room, to_own, type, lacking))
      type.use = RoomUse::Utility;
    if (type.use != RoomUse::Patient) {
      Furnisher inside = furnisher_of(type);
      furnish_for(type.use, inside, type.openings.front().span, lacking);
      type.fixtures = inside.fixtures();
    }
    note_lacking(room.space->line, room.space->title, lacking);
    const bool shows_words = type.use != RoomUse::Patient && room.space->use && room.space->words != name;
    sketch_.rooms.push_back({name, shows_words ? room.space->words : "", type_like(std::move(type)), frame});
  }

  void note_lacking(int line, const std::string& title, std::vector<std::string> lacking) const {
    std::ranges::sort(lacking);
    lacking.erase(std::ranges::unique(lacking).begin(), lacking.end());
    if (!lacking.empty()) note(line, fmt::format("{} has no room for: {}", title, fmt::join(lacking, ", ")));
  }

  std::string type_like(SketchedSpace type) {
    const auto known = std::ranges::find_if(
        sketch_.types, [&](const SketchedSpace& other) { return are_alike(type, other); });
    if (known != sketch_.types.end()) return known->name;
    type.name = fmt::format("{}-{}", kRoomUseNames[static_cast<std::size_t>(type.use)],
                            std::ranges::count(sketch_.types, type.use, &SketchedSpace::use) + 1);
    return sketch_.types.emplace_back(std::move(type)).name;
  }

  void add_station(Polygon outline) {
    Furnisher station(kinds_, {outline});
    std::optional<Segment> widest_join;
    for (const Segment& edge : edges_of({outline})) {
      if (edge.length() < 0.7f || distance_to_edge(shell_->open_floor, edge.middle()) < 0.05f) continue;
      station.add_way_in(edge, 0.2f);
      if (!widest_join || edge.length() > widest_join->length()) widest_join = edge;
    }
    for (const auto& [kind, span] : shell_->openings) {
      if (distance_to_edge({outline}, span.middle()) > 0.05f) continue;
      if (kind == OpeningKind::Window)
        station.take_wall(span);
      else
        station.add_way_in({span.a - span.direction() * 1.1f, span.b + span.direction() * 1.1f}, 1.1f);
    }
    std::vector<std::string> lacking;
    furnish_for(RoomUse::Station, station, widest_join.value_or(edge_of(outline, 0)), lacking);
    note_lacking(0, fmt::format("the station at {}", plan_->where(roomiest_point({outline}))), lacking);
    for (const SketchedFixture& fixture : station.fixtures())
      corridor_.add({{fixture.kind, fixture.placement, fixture.kind == "counter" ? 0 : 1.4f}});
    sketch_.areas.push_back({.name = namer_.claim("Nurses' station"),
                             .use = RoomUse::Station,
                             .outline = std::move(outline),
                             .fixtures = station.fixtures()});
  }

  SketchedSpace* area_at(Vec2 point) {
    const auto found = std::ranges::find_if(
        sketch_.areas, [&](const SketchedSpace& area) { return contains(area.outline, point); });
    return found == sketch_.areas.end() ? nullptr : &*found;
  }

  void add_opening(const SketchedOpening& opening) {
    for (SketchedSpace& area : sketch_.areas)
      for (const Segment& edge : edges_of({area.outline}))
        if (distance_to(edge, opening.span.middle()) < 0.02f &&
            glm::dot(edge.direction(), opening.span.direction()) > 0.9f) {
          const Segment span = fitted_on(edge, opening.span.middle(), opening.span.length());
          if (span.length() >= (opening.kind == OpeningKind::Exit ? 0.81f : 0.31f))
            area.openings.push_back({opening.kind, span});
          return;
        }
  }

  /// Inside the first exit, or else where there is most room.
  Placement entrance() const {
    for (const auto& [kind, span] : shell_->openings)
      for (const float inside_m : {1.2f, 0.8f, 0.45f}) {
        const Vec2 inward = left_of(span.direction());
        if (kind == OpeningKind::Exit && corridor_.clearance_m(span.middle() + inward * inside_m) > 0.35f)
          return {span.middle() + inward * inside_m, heading_of(inward)};
      }
    const Rings corridors = without(shell_->open_floor, shell_->stations);
    const Vec2 middle = roomiest_point(corridors.empty() ? shell_->open_floor : corridors);
    note(0, fmt::format("it has no exit, so people come and go at {}", plan_->where(middle)));
    return {middle, 0};
  }

  void add_entrance() {
    sketch_.entrance = entrance();
    const std::size_t hung = corridor_.fixtures().size();
    furnish_entrance(corridor_, sketch_.entrance.position);
    for (const SketchedFixture& fixture : std::span(corridor_.fixtures()).subspan(hung))
      if (SketchedSpace* area = area_at(fixture.placement.apply(Vec2(0.03, 0))))
        area->fixtures.push_back(fixture);
  }

  const Plan* plan_;
  const Shell* shell_;
  Notes* notes_;
  FixtureKinds kinds_;
  Furnisher corridor_;  ///< Of all the open floor.
  RoomNamer namer_;
  WardSketch sketch_;
};

}  // namespace

WardSketch sketch_ward(const Plan& plan, const Shell& shell, Notes& notes) {
  return Sketcher(plan, shell, notes).sketch();
}

}  // namespace wardsim::importing
