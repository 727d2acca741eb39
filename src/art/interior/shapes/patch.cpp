#include "art/interior/shapes/patch.h"

#include <algorithm>
#include <numeric>

#include <glm/common.hpp>

namespace wardsim::interior {
namespace {

Vec3 unit_or_zero(Vec3 v) { return glm::dot(v, v) > 1e-16f ? glm::normalize(v) : Vec3(0); }

/// The columns of a patch, or its rows.
class GridLines {
 public:
  GridLines(const Patch& patch, bool columns)
      : positions_(&patch.positions),
        along_m_(columns ? &patch.us_m : &patch.vs_m),
        length_(columns ? patch.rows : patch.columns),
        line_stride_(columns ? 1 : patch.columns),
        point_stride_(columns ? patch.columns : 1) {}

  /// Douglas and Peucker's method, on whole lines.
  std::vector<int> needed(float tolerance_m) const {
    std::vector<int> kept{0};
    keep_between(0, static_cast<int>(along_m_->size()) - 1, tolerance_m, kept);
    return kept;
  }

 private:
  float error_m(int line, int first, int last) const {
    const std::vector<float>& along = *along_m_;
    const float share = (along[line] - along[first]) / std::max(along[last] - along[first], 1e-6f);
    float worst_m = 0;
    for (int i = 0; i < length_; ++i) {
      const auto at = [&](int which) { return (*positions_)[which * line_stride_ + i * point_stride_]; };
      worst_m = std::max(worst_m, glm::distance(at(line), glm::mix(at(first), at(last), share)));
    }
    return worst_m;
  }

  void keep_between(int first, int last, float tolerance_m, std::vector<int>& kept) const {
    int worst = first;
    float worst_m = tolerance_m;
    for (int line = first + 1; line < last; ++line)
      if (const float error = error_m(line, first, last); error >= worst_m) {
        worst = line;
        worst_m = error;
      }
    if (worst == first) {
      kept.push_back(last);
      return;
    }
    keep_between(first, worst, tolerance_m, kept);
    keep_between(worst, last, tolerance_m, kept);
  }

  const std::vector<Vec3>* positions_;
  const std::vector<float>* along_m_;
  int length_;
  int line_stride_;
  int point_stride_;
};

std::vector<int> lines_needed(const Patch& patch, bool columns, float tolerance_m) {
  const GridLines lines(patch, columns);
  if (patch.form == Form::BoxFace)
    return patch.bevel_m < 2 * tolerance_m ? std::vector{0, (columns ? patch.columns : patch.rows) - 1}
                                           : lines.needed(0);
  // Cloth lies close over other things, and a rod must keep four sides.
  const float share = patch.material.presence == Presence::Thin ? 0.4f : 1;
  return lines.needed(std::min(tolerance_m * share, patch.girth_m * 0.2f));
}

}  // namespace

float index_among(const std::vector<float>& ascending, float value) {
  const auto next = std::upper_bound(ascending.begin() + 1, ascending.end() - 1, value);
  const float share = (value - next[-1]) / std::max(*next - next[-1], 1e-6f);
  return static_cast<float>(next - ascending.begin() - 1) + std::clamp(share, 0.f, 1.f);
}

// Central differences are weighted by length, which keeps long faces flat and leaves shading to the bevels.
void smooth_normals(Patch& patch) {
  const auto at = [&](int i, int j) {
    return patch.positions[std::clamp(j, 0, patch.rows - 1) * patch.columns + i];
  };
  const int last = patch.columns - 1;
  const bool closed = last > 2 && glm::distance(at(0, patch.rows / 2), at(last, patch.rows / 2)) < 1e-5f;
  for (int j = 0; j < patch.rows; ++j)
    for (int i = 0; i <= last; ++i) {
      const int before = closed ? (i + last - 1) % last : std::max(i - 1, 0);
      const int after = closed ? (i + 1) % last : std::min(i + 1, last);
      // At the pole of a lathe, the next row gives the direction.
      const int row = glm::distance(at(after, j), at(before, j)) > 1e-6f ? j : std::abs(j - 1);
      patch.normals.push_back(unit_or_zero(glm::cross(unit_or_zero(at(after, row) - at(before, row)),
                                                      unit_or_zero(at(i, j + 1) - at(i, j - 1)))));
    }
}

void measure_chart(Patch& patch) {
  patch.us_m.assign(patch.columns, 0);
  patch.vs_m.assign(patch.rows, 0);
  for (int j = 0; j < patch.rows; ++j)
    for (int i = 0; i < patch.columns; ++i) {
      const auto here = patch.positions.begin() + j * patch.columns + i;
      if (i > 0) patch.us_m[i] = std::max({patch.us_m[i], glm::distance(*here, here[-1]), 1e-5f});
      if (j > 0) patch.vs_m[j] = std::max({patch.vs_m[j], glm::distance(*here, here[-patch.columns]), 1e-5f});
    }
  std::partial_sum(patch.us_m.begin(), patch.us_m.end(), patch.us_m.begin());
  std::partial_sum(patch.vs_m.begin(), patch.vs_m.end(), patch.vs_m.begin());
}

Corner point_on(const Patch& patch, Vec2 chart_m) {
  const Vec2 index(index_among(patch.us_m, chart_m.x), index_among(patch.vs_m, chart_m.y));
  const glm::ivec2 cell = glm::min(glm::ivec2(index), glm::ivec2(patch.columns - 2, patch.rows - 2));
  const auto blend = [&](const std::vector<Vec3>& values, Vec2 share) {
    const auto first = values.begin() + cell.y * patch.columns + cell.x;
    return glm::mix(glm::mix(first[0], first[1], share.x),
                    glm::mix(first[patch.columns], first[patch.columns + 1], share.x), share.y);
  };
  const Vec2 share = index - Vec2(cell);
  const Vec2 cell_m(patch.us_m[cell.x + 1] - patch.us_m[cell.x], patch.vs_m[cell.y + 1] - patch.vs_m[cell.y]);
  const Vec2 inset = glm::min(0.003f / cell_m, 0.25f);
  return {blend(patch.positions, glm::clamp(share, inset, 1.f - inset)),
          glm::normalize(blend(patch.normals, share) + 1e-6f), chart_m, patch.material.albedo,
          patch.material.tint};
}

std::vector<Corner> corners_of(const Patch& patch) {
  std::vector<Corner> corners;
  if (patch.form != Form::Panel) {
    for (std::size_t i = 0; i < patch.positions.size(); ++i)
      corners.push_back({patch.positions[i], patch.normals[i],
                         Vec2(patch.us_m[i % patch.columns], patch.vs_m[i / patch.columns]),
                         patch.material.albedo, patch.material.tint});
    return corners;
  }
  const Vec3 origin = patch.positions[0];
  const Vec3 across = glm::normalize(patch.positions[1] - origin);
  const Vec3 up = glm::normalize(patch.positions[2] - origin);
  for (const Facet& facet : patch.facets)
    for (const Vec2 at : facet.corners_m)
      corners.push_back({origin + across * at.x + up * at.y, patch.normals[0], at, facet.albedo, facet.tint});
  return corners;
}

std::vector<std::uint32_t> triangles_of(const Patch& patch, float tolerance_m) {
  std::vector<std::uint32_t> indices(patch.facets.size() * 3);
  std::iota(indices.begin(), indices.end(), 0);
  if (patch.form == Form::Panel || patch.girth_m < tolerance_m) return indices;
  const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const std::vector<Vec3>& at = patch.positions;
    if (glm::length(glm::cross(at[b] - at[a], at[c] - at[a])) > 1e-9f)
      indices.insert(indices.end(), {a, b, c});
  };
  const std::vector<int> columns = lines_needed(patch, true, tolerance_m);
  const std::vector<int> rows = lines_needed(patch, false, tolerance_m);
  for (std::size_t j = 0; j + 1 < rows.size(); ++j)
    for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
      const int below = rows[j] * patch.columns;
      const int above = rows[j + 1] * patch.columns;
      add(below + columns[i], below + columns[i + 1], above + columns[i + 1]);
      add(below + columns[i], above + columns[i + 1], above + columns[i]);
    }
  return indices;
}

}  // namespace wardsim::interior
