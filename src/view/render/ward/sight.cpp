#include "view/render/ward/sight.h"

#include <algorithm>
#include <cmath>

#include <glm/vector_relational.hpp>

#include "view/window/stereo.h"

namespace wardsim {
namespace {

/// A door's frame and leaf reach this far past its span.
constexpr float kDoorSurroundM = 0.1f;
/// An eye this near a doorway may see any way through it.
constexpr float kInDoorwayM = 0.3f;
constexpr float kAnyWardM = 1e6f;

bool touches(const Bounds& bounds, const Bounds& other) {
  return glm::all(glm::lessThanEqual(bounds.low, other.high)) &&
         glm::all(glm::lessThanEqual(other.low, bounds.high));
}

/// Tilting the head widens the view on the plan, until it takes in the ground behind.
float half_width_rad(const Viewpoint& viewpoint) {
  const float half_height = std::tan(viewpoint.fov_y_rad / 2);
  const float forward =
      glm::length(to_plan(viewpoint.direction)) - std::abs(viewpoint.direction.y) * half_height;
  const float half_width = half_height * viewpoint.aspect + (viewpoint.stereo ? kEyeOffsetShare : 0);
  return forward > 0 ? std::atan2(half_width, forward) : kPi;
}

/// Round all that a view from above can show, from the floor to the ceiling.
Bounds ground_in(const Viewpoint& viewpoint) {
  const Vec2 eye = to_plan(viewpoint.eye);
  if (viewpoint.plain) return {eye - kAnyWardM, eye + kAnyWardM};
  if (viewpoint.projection == Projection::Top) {
    const Vec2 half = Vec2(viewpoint.aspect, 1) * (viewpoint.span_y_m / 2);
    return {eye - half, eye + half};
  }
  const float half_height = std::tan(viewpoint.fov_y_rad / 2);
  const float half_width = half_height * viewpoint.aspect + 2 * kEyeOffsetShare;
  Polygon corners;
  for (const float across : {-half_width, half_width})
    for (const float up : {-half_height, half_height}) {
      const Vec3 ray = viewpoint.direction + viewpoint.right() * across + viewpoint.up() * up;
      for (const float height_m : {0.f, kCeilingHeightM})
        corners.push_back(eye + to_plan(ray) * ((viewpoint.eye.y - height_m) / std::max(-ray.y, 1e-3f)));
    }
  return bounds_of(corners);
}

}  // namespace

WardSight::WardSight(const Ward& ward) : ward_(&ward) {
  for (const Room& room : ward.rooms) {
    const Bounds bounds = bounds_of(room.outline);
    places_.add({{bounds.low - kWallThicknessM, bounds.high + kWallThicknessM}});
  }
  for (const DoorwayId id : ward.doorways.ids()) {
    const Doorway& doorway = ward.doorways[id];
    if (!doorway.outer) continue;
    places_[doorway.inner].doorways.push_back(id);
    places_[*doorway.outer].doorways.push_back(id);
  }
}

void WardSight::look(const Viewpoint& viewpoint) {
  for (const RoomId room : seen_) places_[room].wedges.clear();
  seen_.clear();
  from_above_.reset();
  if (viewpoint.projection != Projection::FirstPerson) {
    look_down(viewpoint);
    return;
  }
  ahead_ = glm::normalize(to_plan(viewpoint.direction));
  const Vec2 middle = to_plan(viewpoint.eye);
  const Vec2 aside = left_of(ahead_) * (kEyeOffsetShare * viewpoint.focus_m);
  eyes_ = viewpoint.stereo ? std::vector{middle + aside, middle - aside} : std::vector{middle};
  if (viewpoint.plain) {
    for (const RoomId any : ward_->rooms.ids()) {
      seen_.push_back(any);
      places_[any].wedges = {{-kPi, kPi, eyes_.front()}};
    }
  } else {
    for (const Vec2 eye : eyes_) look_from(eye, half_width_rad(viewpoint));
  }
}

void WardSight::look_down(const Viewpoint& viewpoint) {
  from_above_ = ground_in(viewpoint);
  std::ranges::copy_if(ward_->rooms.ids(), std::back_inserter(seen_),
                       [&](RoomId room) { return touches(places_[room].bounds, *from_above_); });
}

void WardSight::look_from(Vec2 eye, float half_width_rad) {
  const Wedge view{-half_width_rad, half_width_rad, eye};
  if (const std::optional<RoomId> room = ward_->room_at(eye))
    enter(*room, view);
  else
    for (const RoomId any : ward_->rooms.ids()) enter(any, view);
}

float WardSight::bearing_rad(Vec2 eye, Vec2 point) const {
  return std::atan2(cross(ahead_, point - eye), glm::dot(ahead_, point - eye));
}

void WardSight::enter(RoomId room, Wedge wedge) {
  std::vector<Wedge>& wedges = places_[room].wedges;
  const auto holds = [&](Wedge known) {
    return known.eye == wedge.eye && known.from_rad <= wedge.from_rad && known.to_rad >= wedge.to_rad;
  };
  if (wedge.from_rad >= wedge.to_rad || std::ranges::any_of(wedges, holds)) return;
  if (wedges.empty()) seen_.push_back(room);
  wedges.push_back(wedge);
  for (const DoorwayId doorway : places_[room].doorways) look_through(ward_->doorways[doorway], room, wedge);
}

void WardSight::look_through(const Doorway& doorway, RoomId from, Wedge wedge) {
  const Vec2 eye = wedge.eye;
  const bool leaving = doorway.inner == from;
  const RoomId beyond = leaving ? *doorway.outer : doorway.inner;
  if (distance_to(doorway.span, eye) < kInDoorwayM) {
    enter(beyond, wedge);
    return;
  }
  // Seen from the room that it leads out of, a span runs from right to left.
  const Segment span = leaving ? doorway.span : Segment{doorway.span.b, doorway.span.a};
  if (cross(span.b - span.a, eye - span.a) <= 0) return;
  const Vec2 surround = span.direction() * kDoorSurroundM;
  const float right_rad = bearing_rad(eye, span.a - surround);
  const float left_rad = bearing_rad(eye, span.b + surround);
  if (right_rad <= left_rad) {
    enter(beyond, {std::max(wedge.from_rad, right_rad), std::min(wedge.to_rad, left_rad), eye});
  } else {
    enter(beyond, {std::max(wedge.from_rad, right_rad), wedge.to_rad, eye});
    enter(beyond, {wedge.from_rad, std::min(wedge.to_rad, left_rad), eye});
  }
}

float WardSight::share_seen(RoomId room, Vec2 centre, float radius_m) const {
  if (from_above_) return touches({centre - radius_m, centre + radius_m}, *from_above_) ? 1 : 0;
  float most = 0;
  for (const Vec2 eye : eyes_) most = std::max(most, share_seen_from(eye, room, centre, radius_m));
  return most;
}

float WardSight::share_seen_from(Vec2 eye, RoomId room, Vec2 centre, float radius_m) const {
  const std::vector<Wedge>& wedges = places_[room].wedges;
  const float distance_m = glm::distance(centre, eye);
  if (distance_m <= radius_m) return wedges.empty() ? 0 : 1;
  const float half_rad = std::max(std::asin(radius_m / distance_m), 1e-4f);
  const float middle_rad = bearing_rad(eye, centre);
  float seen_rad = 0;
  for (const Wedge wedge : wedges) {
    if (wedge.eye != eye) continue;
    for (const float bearing : {middle_rad, middle_rad - std::copysign(2 * kPi, middle_rad)})
      seen_rad += std::max(
          0.f, std::min(wedge.to_rad, bearing + half_rad) - std::max(wedge.from_rad, bearing - half_rad));
  }
  return std::min(seen_rad / (2 * half_rad), 1.f);
}

bool WardSight::sees(Vec2 centre, float radius_m) const {
  if (from_above_) return touches({centre - radius_m, centre + radius_m}, *from_above_);
  return std::ranges::any_of(seen_, [&](RoomId room) {
    return touches(places_[room].bounds, {centre - radius_m, centre + radius_m}) &&
           share_seen(room, centre, radius_m) > 0;
  });
}

}  // namespace wardsim
