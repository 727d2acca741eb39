#include "art/equipment/modelling.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <glm/exponential.hpp>

#include "art/interior/shapes/kit.h"
#include "art/interior/tone.h"

namespace wardsim::equipment {
namespace {

using interior::kAlongZ;
using interior::Kit;
using interior::Material;

Material material_of(const cleaning::Material& given) {
  return {.albedo = glm::pow(given.colour, Vec3(kGamma)),
          .gloss = given.gloss,
          .glows = given.glows,
          .pattern = given.grain ? interior::Pattern::Wood : interior::Pattern::None};
}

/// Enough to look round from arm's length.
int sides_for(float radius_m) { return std::clamp(static_cast<int>(std::sqrt(radius_m) * 50) * 2, 6, 56); }

/// A lathe's profile: part of a circle about `centre`.
std::vector<Vec2> bow(Vec2 centre, float radius_m, float from_rad, float to_rad, int steps) {
  std::vector<Vec2> profile;
  for (int step = 0; step <= steps; ++step)
    profile.push_back(centre + direction_of(std::lerp(from_rad, to_rad, 1.f * step / steps)) * radius_m);
  return profile;
}

void add_form(Kit& kit, const cleaning::Box& box, const Material& material) {
  kit.box(Vec3(0), box.size, box.bevel_m, material);
}

void add_form(Kit& kit, const cleaning::Cylinder& cylinder, const Material& material) {
  const float r = cylinder.radius_m;
  const float half = cylinder.length_m / 2;
  const float ease = std::min({0.004f, 0.3f * r, 0.6f * half});
  kit.lathe(Vec3(0), kAlongZ,
            {{0, -half}, {r - ease, -half}, {r, ease - half}, {r, half - ease}, {r - ease, half}, {0, half}},
            material, sides_for(r));
}

void add_form(Kit& kit, const cleaning::Tube& tube, const Material& material) {
  const float r = tube.radius_m;
  const int sides = sides_for(r);
  const auto cap = [&](Vec3 end, Vec3 outward) {
    kit.lathe(end, glm::normalize(outward), bow(Vec2(0), r, 0, kPi / 2, std::max(sides / 4, 2)), material,
              sides);
  };
  const std::vector<Vec3>& path = tube.path;
  const bool is_ball = path.size() == 1;
  cap(path.front(), is_ball ? kAlongZ : path[0] - path[1]);
  cap(path.back(), is_ball ? -kAlongZ : path.back() - path[path.size() - 2]);
  if (!is_ball) kit.tube(path, r, r, material, sides);
}

void add_form(Kit& kit, const cleaning::Hoop& hoop, const Material& material) {
  kit.lathe(Vec3(0), kAlongZ, bow({hoop.radius_m, 0}, hoop.tube_radius_m, -kPi, kPi, 8), material,
            sides_for(hoop.radius_m));
}

void add_form(Kit& kit, const cleaning::Tyre& tyre, const Material& material) {
  const float half = tyre.width_m / 2;
  const float bore = tyre.bore_radius_m;
  const float flare_rad = std::asin(0.88f * half / tyre.radius_m);
  const float shoulder = std::max(tyre.radius_m * std::cos(flare_rad) - 0.2f * half, bore);
  std::vector<Vec2> profile = bow(Vec2(0), tyre.radius_m, -flare_rad, flare_rad, 4);
  profile.insert(profile.begin(), {{bore, 0}, {bore, -half}, {shoulder, -half}});
  profile.insert(profile.end(), {{shoulder, half}, {bore, half}, {bore, 0}});
  kit.lathe(Vec3(0), kAlongZ, profile, material, sides_for(tyre.radius_m));
}

void add_form(Kit& kit, const cleaning::Lathe& lathe, const Material& material) {
  kit.lathe(Vec3(0), interior::kAlongY, lathe.profile, material, sides_for(bounds_of(lathe.profile).high.x));
}

void move_into(const cleaning::Frame& frame, interior::Patch& patch) {
  for (Vec3& position : patch.positions) position = frame.point(position);
  for (Vec3& normal : patch.normals) normal = frame.direction(normal);
}

}  // namespace

interior::Model model_of(const cleaning::Piece& piece, const interior::Palette& palette) {
  interior::Model model;
  Kit kit(model, palette, piece.id);
  for (const cleaning::Shape& shape : piece.equipment.shapes) {
    const std::size_t first = model.patches.size();
    const Material material = material_of(shape.material);
    std::visit([&](const auto& form) { add_form(kit, form, material); }, shape.form);
    for (interior::Patch& patch : std::span(model.patches).subspan(first))
      move_into({piece.placement.model_to_world() * shape.frame.matrix}, patch);
  }
  return model;
}

}  // namespace wardsim::equipment
