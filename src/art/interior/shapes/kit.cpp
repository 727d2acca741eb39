#include "art/interior/shapes/kit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace wardsim::interior {
namespace {

/// A panel's chart reaches this far past its edges, so that light is smoothed across a join as anywhere else.
constexpr float kPanelMarginM = 0.13f;

float second_largest(Vec3 size) {
  return std::max(std::min(size.x, size.y), std::min(std::max(size.x, size.y), size.z));
}

float girth_of(const std::vector<Vec3>& points) {
  Vec3 low = points.front();
  Vec3 high = low;
  for (const Vec3 point : points) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  return second_largest(high - low);
}

/// Grid lines across one face of a bevelled box, before it is rounded.
std::vector<float> box_lines(float half, float bevel) {
  if (bevel <= 0) return {-half, half};
  if (bevel < 0.03f) return {-half, bevel - half, half - bevel, half};
  return {-half, 0.586f * bevel - half, bevel - half, half - bevel, half - 0.586f * bevel, half};
}

/// The path with its corners rounded, and with a point every 0.4 m for light to vary between.
std::vector<Vec3> rounded_path(const std::vector<Vec3>& path, float bend_m) {
  std::vector<Vec3> line{path.front()};
  const auto run_to = [&](Vec3 end) {
    const Vec3 start = line.back();
    const int steps = static_cast<int>(std::ceil(glm::distance(start, end) / 0.4f - 0.003f));
    for (int step = 1; step <= steps; ++step)
      line.push_back(glm::mix(start, end, static_cast<float>(step) / steps));
  };
  for (std::size_t i = 1; i + 1 < path.size(); ++i) {
    const auto towards = [&](Vec3 next) {
      return glm::mix(path[i], next, std::min(bend_m / glm::distance(next, path[i]), 0.5f));
    };
    const Vec3 from = towards(path[i - 1]);
    const Vec3 to = towards(path[i + 1]);
    run_to(from);
    for (const float t : {0.25f, 0.5f, 0.75f, 1.f})
      line.push_back(glm::mix(glm::mix(from, path[i], t), glm::mix(path[i], to, t), t));
  }
  run_to(path.back());
  return line;
}

}  // namespace

Vec3 perpendicular_to(Vec3 axis) {
  return glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9f ? kAlongY : kAlongX));
}

Kit::Scope::Scope(Kit& kit, const Mat4& frame, std::size_t group)
    : kit_(&kit),
      outer_frame_(std::exchange(kit.frame_, frame)),
      outer_group_(std::exchange(kit.group_, group)) {}

Kit::Scope::~Scope() {
  kit_->frame_ = outer_frame_;
  kit_->group_ = outer_group_;
}

Kit::Kit(Model& model, const Palette& palette, std::string_view seed)
    : model_(&model), palette_(&palette), random_(0, seed) {
  model.groups.emplace_back();
}

Kit::Scope Kit::at(Vec3 origin, float yaw_deg, float pitch_deg, float roll_deg) {
  Mat4 frame = glm::rotate(glm::translate(frame_, origin), glm::radians(yaw_deg), kAlongY);
  frame = glm::rotate(glm::rotate(frame, glm::radians(pitch_deg), kAlongX), glm::radians(roll_deg), kAlongZ);
  return {*this, frame, group_};
}

Kit::Scope Kit::at(const Placement& placement) {
  return {*this, frame_ * placement.model_to_world(), group_};
}

Kit::Scope Kit::group(Group traits) {
  model_->groups.push_back(traits);
  return {*this, frame_, model_->groups.size() - 1};
}

Kit::Scope Kit::extra() { return group({.extra = 1U << (extras_++ % 32)}); }

void Kit::place(Vec3 origin, float yaw_deg, const std::function<void(Kit&)>& prop) {
  const Scope placed = at(origin, yaw_deg);
  prop(*this);
}

void Kit::add(Patch patch, const Material& material) {
  if (patch.normals.empty()) smooth_normals(patch);
  if (patch.girth_m == 0) patch.girth_m = girth_of(patch.positions);
  measure_chart(patch);
  for (Vec3& position : patch.positions) position = point(position);
  for (Vec3& normal : patch.normals) normal = direction(normal);
  patch.material = material;
  patch.group = group_;
  if (model_->groups[group_].extra != 0) patch.material.presence = Presence::Shadowless;
  model_->patches.push_back(std::move(patch));
}

void Kit::panel(const Region& region, const Material& material, const std::vector<Inlay>& inlays) {
  if (area_of(region) < 1e-4f) return;
  std::vector<Region> parts(inlays.size() + 1);
  parts.back() = unite(region, {});
  for (std::size_t i = inlays.size(); i-- > 0;) {
    parts[i] = overlap(parts.back(), inlays[i].region);
    parts.back() = subtract(parts.back(), inlays[i].region);
  }
  const Rect extent = extent_of(region);
  const Vec2 low = extent.low - kPanelMarginM;
  const Vec2 high = extent.high + kPanelMarginM;
  Patch patch{Form::Panel, 2, 2, {{low, 0}, {high.x, low.y, 0}, {low.x, high.y, 0}, {high, 0}}};
  patch.pattern_origin_m = low;
  const std::vector<std::vector<Triangle>> triangles = triangulate(parts);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Material& paint = i < inlays.size() ? inlays[i].material : material;
    for (const auto& [a, b, c] : triangles[i])
      patch.facets.push_back({{a - low, b - low, c - low}, paint.albedo, paint.tint});
  }
  add(std::move(patch), material);
}

void Kit::card(Vec3 centre, Vec2 size, const Material& material) {
  sheet(2, 2, [&](float u, float v) { return centre + Vec3((Vec2(u, v) - 0.5f) * size, 0); }, material);
}

void Kit::box(Vec3 centre, Vec3 size, float bevel_m, const Material& material) {
  const Vec3 half = size * 0.5f;
  const float bevel = std::min(bevel_m, 0.98f * std::min({half.x, half.y, half.z}));
  const std::array<std::pair<Vec3, Vec3>, 6> faces{{{kAlongX, kAlongY},
                                                    {-kAlongX, kAlongY},
                                                    {-kAlongZ, kAlongY},
                                                    {kAlongZ, kAlongY},
                                                    {kAlongZ, kAlongX},
                                                    {-kAlongZ, kAlongX}}};
  for (const auto& [u, v] : faces) {
    const Vec3 outward = glm::cross(u, v);
    const std::vector<float> across = box_lines(glm::dot(glm::abs(u), half), bevel);
    const std::vector<float> up = box_lines(glm::dot(glm::abs(v), half), bevel);
    Patch patch{Form::BoxFace, static_cast<int>(across.size()), static_cast<int>(up.size())};
    patch.girth_m = second_largest(size);
    patch.bevel_m = bevel;
    for (const float y : up)
      for (const float x : across) {
        const Vec3 sharp = outward * half + u * x + v * y;
        const Vec3 core = glm::clamp(sharp, bevel - half, half - bevel);
        patch.normals.push_back(bevel > 0 ? glm::normalize(sharp - core) : outward);
        patch.positions.push_back(centre + core + patch.normals.back() * bevel);
      }
    add(std::move(patch), material);
  }
}

void Kit::lathe(Vec3 base, Vec3 axis, const std::vector<Vec2>& profile, const Material& material, int sides) {
  const Vec3 first = perpendicular_to(axis);
  const Vec3 second = glm::cross(axis, first);
  Patch patch{Form::Skin, sides + 1, static_cast<int>(profile.size())};
  for (const Vec2 step : profile)
    for (int i = 0; i <= sides; ++i) {
      const Vec2 round = direction_of(2 * kPi * (i % sides) / sides) * step.x;
      patch.positions.push_back(base + axis * step.y + first * round.x + second * round.y);
    }
  add(std::move(patch), material);
}

void Kit::disc(Vec3 base, Vec3 axis, float radius_m, float height_m, const Material& material, int sides) {
  const float ease = std::min(radius_m, height_m) * 0.2f;
  lathe(base, axis,
        {{0, 0}, {radius_m, 0}, {radius_m, height_m - ease}, {radius_m - ease, height_m}, {0, height_m}},
        material, sides);
}

void Kit::ball(Vec3 centre, float radius_m, const Material& material) {
  std::vector<Vec2> profile;
  for (int step = -2; step <= 2; ++step) profile.push_back(direction_of(step * kPi / 4) * radius_m);
  lathe(centre, kAlongY, profile, material, 8);
}

void Kit::tube(const std::vector<Vec3>& path, float radius_m, float bend_m, const Material& material,
               int sides) {
  const std::vector<Vec3> line = rounded_path(path, bend_m);
  Patch patch{Form::Rod, sides + 1, static_cast<int>(line.size())};
  patch.girth_m = 2 * radius_m;
  Vec3 along = glm::normalize(line[1] - line[0]);
  Vec3 side = perpendicular_to(along);
  for (std::size_t j = 0; j < line.size(); ++j) {
    const Vec3 onward = j + 1 < line.size() ? glm::normalize(line[j + 1] - line[j]) : along;
    const Vec3 axis = glm::normalize(std::exchange(along, onward) + onward);
    side = glm::normalize(side - axis * glm::dot(side, axis));
    for (int i = 0; i <= sides; ++i) {
      const Vec2 round = direction_of(2 * kPi * (i % sides) / sides);
      patch.normals.push_back(side * round.x + glm::cross(axis, side) * round.y);
      patch.positions.push_back(line[j] + patch.normals.back() * radius_m);
    }
  }
  add(std::move(patch), material);
}

void Kit::loft(Vec3 base, const std::vector<Ring>& rings, const Material& material) {
  constexpr int kPerCorner = 5;
  constexpr int kAround = 4 * kPerCorner;
  Patch patch{Form::Skin, kAround + 1, static_cast<int>(rings.size())};
  for (const Ring& ring : rings)
    for (int i = 0; i <= kAround; ++i) {
      const int corner = i % kAround / kPerCorner;
      const Vec2 quadrant = glm::sign(direction_of((corner + 0.5f) * kPi / 2));
      const Vec2 arc = direction_of((corner + i % kPerCorner / (kPerCorner - 1.f)) * kPi / 2);
      const Vec2 plan = quadrant * (Vec2(ring.width, ring.depth) / 2.f - ring.radius) + arc * ring.radius;
      patch.positions.push_back(base + to_world(plan, ring.y) + kAlongZ * ring.z);
    }
  add(std::move(patch), material);
}

void Kit::sheet(int columns, int rows, const std::function<Vec3(float, float)>& surface,
                const Material& material) {
  Patch patch{Form::Skin, columns, rows};
  for (int j = 0; j < rows; ++j)
    for (int i = 0; i < columns; ++i)
      patch.positions.push_back(surface(i / (columns - 1.f), j / (rows - 1.f)));
  add(std::move(patch), material);
}

void Kit::lamp(Vec3 centre, Vec2 size, Vec3 radiance, float focus) {
  model_->lamps.push_back(
      {point(centre), direction(kAlongX * size.x), direction(kAlongY * size.y), radiance, focus});
}

void Kit::glint(Vec3 centre, Vec2 size, Vec3 colour) {
  model_->glints.push_back(
      {point(centre), direction(kAlongX * size.x / 2.f), direction(kAlongY * size.y / 2.f), colour});
}

}  // namespace wardsim::interior
