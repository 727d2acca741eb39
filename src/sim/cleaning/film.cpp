#include "sim/cleaning/film.h"

#include <cmath>

#include <glm/common.hpp>

namespace wardsim::cleaning {
namespace {

constexpr float kCellM = 0.015f;
constexpr float kMostCellsAcross = 64;
constexpr float kGelSpacingM = 0.025f;
constexpr float kEnoughOfAnArea = 0.75f;

bool is_within(const Dab& dab, Vec3 point, float radius_m) {
  const Vec3 apart = dab.point - point;
  return glm::dot(apart, apart) < radius_m * radius_m;
}

}  // namespace

void Dab::wet(double time_s, float dwell_s, const Disinfectant& disinfectant) {
  if (!was_wetted || wet_until_s < time_s) wet_from_s = wet_until_s = time_s;
  was_wetted = true;
  wet_until_s = std::min(std::max(wet_until_s, time_s + disinfectant.dries_s) + disinfectant.soak * dwell_s,
                         time_s + disinfectant.wettest_s);
  contact_s = std::max(contact_s, static_cast<float>(wet_until_s - wet_from_s));
}

Film::Film(const Component& component) : component_(&component) {
  const Surface& surface = component.surface;
  const Vec2 counts = glm::clamp(glm::ceil(surface.extent_m() / kCellM), 1.f, kMostCellsAcross);
  columns_ = static_cast<std::size_t>(counts.x);
  for (std::size_t row = 0; row < static_cast<std::size_t>(counts.y); ++row)
    for (std::size_t column = 0; column < columns_; ++column)
      cells_.push_back({surface.point_at((Vec2(column, row) + 0.5f) / counts)});
  for (std::size_t i = 0; i < component.areas.size(); ++i) {
    const Area& area = component.areas[i];
    const int gaps = static_cast<int>(std::ceil(area.length_m() / kGelSpacingM));
    for (int dot = 0; dot <= gaps; ++dot)
      gel_.push_back(
          {{surface.frame.point(area.point_along(static_cast<float>(dot) / std::max(gaps, 1)))}, i});
  }
}

void Film::wet(Vec3 point, float radius_m, double time_s, float dwell_s, const Disinfectant& disinfectant) {
  const auto soak = [&](Dab& dab) {
    dab.wet(time_s, dwell_s, disinfectant);
    wet_until_s_ = std::max(wet_until_s_, dab.wet_until_s);
  };
  for (Dab& cell : cells_)
    if (is_within(cell, point, radius_m)) soak(cell);
  // A stroke that is good enough for an area takes all of its gel, however narrow the tool.
  for (GelDot& dot : gel_)
    if (is_within(dot, point, std::max(radius_m, component_->areas[dot.area].tolerance_m + kGelSpacingM / 2)))
      soak(dot);
}

bool Film::counts(const Dab& cell) const {
  if (!std::holds_alternative<Band>(component_->surface.form)) return component_->surface.holds(cell.point);
  const Vec3 local = component_->surface.frame.local_point(cell.point);
  return std::ranges::any_of(component_->areas, [&](const Area& area) {
    if (area.kind == AreaKind::Point) return area.straying(local) < 1;
    const float half_m = area.length_m() / 2;
    return std::abs(area.progress_m(local, half_m) - half_m) <= half_m;
  });
}

float Film::coverage() const {
  float cells = 0;
  float wetted = 0;
  for (const Dab& cell : cells_) {
    if (!counts(cell)) continue;
    ++cells;
    if (cell.was_wetted) ++wetted;
  }
  return cells > 0 ? wetted / cells : gel_removed();
}

float Film::gel_removed() const {
  return static_cast<float>(std::ranges::count(gel_, true, &Dab::was_wetted)) / gel_.size();
}

float Film::contact_share(float contact_s) const {
  float sum = 0;
  for (auto dot = gel_.begin(); dot != gel_.end();) {
    float dots = 0;
    float lasting = 0;
    for (const std::size_t area = dot->area; dot != gel_.end() && dot->area == area; ++dot) {
      ++dots;
      if (dot->was_wetted && dot->contact_s >= contact_s) ++lasting;
    }
    sum += std::min(lasting / (kEnoughOfAnArea * dots), 1.f);
  }
  return sum / component_->areas.size();
}

}  // namespace wardsim::cleaning
