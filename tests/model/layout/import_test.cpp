#include <algorithm>

#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/random.h"
#include "model/import/importer.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

Result<ImportedWard> imported(const std::string& text, const char* name, const ImportOptions& options = {}) {
  return import_ward(Scratch().write(name, text), options);
}

std::string notes_of(const ImportedWard& result) {
  std::string text;
  for (const Diagnostic& note : result.notes) text += fmt::format("{}: {}\n", note.line, note.message);
  return text;
}

const Room& room_named(const Ward& ward, const std::string& name) {
  const auto found = std::ranges::find(ward.rooms, name, &Room::name);
  REQUIRE(found != ward.rooms.end());
  return *found;
}

long count_in(const Ward& ward, const Room& room, std::string_view kind) {
  return std::ranges::count_if(ward.fixtures, [&](const Fixture& fixture) {
    return &ward.rooms[fixture.room] == &room && ward.kinds[fixture.kind].name == kind;
  });
}

/// A table of WKT, drawn in a frame.
struct PlanTable {
  void add(const char* layer, const Polygon& points, const std::string& label = {}) {
    std::vector<std::string> corners;
    for (const Vec2 point : points)
      corners.push_back(fmt::format("{:.4f} {:.4f}", frame.apply(point).x, frame.apply(point).y));
    const char* form = points.size() > 2   ? "POLYGON (({}))"
                       : points.size() > 1 ? "LINESTRING ({})"
                                           : "POINT ({})";
    text += fmt::format("\"{}\",{},{}\n", fmt::format(fmt::runtime(form), fmt::join(corners, ", ")), layer,
                        label);
  }
  void add_box(Vec2 low, Vec2 high, const std::string& label) {
    add("rooms", {low, {high.x, low.y}, high, {low.x, high.y}}, label);
  }

  Placement frame;
  std::string text = "WKT,layer,label\n";
};

/// DXF groups from "code value|code value".
std::string dxf_groups(std::string_view groups) {
  std::string text;
  bool in_value = false;
  for (const char c : groups) {
    const bool ends = c == '|' || (c == ' ' && !in_value);
    text += ends ? '\n' : c;
    in_value = ends ? c == ' ' : in_value;
  }
  return text + '\n';
}

std::string dxf_box(const char* layer, Vec2 low, Vec2 high) {
  return dxf_groups(fmt::format("0 LWPOLYLINE|8 {}|90 4|70 1|10 {}|20 {}|10 {}|20 {}|10 {}|20 {}|10 {}|20 {}",
                                layer, low.x, low.y, high.x, low.y, high.x, high.y, low.x, high.y));
}

std::string dxf_of(const std::string& entities, const std::string& before = {}) {
  return before + dxf_groups("0 SECTION|2 ENTITIES") + entities + dxf_groups("0 ENDSEC|0 EOF");
}

/// A corridor, and one room with a door from x = 0.4 to 1.8, on layers whose names do not tell.
std::string unnamed_layers(float unit = 1) {
  return dxf_box("L1", Vec2(0, -3) * unit, Vec2(10, 0) * unit) +
         dxf_box("L1", Vec2(0, 0.2) * unit, Vec2(4.5, 5) * unit) +
         dxf_groups(fmt::format("0 LINE|8 L2|10 {}|20 0|11 {}|21 0", 0.4 * unit, 1.8 * unit));
}

ImportOptions named_layers() { return {.layers = {{{"l1"}, {}, {"L2"}, {}, {}, {}}}}; }

TEST_CASE("the example plan gives its rooms by name, furnished, with like rooms sharing a type") {
  const ImportedWard result = require(import_ward(shipped_path("docs/examples/angled-ward.dxf")));
  const Ward& ward = result.ward;
  CHECK_THAT(notes_of(result), !Catch::Contains("left out") && !Catch::Contains("walled up"));
  for (int number = 201; number <= 210; ++number) {
    CAPTURE(number);
    const Room& room = room_named(ward, std::to_string(number));
    CHECK(room.zones.size() == (number == 208 ? 4 : 1));
    CHECK(count_in(ward, room, "sink") == 1);
    CHECK(ward.doorways[*room.door].span.length() == Approx(1.4).margin(0.02));
  }
  CHECK(heading_of(ward.doorways[*room_named(ward, "209").door].inward()) ==
        Approx(glm::radians(125.f)).margin(0.002));
  CHECK(room_named(ward, "202").type == room_named(ward, "203").type);
  CHECK(room_named(ward, "Day room").use == RoomUse::Lounge);
  CHECK(count_in(ward, room_named(ward, "Nurses' station"), "counter") == 1);
  const auto counter = std::ranges::find(ward.fixtures, *find_kind(ward.kinds, "counter"), &Fixture::kind);
  CHECK(counter->placement.heading_rad == Approx(-kPi / 2).margin(0.01));  // It faces the corridor.
  CHECK(count_in(ward, room_named(ward, "208"), "headwall") == 4);
  CHECK(std::ranges::count(ward.doorways, OpeningKind::Exit, &Doorway::kind) == 2);
}

TEST_CASE(
    "rooms of any shape, at any angle and behind walls of any thickness, all get a bed where they were "
    "drawn") {
  Random random(5);
  for (int trial = 0; trial < 16; ++trial) {
    PlanTable plan{{{random.between(-50, 50), random.between(-50, 50)}, random.between(-kPi, kPi)}};
    const float wall_m = trial % 4 == 0 ? 0 : random.between(0.05, 0.45);
    Polygon doors;
    float x = 0;
    for (int room = 0; room < 3; ++room) {
      const Vec2 size(random.between(3.6, 5.5), random.between(4.6, 6));
      const Vec2 at(x, wall_m);
      Polygon outline{at, at + Vec2(size.x, 0), at + size - Vec2(0, random.between(0, 1))};
      if (random.chance(0.5))
        outline.insert(outline.end(),
                       {at + Vec2(1.5, size.y), at + Vec2(1.5, size.y + 1.5), at + Vec2(0, size.y + 1.5)});
      else
        outline.push_back(at + Vec2(0, size.y));
      if (random.chance(0.5)) std::ranges::reverse(outline);
      plan.add("rooms", outline, fmt::format("R{}", room));
      doors.emplace_back(x + random.between(1, size.x - 1), wall_m / 2);
      plan.add("doors", room == 0 ? Polygon{doors.back()}
                                  : Polygon{doors.back() - Vec2(0.6, 0), doors.back() + Vec2(0.6, 0)});
      x += size.x + wall_m;
    }
    plan.add_box({-1, -2.4}, {x + 1, 0}, "");
    CAPTURE(trial, plan.text);
    const ImportedWard result = require(imported(plan.text, "plan.csv"));
    CAPTURE(notes_of(result));
    for (int room = 0; room < 3; ++room) {
      const Room& made = room_named(result.ward, fmt::format("R{}", room));
      CHECK(made.use == RoomUse::Patient);
      CHECK(glm::distance(result.ward.doorways[*made.door].span.middle(), plan.frame.apply(doors[room])) <
            0.2f);
    }
  }
}

TEST_CASE("whatever is left out or changed is said, with its line") {
  PlanTable plan;
  plan.add_box({0, -2.5}, {16, 0}, "Corridor");
  plan.add_box({0, 0.2}, {4.5, 5}, "1");
  plan.add_box({0, 5.2}, {2, 7}, "Shower");
  plan.add_box({4.7, 0.2}, {6.7, 2.4}, "2");
  plan.add_box({7, 0.2}, {11, 5}, "3");
  plan.add("rooms", {{12, 1}, {15, 4}, {15, 1}, {12, 4}});
  for (const Vec2 door : {Vec2(1.2, 0.1), Vec2(1, 5.1), Vec2(5.7, 0.1), Vec2(9, 2.5)})
    plan.add("doors", {door});
  plan.add("labels", {{14, 6}}, "Garden");
  const ImportedWard result = require(imported(plan.text, "plan.csv"));
  const std::string notes = notes_of(result);
  for (const char* said :
       {"4: left out: \"Shower\" at (1, 6.1) has no door onto a corridor",
        "5: \"2\" at (5.7, 1.3) becomes a store", "6: left out: \"3\" at (9, 2.6) has no door",
        "7: left out: the figure from (12, 1) crosses itself", "that at (1, 5",
        "11: left out: the door at (9, 2.5)", "12: the label \"Garden\"", "it has no exit"})
    CHECK_THAT(notes, Catch::Contains(said));
  CHECK(result.ward.zones.size() == 1);
}

TEST_CASE("a corridor that goes round a core is cut into areas that still join") {
  PlanTable plan;
  plan.text +=
      "\"POLYGON ((0 0, 14 0, 14 12, 0 12, 0 0), (2.5 2.5, 11.5 2.5, 11.5 9.5, 2.5 9.5, 2.5 "
      "2.5))\",corridors,\n";
  plan.add_box({2.7, 2.7}, {7, 9.3}, "1");
  plan.add_box({7.2, 2.7}, {11.3, 9.3}, "2");
  plan.add("doors", {{3.8, 2.6}});
  plan.add("doors", {{10, 9.4}});
  const Ward ward = require(imported(plan.text, "plan.csv")).ward;
  CHECK(ward.zones.size() == 2);
  CHECK(std::ranges::count(ward.doorways, OpeningKind::Join, &Doorway::kind) == 2);
}

TEST_CASE("rooms are found between walls that have gaps for doors") {
  // Three rooms of 4 by 5 m along a corridor, with single lines for walls.
  std::string walls = dxf_box("A-WALL", {0, -2.5}, {12, 5});
  for (const int x : {0, 4, 8})
    walls +=
        dxf_groups(fmt::format("0 LINE|8 A-WALL|10 {0}|20 0|11 {0}|21 5|0 LINE|8 A-WALL|10 {1}|20 0|11 "
                               "{2}|21 0|0 TEXT|8 Text|10 {1}|20 2|1 W{0}",
                               x, x + 1.6, x + 4.3));
  const Ward ward = require(imported(dxf_of(walls), "plan.dxf")).ward;
  CHECK(ward.zones.size() == 3);
  CHECK(ward.doorways[*room_named(ward, "W4").door].span.middle().x == Approx(4.95).margin(0.05));
}

TEST_CASE("layers that are not known are listed, and can be named") {
  const std::string text = dxf_of(unnamed_layers());
  CHECK_THAT(imported(text, "plan.dxf").error().message,
             Catch::Contains("\"L1\": 2 outlines\n  \"L2\": 1 line") && Catch::Contains("--rooms"));
  CHECK_THAT(imported(text, "plan.dxf", {.layers = {{{"L1"}}}}).error().message,
             Catch::Contains("hold the doors"));
  CHECK_THAT(imported(text, "plan.dxf", {.layers = {{{"L9"}}}}).error().message,
             Catch::Contains("--rooms names the layer \"L9\""));
  CHECK(require(imported(text, "plan.dxf", named_layers())).ward.zones.size() == 1);
}

TEST_CASE(
    "the unit comes from the user, the file or the plan's size, and one that cannot be right is refused") {
  const auto header = [](int unit) {
    return dxf_groups(fmt::format("0 SECTION|2 HEADER|9 $INSUNITS|70 {}|0 ENDSEC", unit));
  };
  const auto room_m2 = [](const std::string& text, std::optional<double> unit_m = {}) {
    ImportOptions options = named_layers();
    options.unit_m = unit_m;
    return signed_area(room_named(require(imported(text, "plan.dxf", options)).ward, "Room 1").outline);
  };
  CHECK(room_m2(dxf_of(unnamed_layers(1000))) == Approx(4.5 * 4.8).margin(0.02));
  CHECK(room_m2(dxf_of(unnamed_layers(1 / 0.3048f), header(2))) == Approx(4.5 * 4.8).margin(0.02));
  CHECK(room_m2(dxf_of(unnamed_layers(), header(4)), 1) == Approx(4.5 * 4.8).margin(0.02));
  CHECK_THAT(imported(dxf_of(unnamed_layers(), header(4)), "plan.dxf", named_layers()).error().message,
             Catch::Contains("--units"));
}

TEST_CASE("a label loses its formatting and its floor area, and keeps its letters") {
  const std::string label =
      dxf_groups(R"(0 MTEXT|8 Labels|10 2|20 3|1 {\fArial;Salle \U+00C9-12 <a>}\P21.6 m2)");
  const Ward ward = require(imported(dxf_of(unnamed_layers() + label), "plan.dxf", named_layers())).ward;
  CHECK(room_named(ward, "Salle É-12 <a>").use == RoomUse::Patient);
}

TEST_CASE("a floor area with a raised 2 is not taken for a room's number") {
  const std::string label = dxf_groups(R"(0 MTEXT|8 Labels|10 2|20 3|1 Oak\P21.6 m{\H0.7x;\S2^ ;})");
  const Ward ward = require(imported(dxf_of(unnamed_layers() + label), "plan.dxf", named_layers())).ward;
  CHECK(std::ranges::count(ward.rooms, "Oak", &Room::name) == 1);
}

TEST_CASE("a file that is no plan is refused with the cause") {
  const std::string loop = dxf_groups("0 SECTION|2 BLOCKS|0 BLOCK|2 B|0 INSERT|2 B|0 ENDBLK|0 ENDSEC");
  const auto [text, name, line, cause] = GENERATE_REF(table<std::string, const char*, int, std::string>({
      {"", "plan.dxf", 0, "empty"},
      {"AC1027", "plan.dwg", 0, "ASCII DXF"},
      {dxf_groups("0 SECTION|2 ENTITIES|0 LINE"), "plan.dxf", 6, "cut short"},
      {dxf_of(dxf_groups("0 LINE|10 wide")), "plan.dxf", 8, "expected a number"},
      {dxf_of(dxf_groups("0 INSERT|2 B"), loop), "plan.dxf", 9, "inside itself"},
      {"POLYGON ((0 0,\n9 0, 9 x))", "plan.wkt", 2, "coordinate"},
      {"wkt,layer\nPOINT (1 1),doors\nCIRCLE (1 1),rooms\n", "plan.csv", 3, "expected POLYGON"},
  }));
  CAPTURE(text);
  const Result<ImportedWard> result = imported(text, name);
  REQUIRE_FALSE(result);
  CHECK_THAT(result.error().message, Catch::Contains(cause));
  CHECK(result.error().line == line);
}

TEST_CASE("a plan with lines damaged at random gives a ward that can be read, or a refusal") {
  const std::string whole = require(read_file(shipped_path("docs/examples/angled-ward.dxf")));
  Random random(11);
  int wards = 0;
  for (int trial = 0; trial < 20; ++trial) {
    std::string text = whole;
    for (int change = 0; change < 3; ++change) {
      const std::size_t at =
          text.find(random.chance(0.5) ? "\n10\n" : "\n20\n", random.below(text.size() - 200));
      if (at != std::string::npos) text[at + 4] = "0123-e"[random.below(6)];
    }
    const Result<ImportedWard> result = imported(text, "plan.dxf");
    CAPTURE(trial);
    if (result) CHECK(read_ward_text(result->xml, "imported"));
    wards += result ? 1 : 0;
  }
  CHECK(wards >= 8);
}

}  // namespace
}  // namespace wardsim
