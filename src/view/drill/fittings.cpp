#include "view/drill/fittings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/common.hpp>

#include "view/drill/drill_colours.h"
#include "view/render/ward/cutaway.h"

namespace wardsim {
namespace {

constexpr Vec3 kWorldEast{1, 0, 0};
constexpr Vec3 kWorldUp{0, 1, 0};
constexpr Vec3 kWorldSouth{0, 0, 1};
constexpr float kFireGrowsS = 15;
constexpr float kCloudSpacingM = 1.5f;
constexpr int kCloudReach = 8;

/// From 0 to 1, and unlike its neighbours'.
float scatter(int index, float salt) {
  return glm::fract(std::sin(index * 12.9898f + salt * 78.233f) * 437.585f);
}

/// Once a second, which is slow enough not to set off a fit.
bool is_flashing(double time_s) { return std::fmod(time_s, 1.0) < 0.6; }

/// The face of the doorway's wall that the eye sees, and the way out of that face.
std::pair<Segment, Vec2> near_face(const Doorway& doorway, const Viewpoint& view) {
  const Vec2 out =
      doorway.inward() * std::copysign(1.f, glm::dot(to_plan(view.eye) - doorway.span.a, doorway.inward()));
  const Vec2 shift = out * (kWallThicknessM / 2);
  return {{doorway.span.a + shift, doorway.span.b + shift}, out};
}

void paint_barred(ScenePainter& painter, const Doorway& doorway) {
  const auto [foot, out] = near_face(doorway, painter.viewpoint());
  const bool is_cut = painter.viewpoint().projection == Projection::Aerial;
  const float height_m = is_cut                              ? kCutawayHeightM
                         : doorway.kind == OpeningKind::Join ? kCeilingHeightM
                                                             : kDoorHeightM;
  painter.panel(foot, 0, height_m, {0x7d2a24}, {0xa8463c});
  painter.panel(foot, 0.05f, 0.3f, {0x9aa5a8}, {0xb9c2c4});
  const Vec2 middle = foot.middle() + out * 0.01f;
  const Vec2 half = foot.direction() * 0.3f;
  const float sign_m = height_m * 0.62f;
  painter.oval(to_world(middle, sign_m), to_world(half * 1.12f, 0), kWorldUp * 0.336f, kPaper, kPaper);
  painter.oval(to_world(middle, sign_m), to_world(half, 0), kWorldUp * 0.3f, kAlarmRed, kAlarmRed);
  painter.panel({middle - half * 0.7f, middle + half * 0.7f}, sign_m - 0.055f, sign_m + 0.055f, kPaper,
                kPaper);
}

/// The baked leaves are shut, so the outdoors is painted over them, and its light spills on the floor.
void paint_open_exit(ScenePainter& painter, const Doorway& exit, bool is_night) {
  const Vec2 in = exit.inward();
  const Segment foot{exit.span.a + in * (kWallThicknessM / 2), exit.span.b + in * (kWallThicknessM / 2)};
  if (painter.viewpoint().projection == Projection::FirstPerson) {
    // The ground, the horizon and the sky. At night a lamp lights the ground.
    using Outdoors = std::array<Colour, 3>;
    const auto [ground, horizon, sky] = is_night ? Outdoors{{{0x8d8a78}, {0x2b3a52}, {0x0d1526}}}
                                                 : Outdoors{{{0xd9dfd8}, {0xeef6ee}, {0xd2ecfb}}};
    painter.panel(foot, 0, 0.9f, ground, horizon);
    painter.panel(foot, 0.9f, kDoorHeightM - 0.03f, horizon, sky);
  }
  painter.quad({to_world(foot.a, 0.02f), to_world(foot.b, 0.02f), to_world(foot.b + in * 1.6f, 0.02f),
                to_world(foot.a + in * 1.6f, 0.02f)},
               kExitBlue.faded(0.75f), kExitBlue.faded(0));
}

void paint_flames(ScenePainter& painter, const Danger& fire, float age_s) {
  constexpr int kTongues = 22;
  const float size = std::lerp(0.4f, 1.f, std::min(age_s / kFireGrowsS, 1.f));
  const float radius_m = std::max(fire.seat_m, 0.7f) * size;
  const float flicker = 0.85f + 0.15f * std::sin(age_s * 7) * std::sin(age_s * 2.3f);
  painter.oval(to_world(fire.position, 0.02f), kWorldEast * (radius_m + 2), kWorldSouth * (radius_m + 2),
               kFlameOrange.faded(0.8f * flicker), kFlameOrange.faded(0));
  painter.glow(to_world(fire.position, size), 2.2f * size, kFlameOrange.faded(0.6f * flicker));
  for (int i = 0; i < kTongues; ++i) {
    // The last are the innermost, the tallest and the hottest.
    const float inner = 1.f * i / kTongues;
    const float life = glm::fract(age_s * (0.9f + 0.6f * scatter(i, 1)) + scatter(i, 2));
    const float strength = std::sin(kPi * life);
    const Vec2 root =
        fire.position + direction_of(kGoldenAngleRad * i) * (radius_m * 0.85f * std::sqrt(1 - inner));
    const Vec2 lean = direction_of(age_s * 3 + 7 * scatter(i, 3)) * 0.22f + (fire.position - root) * 0.3f;
    const float height_m = size * (0.8f + 1.2f * inner) * (0.55f + 0.6f * life);
    painter.tongue(to_world(root, 0.25f * life * life), to_world(root + lean, height_m),
                   0.55f * size + 0.15f * radius_m,
                   Colour{inner > 0.5f ? 0xfff2a8u : 0xffb52eu}.faded(1.6f * strength),
                   Colour{0xee4a0c}.faded(0.4f * strength));
  }
}

void paint_plume(ScenePainter& painter, const Danger& danger, float age_s) {
  constexpr int kPuffs = 7;
  for (int i = 0; i < kPuffs; ++i) {
    const float life = glm::fract(age_s * 0.3f + 1.f * i / kPuffs);
    const float from_m = danger.kind == DangerKind::Fire ? 1.5f : 0.2f;
    const float to_m = danger.kind == DangerKind::Flood ? 0.4f : 2.5f;
    painter.glow(to_world(danger.position + direction_of(kGoldenAngleRad * i) * (0.7f * life),
                          std::lerp(from_m, to_m, life)),
                 0.5f + 0.7f * life,
                 haze_of(danger.kind).faded(0.7f * std::sin(kPi * life) * std::min(age_s / 3, 1.f)));
  }
}

}  // namespace

void paint_doorways(ScenePainter& painter, const Drill& drill, const DrillSnapshot& snapshot) {
  const Ward& ward = drill.ward();
  const bool is_known = std::ranges::any_of(
      snapshot.people, [](const EvacueeState& person) { return person.aware_s.has_value(); });
  for (const DrillExit& exit : drill.exits)
    if (is_known && std::ranges::count(snapshot.closed, exit.doorway) == 0)
      paint_open_exit(painter, ward.doorways[exit.doorway], drill.stage->is_night);
  for (const DoorwayId doorway : snapshot.closed) paint_barred(painter, ward.doorways[doorway]);
}

void paint_sensors(ScenePainter& painter, const Drill& drill, const DrillSnapshot& snapshot, double time_s) {
  for (const SensorId id : drill.sensors.ids()) {
    const SensorState& state = snapshot.sensors[id];
    const auto below_ceiling = [&](float drop_m) {
      return to_world(drill.sensors[id].position, kCeilingHeightM - drop_m);
    };
    // Discs in a stack pass for a puck.
    for (int slice = 0; slice < 4; ++slice) {
      const float radius_m = 0.13f - 0.008f * slice;
      painter.oval(below_ceiling(0.02f + 0.015f * slice), kWorldEast * radius_m, kWorldSouth * radius_m,
                   kPaper, slice < 3 ? Colour{0x8d999c} : kMist);
    }
    const Colour lamp = state.alarm ? kAlarmRed : state.stale ? kSignal : kRouteGreen;
    painter.glow(below_ceiling(0.09f), 0.05f, lamp.faded(2));
    if (state.alarm && is_flashing(time_s)) painter.glow(below_ceiling(0.2f), 0.55f, kAlarmRed.faded(0.9f));
  }
}

void paint_dangers(ScenePainter& painter, const Drill& drill, double time_s) {
  for (const Danger& danger : drill.dangers) {
    const auto age_s = static_cast<float>(time_s - danger.start_s);
    if (age_s < 0) continue;
    paint_plume(painter, danger, age_s);
    if (danger.kind == DangerKind::Fire) paint_flames(painter, danger, age_s);
  }
}

void paint_clouds(ScenePainter& painter, const DrillStage& stage, std::span<const float> levels,
                  double time_s) {
  const Viewpoint& view = painter.viewpoint();
  const glm::ivec2 here(glm::round(to_plan(view.eye) / kCloudSpacingM));
  for (int y = here.y - kCloudReach; y <= here.y + kCloudReach; ++y)
    for (int x = here.x - kCloudReach; x <= here.x + kCloudReach; ++x) {
      const Vec2 place = Vec2(x, y) * kCloudSpacingM;
      const float level = levels[stage.grid.at(place)];
      const DangerKind kind = danger_near(stage.drill, place);
      const float phase = 2 * kPi * scatter(x + 57 * y, 0) + 0.5f * static_cast<float>(time_s);
      const Vec3 centre =
          to_world(place + direction_of(phase) * 0.35f, 2.1f - 0.7f * level + 0.2f * std::sin(1.3f * phase));
      const float ahead_m = glm::dot(centre - view.eye, view.direction);
      // A near one would cost the whole picture's pixels, and a far one must not pop in.
      const float shown =
          std::min({ahead_m - 2, kCloudReach * kCloudSpacingM - 1 - glm::distance(centre, view.eye), 1.f});
      if (level > 0.08f && shown > 0 && kind != DangerKind::Flood)
        painter.glow(centre, 1.1f, haze_of(kind).faded(0.6f * level * shown));
    }
}

}  // namespace wardsim
