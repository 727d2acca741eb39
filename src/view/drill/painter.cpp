#include "view/drill/painter.h"

#include <cmath>

#include <OgreManualObject.h>
#include <glm/common.hpp>

#include "view/window/shaders.h"

namespace wardsim {
namespace {

constexpr unsigned kOvalCorners = 14;
constexpr unsigned kTongueRows = 6;

}  // namespace

ScenePainter::ScenePainter(Ogre::ManualObject& object, const Viewpoint& viewpoint)
    : object_(object), viewpoint_(viewpoint) {
  object_.clear();
  object_.begin(flat_material(FlatPaint::Blended));
}

ScenePainter::~ScenePainter() { object_.end(); }

unsigned ScenePainter::add_vertex(Vec3 point, Colour colour) {
  Ogre::ColourValue value;
  value.setAsRGBA(colour.rgb << 8);
  value.a = glm::clamp(colour.alpha, 0.f, 1.f);
  object_.position(point.x, point.y, point.z);
  object_.colour(value);
  return vertices_++;
}

void ScenePainter::quad(const std::array<Vec3, 4>& corners, Colour low, Colour high) {
  const unsigned first = vertices_;
  for (std::size_t i = 0; i < corners.size(); ++i) add_vertex(corners[i], i < 2 ? low : high);
  object_.quad(first, first + 1, first + 2, first + 3);
}

void ScenePainter::panel(const Segment& foot, float from_m, float to_m, Colour low, Colour high) {
  quad({to_world(foot.a, from_m), to_world(foot.b, from_m), to_world(foot.b, to_m), to_world(foot.a, to_m)},
       low, high);
}

void ScenePainter::oval(Vec3 centre, Vec3 across, Vec3 along, Colour middle, Colour rim) {
  const unsigned hub = add_vertex(centre, middle);
  for (unsigned i = 0; i < kOvalCorners; ++i) {
    const Vec2 way = direction_of(2 * kPi * i / kOvalCorners);
    add_vertex(centre + across * way.x + along * way.y, rim);
  }
  for (unsigned i = 0; i < kOvalCorners; ++i)
    object_.triangle(hub, hub + 1 + i, hub + 1 + (i + 1) % kOvalCorners);
}

void ScenePainter::glow(Vec3 centre, float radius_m, Colour colour) {
  oval(centre, viewpoint_.right() * radius_m, viewpoint_.up() * radius_m, colour, colour.faded(0));
}

void ScenePainter::tongue(Vec3 root, Vec3 tip, float width_m, Colour core, Colour edge) {
  const unsigned first = vertices_;
  for (unsigned row = 0; row <= kTongueRows; ++row) {
    const float up = 1.f * row / kTongueRows;
    // It leans more as it rises, and is widest a third of the way up.
    const Vec3 middle = root + (tip - root) * Vec3(up * up, up, up * up);
    const Vec3 half = viewpoint_.right() * (width_m * 1.3f * std::sqrt(up + 0.03f) * (1 - up));
    add_vertex(middle - half, edge);
    add_vertex(middle, up < 0.6f ? core : Colour{edge.rgb, core.alpha});
    add_vertex(middle + half, edge);
  }
  for (unsigned corner = first; corner + 3 < vertices_; corner += 3)
    for (const unsigned side : {corner, corner + 1}) object_.quad(side, side + 1, side + 4, side + 3);
}

}  // namespace wardsim
