#include "view/render/framing.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <set>
#include <utility>
#include <vector>

#include "model/floor/walls.h"
#include "model/motion/animator.h"
#include "training/body/obstacles.h"

namespace wardsim {
namespace {

constexpr float kEyeFovRad = glm::radians(54.f);
constexpr float kWidestFovRad = glm::radians(80.f);
/// A very wide window gets no more than this across.
constexpr float kWidestSpanRad = glm::radians(100.f);
constexpr float kCameraHeightM = 1.62f;
constexpr float kCameraClearanceM = 0.2f;
constexpr float kShoulderRadiusM = 0.3f;

/// The points that a picture must show, and who may stand between them and the camera.
struct Subject {
  std::vector<Vec3> outline;
  std::vector<Vec3> details;  ///< They must not be hidden, either.
  const Figure* figure = nullptr;
};

/// Aims at the middle of the points, with a lens just wide enough for them all.
Viewpoint fitted_view(Vec3 eye, std::span<const Vec3> points, PixelSize pixels) {
  Vec3 centre{0};
  for (const Vec3 point : points) centre += point / static_cast<float>(points.size());
  Viewpoint view = eye_view(eye, glm::normalize(centre - eye + Vec3(1e-3f, 0, 0)), pixels);
  Bounds box;
  for (int round = 0; round < 3; ++round) {
    view.direction = glm::normalize(view.direction + view.right() * (box.low.x + box.high.x) / 2.f +
                                    view.up() * (box.low.y + box.high.y) / 2.f);
    Polygon seen;
    for (const Vec3 point : points)
      seen.push_back(Vec2(glm::dot(point - eye, view.right()), glm::dot(point - eye, view.up())) /
                     std::max(glm::dot(point - eye, view.direction), 0.3f));
    box = bounds_of(seen);
  }
  const Vec2 reach = glm::max(-box.low, box.high);
  view.fov_y_rad = 2 * std::atan(1.15f * std::max(reach.y, reach.x / view.aspect));
  return view;
}

/// How much is in the way: 1 for each detail that is hidden, and more for a person at the camera's elbow.
float obstruction(const Obstacles& obstacles, const Snapshot& snapshot, Vec3 eye, const Subject& subject) {
  float total = 0;
  for (const Vec3 detail : subject.details) total += obstacles.is_clear(eye, detail) ? 0 : 2;
  for (const Figure& figure : snapshot.figures) {
    if (figure.motion.posture != Posture::Standing || &figure == subject.figure) continue;
    const Vec2 body = figure.motion.placement.position;
    total += 4 * std::max(1.2f - glm::distance(body, to_plan(eye)), 0.f);
    for (const Vec3 detail : subject.details)
      if (glm::distance(body, to_plan(detail)) > kShoulderRadiusM &&
          distance_to({to_plan(eye), to_plan(detail)}, body) < kShoulderRadiusM)
        ++total;
  }
  return total;
}

bool has_room(const Walls& walls, Vec2 place) {
  return walls.on_floor(place) && walls.clearance_m(place, 1) >= kCameraClearanceM;
}

/// Three-quarter front shows both hands and the face; from behind, the body hides the hands.
float awkwardness(const Placement& body, Vec2 offset) {
  const float aside_rad = std::abs(wrap_angle(heading_of(offset) - body.heading_rad));
  return std::abs(aside_rad - 0.7f) + 4 * std::max(aside_rad - 1.7f, 0.f);
}

/// Tries each of `places` that is on the floor, and takes the least obstructed and least `disliked`.
Viewpoint best_view(const Ward& ward, const Snapshot& snapshot, const Subject& subject,
                    std::span<const Vec2> places, PixelSize pixels,
                    const std::function<float(const Viewpoint&)>& disliked) {
  const Walls walls(ward.floor);
  const Obstacles obstacles(ward);
  Viewpoint best;
  float least = std::numeric_limits<float>::max();
  for (const Vec2 place : places) {
    const Viewpoint view = fitted_view(to_world(place, kCameraHeightM), subject.outline, pixels);
    const float cost = (has_room(walls, place) ? obstruction(obstacles, snapshot, view.eye, subject) : 1000) +
                       disliked(view);
    if (cost < least) {
      least = cost;
      best = view;
    }
  }
  best.fov_y_rad = std::min(best.fov_y_rad, kWidestFovRad);
  return best;
}

void add_bed(const Placement& bed, Subject& subject) {
  for (const float side_m : {-0.55f, 0.55f}) {
    subject.outline.push_back(bed.model_to_world({side_m, 1.5f, 0}));
    subject.outline.push_back(bed.model_to_world({side_m, 0.4f, 2.3f}));
  }
  subject.details.push_back(bed.model_to_world({0, 1.2f, 0.5f}));
}

/// From `lowest_m` to just over the head.
void add_person(const Stage& stage, const Figure& figure, float lowest_m, Subject& subject) {
  if (figure.motion.posture == Posture::Lying) {
    add_bed(figure.motion.placement, subject);
    return;
  }
  const Physique& physique = stage.cast.looks[figure.look].physique;
  for (const float side_m : {-0.35f, 0.35f})
    for (const float height_m : {lowest_m, physique.height_m + 0.05f})
      subject.outline.push_back(figure.motion.placement.model_to_world({side_m, height_m, 0.1f}));
  for (const Vec3 hand : hands_at(stage.clips, physique, figure.motion)) {
    subject.outline.push_back(hand);
    subject.details.push_back(hand + Vec3(0, 0.05f, 0));
  }
}

/// The free points of a grid, within a few steps of where the person goes. There is always one.
std::vector<Vec3> eyes_along(const Ward& ward, std::span<const Snapshot> snapshots, AgentId person) {
  constexpr float kGridM = 0.35f;
  constexpr int kReach = 8;
  std::set<std::pair<long, long>> cells;
  for (const Snapshot& snapshot : snapshots) {
    const Vec2 middle = snapshot.find(person)->motion.placement.position / kGridM;
    for (int x = -kReach; x <= kReach; ++x)
      for (int y = -kReach; y <= kReach; ++y)
        cells.emplace(std::lround(middle.x) + x, std::lround(middle.y) + y);
  }
  const Walls walls(ward.floor);
  std::vector<Vec3> eyes{to_world(ward.entrance.position, kCameraHeightM)};
  for (const auto& [x, y] : cells)
    if (const Vec2 place = Vec2(x, y) * kGridM; has_room(walls, place))
      eyes.push_back(to_world(place, kCameraHeightM));
  return eyes;
}

/// Someone who only walks may be seen from any side.
float shot_cost(const Obstacles& obstacles, const Snapshot& snapshot, Vec3 eye, const Subject& subject) {
  constexpr float kFarthestM = 7;
  const MotionInput& motion = subject.figure->motion;
  const Vec2 offset = to_plan(eye) - motion.placement.position;
  const float distance_m = glm::length(offset);
  if (distance_m > kFarthestM) return 30;
  return 1.5f * obstruction(obstacles, snapshot, eye, subject) + 0.4f * std::abs(distance_m - 2.1f) +
         12 * std::max(1.3f - distance_m, 0.f) +
         (motion.action ? 0.8f : 0.1f) * awkwardness(motion.placement, offset);
}

}  // namespace

Viewpoint eye_view(Vec3 eye, Vec3 direction, PixelSize pixels) {
  return {.eye = eye,
          .direction = direction,
          .fov_y_rad = std::min(kEyeFovRad, 2 * std::atan(std::tan(kWidestSpanRad / 2) / pixels.aspect())),
          .aspect = pixels.aspect(),
          .height_px = pixels.height};
}

Viewpoint top_view(const Ward& ward, PixelSize pixels) {
  Polygon corners;
  for (const Room& room : ward.rooms) corners.insert(corners.end(), room.outline.begin(), room.outline.end());
  const Bounds bounds = bounds_of(corners);
  const Vec2 extent = bounds.high - bounds.low + 1.5f;
  return {.projection = Projection::Top,
          .eye = to_world((bounds.low + bounds.high) / 2.f, 20),
          .direction = {0, -1, 0},
          .span_y_m = std::max(extent.y, extent.x / pixels.aspect()),
          .aspect = pixels.aspect(),
          .height_px = pixels.height};
}

Viewpoint room_view(const Stage& stage, const Snapshot& snapshot, RoomId room, PixelSize pixels) {
  const Ward& ward = stage.ward;
  Subject subject;
  for (const Figure& figure : snapshot.figures)
    if (ward.room_at(figure.motion.placement.position) == room) add_person(stage, figure, 0.6f, subject);
  if (ward.rooms[room].zones.empty())
    for (const Vec2 corner : ward.rooms[room].outline) subject.outline.push_back(to_world(corner, 1.2f));

  // An open area has no door, so it is seen from where it joins the next.
  const Doorway& way = ward.rooms[room].door
                           ? ward.doorways[*ward.rooms[room].door]
                           : *std::ranges::find_if(ward.doorways, [&](const Doorway& doorway) {
                               return doorway.inner == room || doorway.outer == room;
                             });
  const Vec2 inward = way.inner == room ? way.inward() : -way.inward();
  const int first_row = ward.rooms[room].door ? 1 : -8;
  std::vector<Vec2> places;
  for (int row = first_row; row <= 6; ++row)
    for (int column = -4; column <= 4; ++column)
      places.push_back(way.span.middle() + inward * (0.3f * row) + way.span.direction() * (0.25f * column));
  Viewpoint view = best_view(ward, snapshot, subject, places, pixels, [&](const Viewpoint& tried) {
    return 0.3f * glm::distance(to_plan(tried.eye), way.span.middle()) +
           std::max(tried.fov_y_rad, kEyeFovRad);
  });
  view.fov_y_rad = std::max(view.fov_y_rad, 0.85f * kEyeFovRad);
  return view;
}

Viewpoint follow_view(const Stage& stage, const Snapshot& snapshot, const Figure& figure, PixelSize pixels) {
  const bool lying = figure.motion.posture == Posture::Lying;
  const bool walking = figure.motion.speed_mps > 0.2f || !figure.motion.action;
  Subject subject{.figure = &figure};
  add_person(stage, figure, walking ? -0.05f : 0.7f, subject);
  const Placement& body = figure.motion.placement;
  // The patient's face says what a touch is.
  for (const Figure& other : snapshot.figures)
    if (const Vec3 head = other.motion.placement.model_to_world({0, 1.3f, 0.35f});
        !walking && other.motion.posture == Posture::Lying &&
        glm::distance(to_plan(head), body.position) < 1.2f)
      subject.outline.push_back(head);
  const Vec2 centre = body.apply(Vec2(lying ? 1 : 0.2f, 0));
  const float best_distance_m = walking ? 2.8f : 1.9f;

  std::vector<Vec2> places;
  for (const float distance_m : {1.f, 1.4f, 1.9f, 2.3f, 2.8f})
    for (int step = 0; step < 36; ++step)
      places.push_back(centre + distance_m * direction_of(body.heading_rad + step * kPi / 18));
  return best_view(stage.ward, snapshot, subject, places, pixels, [&](const Viewpoint& tried) {
    const Vec2 offset = to_plan(tried.eye) - centre;
    return awkwardness(body, offset) + 0.7f * std::abs(glm::length(offset) - best_distance_m);
  });
}

std::vector<Vec3> camera_places(const Stage& stage, std::span<const Snapshot> snapshots, AgentId person,
                                std::size_t key) {
  constexpr float kCutCost = 7;
  const std::vector<Vec3> eyes = eyes_along(stage.ward, snapshots, person);
  const Obstacles obstacles(stage.ward);
  // Viterbi: the least cost of ending at each eye, and for each snapshot the eye that came before it.
  std::vector<float> costs(eyes.size());
  std::vector<std::vector<std::size_t>> came_from(snapshots.size());
  const auto cheapest = [&] { return std::ranges::min_element(costs) - costs.begin(); };
  for (std::size_t step = 0; step < snapshots.size(); ++step) {
    Subject subject{.figure = snapshots[step].find(person)};
    add_person(stage, *subject.figure, 0.7f, subject);
    subject.details.push_back(to_world(subject.figure->motion.placement.position, 1.5f));
    const float weight = step + 1 >= key && step <= key + 1 ? 3 : 1;
    const std::size_t best = cheapest();
    const float after_cut = costs[best] + kCutCost;
    for (std::size_t i = 0; i < eyes.size(); ++i) {
      came_from[step].push_back(costs[i] <= after_cut ? i : best);
      costs[i] =
          std::min(costs[i], after_cut) + weight * shot_cost(obstacles, snapshots[step], eyes[i], subject);
    }
  }
  std::vector<Vec3> places(snapshots.size());
  for (std::size_t step = snapshots.size(), eye = cheapest(); step-- > 0; eye = came_from[step][eye])
    places[step] = eyes[eye];
  return places;
}

Viewpoint tracking_view(Vec3 eye, Vec3 target, PixelSize pixels) {
  Viewpoint view = eye_view(eye, glm::normalize(target - eye + Vec3(1e-3f, 0, 0)), pixels);
  view.fov_y_rad = std::clamp(2 * std::atan2(0.95f, glm::distance(eye, target)), 0.45f, 1.15f);
  return view;
}

Viewpoint thing_view(const Ward& ward, const Snapshot& snapshot, Vec3 thing, PixelSize pixels) {
  const Subject subject{{thing + Vec3(0, 0.6f, 0), thing - Vec3(0, 0.6f, 0)}, {thing + Vec3(0, 0.1f, 0)}};
  std::vector<Vec2> places;
  for (const float distance_m : {1.2f, 1.7f, 2.3f})
    for (int step = 0; step < 24; ++step)
      places.push_back(to_plan(thing) + distance_m * direction_of(step * kPi / 12));
  const Walls walls(ward.floor);
  return best_view(ward, snapshot, subject, places, pixels, [&](const Viewpoint& tried) {
    // Furniture hides more than its solids do, so open floor between is best.
    float cost = std::abs(glm::distance(to_plan(tried.eye), to_plan(thing)) - 1.7f);
    for (int step = 1; step < 10; ++step)
      cost += walls.on_floor(to_plan(glm::mix(tried.eye, thing, step / 10.f))) ? 0 : 0.5f;
    return cost;
  });
}

}  // namespace wardsim
