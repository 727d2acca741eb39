#include "drills.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

float depth_in(const Polygon& outline, Vec2 point) {
  float nearest_m = 1e9f;
  for (std::size_t i = 0; i < outline.size(); ++i)
    nearest_m = std::min(nearest_m, distance_to(edge_of(outline, i), point));
  return contains(outline, point) ? nearest_m : -nearest_m;
}

bool crosses(const Polygon& outline, const Segment& line) {
  for (std::size_t i = 0; i < outline.size(); ++i)
    if (intersection(edge_of(outline, i), line)) return true;
  return false;
}

bool meet(const Polygon& first, const Polygon& second) {
  if (glm::distance(first[0], second[0]) > 6) return false;
  for (std::size_t i = 0; i < second.size(); ++i)
    if (crosses(first, edge_of(second, i))) return true;
  return contains(first, second[0]) || contains(second, first[0]);
}

/// A ward has a wall across the outside of each exit, which a drill has not.
bool is_across_exit(const Ward& ward, const Segment& wall) {
  return std::ranges::any_of(ward.doorways, [&](const Doorway& way) {
    return way.kind == OpeningKind::Exit && glm::distance(way.span.middle(), wall.middle()) < kWallThicknessM;
  });
}

bool strikes_ward(const Ward& ward, const Polygon& outline) {
  const auto is_struck = [&](const Fixture& fixture) {
    const FixtureKind& kind = ward.kinds[fixture.kind];
    return !kind.solids.empty() && glm::distance(fixture.placement.position, outline[0]) < 5 &&
           !is_wheeled_away(kind) && meet(outline, footprint_of(kind.solids[0], fixture.placement));
  };
  return std::ranges::any_of(ward.fixtures, is_struck) ||
         std::ranges::any_of(ward.walls, [&](const Segment& wall) {
           return distance_to(wall, outline[0]) < 3 && crosses(outline, wall) && !is_across_exit(ward, wall);
         });
}

Polygon outline_of(const Ward& ward, const WardItem& item) {
  const FixtureKind& kind =
      ward.kinds[*find_kind(ward.kinds, item.kind == ItemKind::Bed ? "bed" : "wheelchair")];
  return footprint_of(kind.solids[0], item.placement);
}

void add_wheels(Faults& faults, const Ward& ward, const DrillSnapshot& before, const DrillSnapshot& now) {
  for (const WardItem& item : now.scene.items) {
    const auto is_same = [&](const WardItem& old) {
      return old.placement.position == item.placement.position;
    };
    if (item.kind == ItemKind::ThrownBlanket || std::ranges::any_of(before.scene.items, is_same)) continue;
    const Polygon outline = outline_of(ward, item);
    const auto is_struck = [&](const WardItem& other) {
      return &other != &item && other.kind != ItemKind::ThrownBlanket &&
             meet(outline, outline_of(ward, other));
    };
    faults.wheels_in_walls +=
        static_cast<int>(strikes_ward(ward, outline) || std::ranges::any_of(now.scene.items, is_struck));
    for (const Figure& figure : now.scene.figures)
      if (figure.motion.posture == Posture::Standing)
        faults.overlap_m =
            std::max(faults.overlap_m, depth_in(outline, figure.motion.placement.position) + kBodyRadiusM);
  }
}

}  // namespace

void Faults::add(const DrillStage& stage, const DrillSnapshot& before, const DrillSnapshot& now) {
  const Ward& ward = stage.ward();
  std::vector<Vec2> standing;
  for (const Figure& figure : now.scene.figures) {
    const Vec2 place = figure.motion.placement.position;
    const Figure* was = before.scene.find(figure.id);
    if (was && was->motion.posture == figure.motion.posture)
      step_m = std::max(step_m, glm::distance(was->motion.placement.position, place));
    if (figure.motion.posture != Posture::Standing) continue;
    for (const Vec2 other : standing)
      overlap_m = std::max(overlap_m, 2 * kBodyRadiusM - glm::distance(other, place));
    standing.push_back(place);
    const Walls& walls =
        now.people[figure.id].bearing == Bearing::Pushing ? *stage.wheeling_walls : stage.walls;
    in_wall_m = std::max(in_wall_m,
                         walls.on_floor(place) ? kBodyRadiusM - walls.clearance_m(place, kBodyRadiusM) : 1);
    for (const DoorwayId door : now.closed)
      in_wall_m = std::max(in_wall_m, kBodyRadiusM - distance_to(ward.doorways[door].span, place));
  }
  for (const Figure& figure : before.scene.figures) {
    const std::optional<ExitId> exit = now.people[figure.id].exit;
    if (!now.scene.find(figure.id) &&
        (!exit || distance_to(stage.doorway(*exit).span, figure.motion.placement.position) > 2.7f))
      ++vanished;
  }
  add_wheels(*this, ward, before, now);
}

Result<SharedDrill> try_drill(std::string_view elements, std::string_view ward, const DrillOptions& options) {
  const Scratch scratch;
  if (!ward.empty()) scratch.write("ward.xml", fmt::format("<ward version='1' name='Test'>{}</ward>", ward));
  return load_drill(
      scratch.write("drill.xml", fmt::format("<drill version='1' limit='1500'>{}{}</drill>",
                                             ward.empty() ? "" : "<ward file='ward.xml'/>", elements)),
      options);
}

SharedDrill drill_of(std::string_view elements, std::string_view ward) {
  return require(try_drill(elements, ward));
}

SharedDrill hall_drill(std::string_view elements, std::string_view script) {
  return drill_of(fmt::format("{}{}{}<script>{}</script>", kHallDoors, kLoudSensor, elements, script), kHall);
}

SharedDrill shipped_drill(const std::string& name) {
  return require(load_drill(shipped_path("scenarios/drills/" + name + ".xml")));
}

DrillResult play(const SharedDrill& stage, std::uint64_t seed, const RouteCosts& costs) {
  DrillWorld world(stage, seed, costs);
  while (!world.finished()) world.step();
  return world.result();
}

DrillResult audit(const SharedDrill& stage, std::uint64_t seed, const Onlooker& onlooker,
                  const RouteCosts& costs) {
  DrillWorld world(stage, seed, costs);
  Faults faults;
  for (DrillSnapshot before = world.snapshot(); !world.finished();) {
    world.step();
    DrillSnapshot now = world.snapshot();
    faults.add(*stage, before, now);
    if (onlooker) onlooker(now);
    before = std::move(now);
  }
  INFO("seed " << seed);
  CHECK(faults.overlap_m < 0.005f);
  CHECK(faults.in_wall_m < 0.005f);
  CHECK(faults.step_m < 2.4f * kTickSeconds);
  CHECK(faults.wheels_in_walls == 0);
  CHECK(faults.vanished == 0);
  return world.result();
}

std::size_t count_out(const DrillResult& result) {
  return std::ranges::count_if(result.people, [](const Escape& escape) { return escape.out_s.has_value(); });
}

std::size_t count_out_by(const DrillStage& stage, const DrillResult& result, std::string_view exit) {
  return std::ranges::count_if(result.people, [&](const Escape& escape) {
    return escape.exit && stage.drill.exits[*escape.exit].name == exit;
  });
}

}  // namespace wardsim
