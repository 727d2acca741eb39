// Every shape is a grid of points, so that one baker and one mesh writer serve them all.
#pragma once

#include <cstdint>
#include <vector>

#include "art/interior/material.h"
#include "art/interior/shapes/region.h"

namespace wardsim::interior {

enum class Form {
  Skin,     ///< Any curved or flat surface.
  BoxFace,  ///< One face with its share of the bevels, which all six must drop together.
  Rod,      ///< A swept tube: lit at its vertices, however long it is.
  Panel,    ///< A wall, floor or ceiling: a flat rectangle of which only the facets are drawn.
};

/// A triangle of a panel, on its chart, in a colour of its own.
struct Facet {
  Triangle corners_m;
  Vec3 albedo{0};
  Tint tint = Tint::None;
};

/// A point of a patch's mesh.
struct Corner {
  Vec3 position{0};
  Vec3 normal{0};
  Vec2 chart_m{0};
  Vec3 albedo{0};
  Tint tint = Tint::None;
};

/// A patch's chart is the rectangle that it would cover if it were laid flat.
struct Patch {
  Form form = Form::Skin;
  int columns = 0;
  int rows = 0;
  std::vector<Vec3> positions;  ///< Row by row.
  std::vector<Vec3> normals;
  std::vector<float> us_m;  ///< Where each column lies on the chart.
  std::vector<float> vs_m;  ///< Where each row does.
  std::vector<Facet> facets;
  Vec2 pattern_origin_m{0};  ///< Where the chart's corner lies on a repeating pattern.
  float girth_m = 0;         ///< The whole shape's second largest dimension.
  float bevel_m = 0;
  Material material;
  std::size_t group = 0;  ///< In its Model.

  Vec2 chart_size_m() const { return {us_m.back(), vs_m.back()}; }
};

/// Sets the normals from the positions.
void smooth_normals(Patch& patch);
/// Sets the chart from the positions.
void measure_chart(Patch& patch);

/// The surface at a point of the chart. Its position keeps 3 mm clear of grid lines, and so of any wall that
/// the patch ends against.
Corner point_on(const Patch& patch, Vec2 chart_m);

std::vector<Corner> corners_of(const Patch& patch);
/// Indices into corners_of(), leaving out every grid line that moves the surface by less than `tolerance_m`.
/// There are none for a shape that is thinner than that.
std::vector<std::uint32_t> triangles_of(const Patch& patch, float tolerance_m = 0);

/// How many entries of an ascending list lie before `value`, with the fraction towards the next.
float index_among(const std::vector<float>& ascending, float value);

}  // namespace wardsim::interior
